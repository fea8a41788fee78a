//! The Fluent files against the code and against each other: `cargo test --test words`.

mod files;
mod uses;

use std::collections::BTreeSet;

use files::{Language, Message};
use heck::ToKebabCase;
use parlor::games::{Phrase, conquest::Map, phrase};
use parlor_words::{Catalogue, fluent, isolate, pseudo};
use serde_json::json;
use uses::Source;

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
            Some(message) if message.arguments != used.arguments => format!("takes {:?}", message.arguments),
            Some(Message { file, .. }) if allowed.iter().chain(&["common"]).all(|part| !file.starts_with(part)) => {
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
        language
            .messages
            .iter()
            .map(|(key, message)| format!("{key} in {} with {:?}", message.file, message.arguments))
            .collect()
    };
    for language in &all {
        let fault = |fault: &String| format!("{}: {fault}", language.id);
        assert_none(shapes(language).symmetric_difference(&shapes(&english)).map(fault));
        let lacks_a_choice =
            |key: &&String| !language.messages[*key].variants.is_superset(&english.messages[*key].variants);
        assert_none(english.messages.keys().filter(lacks_a_choice).map(fault));
    }
}

#[test]
fn a_page_words_every_message_as_the_server_does() {
    for language in
        Language::all().into_iter().chain([Language { id: pseudo::LANGUAGE.to_owned(), ..Language::read("en") }])
    {
        let is_right_to_left =
            fluent::say(&language.id, &phrase!("list-and", most = "A", last = "B")).contains(&isolate("A"));
        let mut catalogue = Catalogue::new(&language.id, is_right_to_left);
        language.sources.into_iter().for_each(|source| catalogue.add(source).unwrap());
        for (key, message) in &language.messages {
            for value in [json!(1), json!(11), json!("<b>مرحبا"), phrase!("time-days", days = 2).into()] {
                let arguments = message.arguments.iter().map(|name| (name.clone(), value.clone())).collect();
                let phrase = Phrase { key: key.clone().into(), arguments };
                assert_eq!(
                    catalogue.say(key, &phrase.arguments),
                    Some(fluent::say(&language.id, &phrase)),
                    "{phrase:?}"
                );
            }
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
