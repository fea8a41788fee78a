//! The Fluent files against the code and against each other: `cargo test --test words`.

#[allow(dead_code, reason = "the build uses the rest")]
#[path = "../../build/words.rs"]
mod compiler;
mod files;
mod uses;

use std::collections::BTreeSet;

use files::{Language, arguments, named_variants};
use heck::ToKebabCase;
use intl_pluralrules::{PluralRuleType, PluralRules};
use parlor::games::{
    Phrase,
    conquest::{Map, map::MapFile},
};
use parlor_words::{Catalogue, fluent, pseudo};
use serde_json::{Value, json};
use uses::Source;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The refusals that no page can provoke, which stay in the API's English.
const FOR_SCRIPTS: [&str; 11] = [
    "avatar-not-found",
    "bad-first-to",
    "malformed",
    "no-coach",
    "not-for-bots",
    "route-not-found",
    "throw-sealed",
    "unknown-action",
    "unknown-gesture",
    "unknown-user-id",
    "wrong-method",
];

/// The catalogues that the code under a path can count on, besides `common`. The first that fits counts.
const CATALOGUES: [(&str, &[&str]); 10] = [
    ("ui/conquest/door.rs", &[]),
    ("ui/conquest/poster.rs", &["pages"]),
    ("ui/conquest/mod.rs", &["conquest", "pages"]),
    ("ui/conquest", &["conquest"]),
    ("ui/rpsls/mod.rs", &["rpsls", "pages"]),
    ("ui/rpsls/poster.rs", &["pages"]),
    ("ui/rpsls", &["rpsls"]),
    ("ui/room", &[]),
    ("ui/widgets", &[]),
    ("", &["conquest", "pages", "rpsls", "server"]),
];

fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = BTreeSet::from_iter(faults);
    assert!(faults.is_empty(), "{faults:#?}");
}

fn places() -> BTreeSet<String> {
    let of_map = |map: Map| {
        let territories = map.territories().map(|id| map.territory_wording(id));
        let places = territories.chain(map.regions().map(|id| map.region_wording(id)));
        Vec::from_iter(places.chain([Map::wording(map.id(), map.name())]))
    };
    let wordings = Map::bundled_ids().flat_map(Map::bundled).flat_map(of_map);
    wordings.map(|wording| wording["key"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn every_key_in_the_code_has_a_message_with_its_arguments_in_a_catalogue_that_its_page_has() {
    let (english, source) = (Language::read("en"), Source::read());
    assert!(source.uses.len() > 1000);
    assert_none(source.uses.iter().filter_map(|used| {
        let (_, allowed) = CATALOGUES.iter().find(|(path, _)| used.file.starts_with(path))?;
        let fault = match english.messages.get(&used.key) {
            None => "is missing".to_owned(),
            Some((_, message)) if arguments(message) != used.arguments => format!("takes {:?}", arguments(message)),
            Some((file, _)) if allowed.iter().chain(&["common"]).all(|part| !file.starts_with(part)) => {
                format!("is in {file}")
            }
            _ => return None,
        };
        Some(format!("{} of {} {fault}", used.key, used.file))
    }));
    assert_none(places().into_iter().filter(|key| !english.messages.contains_key(key)));
}

#[test]
fn every_refusal_has_a_message_unless_only_a_script_can_meet_it() {
    let (english, source) = (Language::read("en"), Source::read());
    assert!(source.refusals.len() > 100);
    let is_worded =
        |code: &String| english.messages.contains_key(&format!("refusal-{code}")) || FOR_SCRIPTS.contains(&&**code);
    assert_none(source.refusals.iter().map(|code| code.to_kebab_case()).filter(|code| !is_worded(code)));
}

#[test]
fn every_message_is_used() {
    let source = Source::read();
    let refusals = source.refusals.iter().map(|code| format!("refusal-{}", code.to_kebab_case()));
    let used: BTreeSet<_> = source.uses.into_iter().map(|used| used.key).chain(places()).chain(refusals).collect();
    assert_none(Language::read("en").messages.into_keys().filter(|key| !used.contains(key)));
}

#[test]
fn every_language_has_the_english_messages_with_their_arguments_and_choices() {
    let (english, all) = (Language::read("en"), Language::all());
    assert!(all.len() >= 5);
    let shapes = |language: &Language| -> BTreeSet<_> {
        let shape = |(key, (file, message)): (_, &(_, _))| format!("{key} in {file} with {:?}", arguments(message));
        language.messages.iter().map(shape).collect()
    };
    for language in &all {
        assert_none(
            shapes(language).symmetric_difference(&shapes(&english)).map(|shape| format!("{}: {shape}", language.id)),
        );
        let is_poorer = |key: &&String| {
            !named_variants(&language.messages[*key].1).is_superset(&named_variants(&english.messages[*key].1))
        };
        assert_none(
            english.messages.keys().filter(is_poorer).map(|key| format!("{}: {key} lacks a choice", language.id)),
        );
    }
}

#[test]
fn a_page_words_every_message_as_fluent_does() {
    for language in Language::all().into_iter().chain([Language::stretched()]) {
        let id = language.id.split('-').next().unwrap().parse::<unic_langid::LanguageIdentifier>().unwrap();
        let is_right_to_left = id.character_direction() == unic_langid::CharacterDirection::RTL;
        let rules = PluralRules::create(id, PluralRuleType::CARDINAL).unwrap();
        let plural = Box::new(move |number: f64| format!("{:?}", rules.select(number).unwrap()).to_lowercase());
        let messages = language.messages.iter().map(|(key, (_, message))| (key.clone(), message.clone())).collect();
        let catalogue = Catalogue { messages, is_right_to_left, plural };
        for (key, (_, message)) in &language.messages {
            let numbers = [0, 1, 2, 3, 8, 11, 100].map(Value::from).into_iter();
            let texts = named_variants(message).into_iter().map(Value::from);
            for value in
                numbers.chain(texts).chain([json!("<b>مرحبا"), parlor::games::phrase!("time-days", days = 2).into()])
            {
                let with_value = arguments(message).into_iter().map(|name| (name, value.clone()));
                let phrase = Phrase { key: key.clone().into(), arguments: with_value.collect() };
                let said = catalogue.say(key, &phrase.arguments);
                assert_eq!(said, Some(fluent::say(&language.id, &phrase)), "{phrase:?} in {}", language.id);
            }
        }
    }
}

#[test]
fn a_bundled_map_is_sound_under_its_names_in_every_language() {
    for language in Language::all() {
        for id in Map::bundled_ids() {
            let mut file = MapFile::bundled(id).unwrap();
            for name in file.names_mut() {
                let key = Map::wording(id, name)["key"].as_str().unwrap().to_owned();
                *name = fluent::say(&language.id, &Phrase::new(key.into()));
            }
            assert_eq!(file.check().err(), None, "{id} in {}", language.id);
        }
    }
}

#[test]
fn the_pseudo_language_is_longer_and_has_no_plain_letter() {
    let stretched =
        pseudo::stretch("The quick brown fox jumps over the lazy dog. THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG.");
    assert!(
        stretched.chars().count() == 100 && !stretched.contains(|letter: char| letter.is_ascii_alphabetic()),
        "{stretched}"
    );
}
