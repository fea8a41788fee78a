//! Words in the language that the request asks for.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use axum::http::{header::ACCEPT_LANGUAGE, request::Parts};
use leptos::prelude::*;
use leptos_fluent::{I18n, WritingDirection, leptos_fluent};
use parlor_games::phrase;
use parlor_words::{fluent, pseudo};
use serde_json::{Map, Value};

#[derive(Clone, Copy)]
struct Stretched;

/// Call this before anything is drawn. A choice by `?lang=` or by cookie has been put first in `Accept-Language`.
pub fn choose_language() {
    let _ = {
        leptos_fluent! {
            children: "",
            translations: [fluent::LANGUAGES],
            locales: "../../locales",
            default_language: "en",
            initial_language_from_accept_language_header: true,
        }
    };
    let asked = with_context(|request: &Parts| request.headers.get(ACCEPT_LANGUAGE).cloned()).flatten();
    if asked.is_some_and(|asked| asked.as_bytes().starts_with(pseudo::LANGUAGE.as_bytes())) {
        let mut i18n = expect_context::<I18n>();
        i18n.translations = Signal::stored(vec![&fluent::STRETCHED]);
        provide_context(i18n);
        provide_context(Stretched);
    }
}

fn language_id() -> &'static str {
    let chosen = use_context::<I18n>().map_or("en", |i18n| i18n.language.get_untracked().id);
    use_context::<Stretched>().map_or(chosen, |_| pseudo::LANGUAGE)
}

pub fn language() -> String {
    language_id().to_owned()
}

pub fn is_right_to_left() -> bool {
    use_context::<I18n>().is_some_and(|i18n| matches!(i18n.language.get_untracked().dir, WritingDirection::Rtl))
}

/// Each one's id, and its name for itself.
pub fn languages() -> Vec<(String, String)> {
    let all = use_context::<I18n>().map(|i18n| i18n.languages).unwrap_or_default();
    let named =
        all.iter().map(|language| (language.id.to_owned(), fluent::say(language.id, &phrase!("language-name"))));
    BTreeMap::from_iter(named).into_iter().collect()
}

pub async fn load(_part: &'static str) -> Option<()> {
    Some(())
}

pub fn text(key: &'static str) -> &'static str {
    /// Each is leaked once for each language.
    static TEXTS: Mutex<BTreeMap<[&str; 2], &str>> = Mutex::new(BTreeMap::new());
    let word = || &*say(key, &Map::new()).unwrap_or_else(|| super::missing(key)).leak();
    TEXTS.lock().unwrap_or_else(PoisonError::into_inner).entry([language_id(), key]).or_insert_with(word)
}

/// In English for the list of routes, which is drawn without a request.
pub fn say(key: &str, arguments: &Map<String, Value>) -> Option<String> {
    let i18n = use_context::<I18n>();
    let look_up = |key: &str, arguments: &_| {
        // `I18n` would put a missing key into words of its own.
        let english = fluent::in_english(key, arguments)?;
        Some(i18n.map_or(english, |i18n| untrack(|| i18n.tr_with_args(key, arguments))))
    };
    fluent::say_through(&look_up, key, arguments)
}
