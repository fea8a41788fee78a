//! Every language, for the server.

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap},
};

use fluent_templates::{Loader, fluent_bundle::FluentValue, static_loader};
use parlor_games::Phrase;
use serde_json::{Map, Value};
use unic_langid::CharacterDirection;

use crate::pseudo;

pub type Arguments = HashMap<Cow<'static, str>, FluentValue<'static>>;

static_loader! {
    pub static LANGUAGES = {
        locales: "../../locales",
        fallback_language: "en",
        customise: |bundle| bundle.set_use_isolating(bundle.locales[0].character_direction() == CharacterDirection::RTL),
    };
}

static_loader! {
    pub static STRETCHED = {
        locales: "../../locales",
        fallback_language: "en",
        customise: |bundle| {
            bundle.set_use_isolating(false);
            bundle.set_transform(Some(pseudo::stretch));
        },
    };
}

/// The id of the language that was asked for, or else of another form of it: `de-AT` finds `de`, and `pt` `pt-BR`.
pub fn find(asked: &str) -> Option<String> {
    fn language_part(id: &str) -> &str {
        id.split_once(['-', '_']).map_or(id, |(language, _)| language)
    }
    let (asked, ids) = (asked.trim(), BTreeSet::from_iter(LANGUAGES.locales().map(ToString::to_string)));
    let ids = || ids.iter().map(String::as_str);
    let exact = ids().chain([pseudo::LANGUAGE]).find(|id| id.eq_ignore_ascii_case(asked));
    let akin = || ids().find(|id| language_part(id).eq_ignore_ascii_case(language_part(asked)));
    exact.or_else(akin).map(str::to_owned)
}

/// A language that the server does not have is English.
pub fn say(language: &str, phrase: &Phrase) -> String {
    let loader = if language == pseudo::LANGUAGE { &STRETCHED } else { &LANGUAGES };
    let language = language.parse().unwrap_or_default();
    let look_up = |key: &str, arguments: &_| loader.try_lookup_with_args(&language, key, arguments);
    say_through(&look_up, &phrase.key, &phrase.arguments).unwrap_or_else(|| phrase.key.to_string())
}

pub fn in_english(key: &str, arguments: &Arguments) -> Option<String> {
    LANGUAGES.try_lookup_with_args(LANGUAGES.fallback(), key, arguments)
}

/// Words the phrases among the arguments first.
pub fn say_through(
    look_up: &impl Fn(&str, &Arguments) -> Option<String>,
    key: &str,
    arguments: &Map<String, Value>,
) -> Option<String> {
    let for_fluent = |(name, value): (&String, &Value)| {
        let value = match (value, Phrase::within(value)) {
            (_, Some((key, arguments))) => say_through(look_up, key, arguments)?.into(),
            (Value::Number(number), _) => number.as_f64()?.into(),
            (Value::String(text), _) => text.clone().into(),
            (other, _) => other.to_string().into(),
        };
        Some((name.clone().into(), value))
    };
    look_up(key, &arguments.iter().map(for_fluent).collect::<Option<_>>()?)
}
