//! Puts a [`Phrase`] into words, from the Fluent files under `locales`.
//!
//! The server has every language. A page fetches a [`Catalogue`] of its own.

mod catalogue;
#[cfg(feature = "fluent")]
pub mod fluent;
pub mod pseudo;

use std::borrow::Cow;

pub use catalogue::Catalogue;
use fluent_bundle::FluentValue;
use parlor_games::Phrase;
use serde_json::{Map, Value};

pub type Arguments = Vec<(Cow<'static, str>, FluentValue<'static>)>;

/// Keeps text from being reordered with its neighbours.
pub fn isolate(text: &str) -> String {
    format!("\u{2068}{text}\u{2069}")
}

/// Words the phrases among the arguments first.
pub fn say_through(
    look_up: &impl Fn(&str, Arguments) -> Option<String>,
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
    look_up(key, arguments.iter().map(for_fluent).collect::<Option<_>>()?)
}
