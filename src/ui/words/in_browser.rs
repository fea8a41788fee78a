//! Words from the catalogues that the page has fetched.

use std::{cell::RefCell, collections::BTreeMap};

use gloo_net::http::{Request, Response};
use leptos::prelude::document;
use parlor_words::{Catalogue, pseudo};
use serde_json::{Map, Value};

thread_local! {
    static IS_RIGHT_TO_LEFT: bool = of_page("dir") == "rtl";
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(Catalogue::new(&language(), is_right_to_left()));
    static LOADED: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
    /// Each is leaked once.
    static TEXTS: RefCell<BTreeMap<&'static str, &'static str>> = const { RefCell::new(BTreeMap::new()) };
}

fn of_page(attribute: &str) -> String {
    document().document_element().and_then(|page| page.get_attribute(attribute)).unwrap_or_default()
}

/// A browser's own translation changes `lang`.
pub fn language() -> String {
    of_page("data-language")
}

pub fn is_right_to_left() -> bool {
    IS_RIGHT_TO_LEFT.with(|is| *is)
}

/// Each one's id, and its name for itself.
pub fn languages() -> Vec<(String, String)> {
    let named = |one: &str| one.split_once(' ').map(|(id, name)| (id.to_owned(), name.to_owned()));
    of_page("data-languages").split('|').filter_map(named).collect()
}

/// None if it has not come.
pub async fn load(part: &'static str) -> Option<()> {
    if !LOADED.with_borrow(|loaded| loaded.contains(&part)) {
        let language = Some(language()).filter(|language| language != pseudo::LANGUAGE);
        let path =
            format!("/assets/{}/words-{}-{part}.ftl", of_page("data-build"), language.as_deref().unwrap_or("en"));
        let text = Request::get(&path).send().await.ok().filter(Response::ok)?.text().await.ok()?;
        CATALOGUE.with_borrow_mut(|catalogue| catalogue.add(text))?;
        LOADED.with_borrow_mut(|loaded| loaded.push(part));
    }
    Some(())
}

pub fn text(key: &'static str) -> &'static str {
    let word = || &*say(key, &Map::new()).unwrap_or_else(|| super::missing(key)).leak();
    TEXTS.with_borrow_mut(|texts| *texts.entry(key).or_insert_with(word))
}

pub fn say(key: &str, arguments: &Map<String, Value>) -> Option<String> {
    CATALOGUE.with_borrow(|catalogue| catalogue.say(key, arguments))
}
