use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Something to be said in each reader's language: the key of a message under `locales`, and its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Phrase {
    pub key: Cow<'static, str>,
    /// Each is a whole number, text, or another phrase
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    pub arguments: Map<String, Value>,
}

/// `phrase!("key", name = value)`. The tests check each use against every language.
#[macro_export]
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::new($key.into())$(.with(stringify!($name), $value.into()))*
    };
}

impl Phrase {
    pub fn new(key: Cow<'static, str>) -> Phrase {
        Phrase { key, arguments: Map::new() }
    }

    #[must_use]
    #[inline(never)]
    pub fn with(mut self, name: &str, value: Value) -> Phrase {
        self.arguments.insert(name.to_owned(), value);
        self
    }

    /// The key and the arguments of one that is an argument itself.
    pub fn within(argument: &Value) -> Option<(&str, &Map<String, Value>)> {
        Some((argument["key"].as_str()?, argument["arguments"].as_object()?))
    }
}

impl From<Phrase> for Value {
    fn from(Phrase { key, arguments }: Phrase) -> Value {
        let mut both = Map::new();
        both.insert("key".to_owned(), key.into());
        both.insert("arguments".to_owned(), arguments.into());
        both.into()
    }
}
