//! What a page says, in its reader's language. That stays the same until the page is loaded again.

#[cfg(not(feature = "ssr"))]
#[path = "in_browser.rs"]
mod source;
#[cfg(feature = "ssr")]
#[path = "on_server.rs"]
mod source;

use leptos::prelude::*;
use parlor_games::Phrase;
use parlor_protocol::Problem;
use serde_json::Value;
#[cfg(feature = "ssr")]
pub use source::choose_language;
pub use source::{is_right_to_left, language, languages, load, text};

/// Stands in a message's arguments for a view that [`spliced`] puts there.
pub const SLOTS: [&str; 3] = ["\u{e000}", "\u{e001}", "\u{e002}"];

/// `t!("key")` is a `&'static str`, and `t!("key", name = value)` a `String`.
macro_rules! t {
    ($key:literal) => {
        $crate::words::text($key)
    };
    ($($phrase:tt)*) => {
        $crate::words::say(&parlor_games::phrase!($($phrase)*))
    };
}

/// Marks a key for the tests, where it is kept in a constant until [`text`] is asked for it.
macro_rules! key {
    ($key:literal) => {
        $key
    };
}

/// A sentence that has a link or the like in it.
pub fn spliced<const N: usize>(sentence: &str, views: [AnyView; N]) -> Vec<AnyView> {
    let (mut views, mut pieces) = (views.map(Some), Vec::new());
    for piece in sentence.split_inclusive(|letter| SLOTS.iter().any(|slot| slot.starts_with(letter))) {
        let slot = SLOTS.iter().position(|slot| piece.ends_with(slot));
        pieces.push(slot.map_or(piece, |slot| piece.trim_end_matches(SLOTS[slot])).to_owned().into_any());
        pieces.extend(slot.and_then(|slot| views.get_mut(slot)?.take()));
    }
    pieces
}

pub fn direction() -> &'static str {
    if is_right_to_left() { "rtl" } else { "ltr" }
}

pub fn say(phrase: &Phrase) -> String {
    source::say(&phrase.key, &phrase.arguments).unwrap_or_else(|| missing(&phrase.key))
}

/// What would be a phrase's argument, on its own: a phrase, or a user's text.
pub fn say_argument(argument: &Value) -> String {
    match Phrase::within(argument) {
        Some((key, arguments)) => source::say(key, arguments).unwrap_or_else(|| missing(key)),
        None => argument.as_str().unwrap_or_default().to_owned(),
    }
}

/// One that only a script can provoke has no message of its own, and stays in the API's English.
pub fn explain(problem: &Problem) -> String {
    let phrase = problem.phrase();
    source::say(&phrase.key, &phrase.arguments).unwrap_or_else(|| problem.message.clone())
}

fn missing(key: &str) -> String {
    leptos::logging::error!("cannot word {key}");
    key.to_owned()
}
