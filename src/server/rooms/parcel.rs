//! A value of some game's own type, on its way through code that knows no game.

use std::{any::Any, sync::Arc};

use parlor_protocol::{Json, to_json};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};

/// It is encoded only to leave the process.
#[derive(Clone)]
pub enum Parcel {
    Local(Arc<dyn Contents>),
    Encoded(Json),
}

pub trait Contents: Any + Send + Sync {
    fn encode(&self) -> Json;
}

impl<T: Serialize + Any + Send + Sync> Contents for T {
    fn encode(&self) -> Json {
        to_json(self)
    }
}

impl Parcel {
    pub fn of(contents: impl Contents) -> Parcel {
        Parcel::Local(Arc::new(contents))
    }

    /// None if it holds another type.
    pub fn open<T: Clone + DeserializeOwned + 'static>(&self) -> Option<T> {
        match self {
            Parcel::Local(contents) => (&**contents as &dyn Any).downcast_ref().cloned(),
            Parcel::Encoded(json) => serde_json::from_str(json.get()).ok(),
        }
    }

    pub fn into_json(self) -> Json {
        match self {
            Parcel::Local(contents) => (*contents).encode(),
            Parcel::Encoded(json) => json,
        }
    }
}

impl Serialize for Parcel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Parcel::Local(contents) => (**contents).encode().serialize(serializer),
            Parcel::Encoded(json) => json.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Parcel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Parcel, D::Error> {
        Json::deserialize(deserializer).map(Parcel::Encoded)
    }
}
