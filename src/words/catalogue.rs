//! One language's messages, as `build/words.rs` has parsed them.
//!
//! A message is a list of pieces: text, `[argument]`, or a choice `[argument, default, {variant: message}]`.

use parlor_games::Phrase;
use serde_json::{Map, Value};

use crate::isolate;

pub struct Catalogue {
    pub messages: Map<String, Value>,
    pub is_right_to_left: bool,
    /// Names a number's plural category, such as `few`.
    pub plural: Box<dyn Fn(f64) -> String>,
}

impl Catalogue {
    /// None if it has no such message.
    pub fn say(&self, key: &str, arguments: &Map<String, Value>) -> Option<String> {
        self.fill(self.messages.get(key)?, arguments)
    }

    fn fill(&self, message: &Value, arguments: &Map<String, Value>) -> Option<String> {
        let (pieces, mut said) = (message.as_array()?, String::new());
        for piece in pieces {
            if let Some(text) = piece.as_str() {
                said += text;
                continue;
            }
            let argument = arguments.get(piece[0].as_str()?)?;
            let mut text = match (Phrase::within(argument), argument.as_str()) {
                (Some((key, arguments)), _) => self.say(key, arguments)?,
                (_, text) => text.map_or_else(|| argument.to_string(), str::to_owned),
            };
            if let Some(variants) = piece[2].as_object() {
                let by_plural = || variants.get(&(self.plural)(argument.as_f64()?));
                let chosen = variants.get(&text).or_else(by_plural).or_else(|| variants.get(piece[1].as_str()?));
                text = self.fill(chosen?, arguments)?;
            }
            said += &if self.is_right_to_left && pieces.len() > 1 { isolate(&text) } else { text };
        }
        Some(said)
    }
}
