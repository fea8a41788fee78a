//! Words from the catalogues that the page has fetched.

use std::{cell::RefCell, collections::BTreeMap};

use futures_util::future::{FutureExt, LocalBoxFuture, Shared};
use gloo_net::http::Request;
use js_sys::{Array, Intl::PluralRules, Object};
use leptos::prelude::document;
use parlor_words::Catalogue;
use serde_json::{Map, Value};

type Fetch = Shared<LocalBoxFuture<'static, Option<()>>>;

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(empty_catalogue());
    static FETCHES: RefCell<Vec<(&'static str, Fetch)>> = const { RefCell::new(Vec::new()) };
    /// Each is leaked once.
    static TEXTS: RefCell<BTreeMap<&'static str, &'static str>> = const { RefCell::new(BTreeMap::new()) };
}

fn of_page(attribute: &str) -> String {
    document().document_element().and_then(|page| page.get_attribute(attribute)).unwrap_or_default()
}

fn empty_catalogue() -> Catalogue {
    let rules = PluralRules::new(&Array::of1(&language().into()), &Object::new());
    let plural = Box::new(move |number| rules.select(number).into());
    Catalogue { messages: Map::new(), is_right_to_left: of_page("dir") == "rtl", plural }
}

/// A browser's own translation changes `lang`.
pub fn language() -> String {
    of_page("data-language")
}

pub fn is_right_to_left() -> bool {
    CATALOGUE.with_borrow(|catalogue| catalogue.is_right_to_left)
}

/// Each one's id, and its name for itself.
pub fn languages() -> Vec<(String, String)> {
    CATALOGUE.with_borrow(|catalogue| {
        let all = catalogue.messages.get("languages").and_then(Value::as_object).into_iter().flatten();
        all.map(|(id, name)| (id.clone(), name.as_str().unwrap_or_default().to_owned())).collect()
    })
}

/// None if it has not come, and then the next call tries again.
pub async fn load(part: &'static str) -> Option<()> {
    let begun = FETCHES.with_borrow(|all| all.iter().find(|(known, _)| *known == part).cloned());
    if let Some((_, fetching)) = begun {
        return fetching.await;
    }
    let forget = move || FETCHES.with_borrow_mut(|all| all.retain(|(known, _)| *known != part));
    let fetching = fetch(part).inspect(move |outcome| outcome.unwrap_or_else(forget)).boxed_local().shared();
    FETCHES.with_borrow_mut(|all| all.push((part, fetching.clone())));
    fetching.await
}

async fn fetch(part: &str) -> Option<()> {
    let path = format!("/assets/{}/words-{}-{part}.json", of_page("data-build"), language());
    let text = Request::get(&path).send().await.ok()?.text().await.ok()?;
    let Value::Object(messages) = serde_json::from_str(&text).ok()? else { return None };
    CATALOGUE.with_borrow_mut(|catalogue| catalogue.messages.extend(messages));
    Some(())
}

pub fn text(key: &'static str) -> &'static str {
    let word = || &*say(key, &Map::new()).unwrap_or_else(|| super::missing(key)).leak();
    TEXTS.with_borrow_mut(|texts| *texts.entry(key).or_insert_with(word))
}

pub fn say(key: &str, arguments: &Map<String, Value>) -> Option<String> {
    CATALOGUE.with_borrow(|catalogue| catalogue.say(key, arguments))
}
