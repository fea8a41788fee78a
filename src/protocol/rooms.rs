//! Requests to rooms, and their answers.

use parlor_games::{Millis, Progress, Seat, room::Version};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, value::RawValue};

use super::RoomId;

/// A game's state or events, already encoded, so that whatever carries them need not know the game.
pub type Json = Box<RawValue>;

pub fn to_json(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).expect("our own types encode as JSON")
}

/// Cheaper than [`to_json`], which reads what it has written.
pub fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our own types encode as JSON")
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ActionRequest {
    #[serde(rename = "type")]
    pub name: String,
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Object>))]
    pub data: Option<Map<String, Value>>,
    /// Chosen by the caller, so that a repeat has no second effect.
    pub id: Option<String>,
}

impl ActionRequest {
    pub fn named(name: impl ToString) -> ActionRequest {
        ActionRequest { name: name.to_string(), ..ActionRequest::default() }
    }

    /// The request for one of the rules' own actions, which encode as `{name: data}`.
    pub fn of(action: &impl Serialize) -> ActionRequest {
        let tagged = match serde_json::to_value(action) {
            Ok(Value::Object(tagged)) => tagged.into_iter().next(),
            _ => None,
        };
        match tagged {
            Some((name, Value::Object(data))) => ActionRequest { name, data: Some(data), id: None },
            _ => ActionRequest::default(),
        }
    }
}

/// The answer to an action that is on disk.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Receipt {
    pub version: Version,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Vec<Object>>))]
    pub events: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Object>))]
    pub state: Option<Json>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Snapshot {
    pub version: Version,
    pub game: String,
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    pub state: Json,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct History {
    pub actions: Vec<PastAction>,
    /// Where the next page starts.
    pub next: Option<Version>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PastAction {
    pub index: Version,
    pub at: Millis,
    pub seat: Option<Seat>,
    #[serde(rename = "type")]
    pub name: String,
    /// Once the game is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Object>))]
    pub data: Option<Json>,
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Object>))]
    pub events: Json,
}

/// One of a player's rooms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct RoomListing {
    pub id: RoomId,
    pub game: String,
    pub progress: Progress,
    pub waiting_on_you: bool,
    /// The names of up to four other players.
    pub others: Vec<String>,
    pub updated_at: Millis,
    /// Until the room's clock runs out, if one runs.
    pub time_left_ms: Option<Millis>,
    /// The names of up to four other players whom the game waits for.
    #[serde(default)]
    pub waiting_for: Vec<String>,
    /// Since when it has waited, for the caller if it does and else for anyone.
    #[serde(default)]
    pub waiting_since: Option<Millis>,
    #[serde(default)]
    pub bot_has_seat: bool,
    /// Once it has finished, the names of up to four, the caller's among them.
    #[serde(default)]
    pub winners: Vec<String>,
    #[serde(default)]
    pub you_won: bool,
    #[serde(default)]
    pub finished_at: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ChatMessage {
    /// Rises by one with each message in a room.
    pub number: u32,
    pub at: Millis,
    /// None once the sender has no seat.
    pub seat: Option<Seat>,
    pub name: String,
    /// The same for all of one player's messages in a room, whatever their name or seat.
    #[serde(default)]
    pub sender: String,
    pub text: String,
    /// Whether only the sender's team got it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub team: bool,
    /// The id of the territory that it points at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ping: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewMessage {
    pub text: String,
    /// Whether it is for the sender's team alone
    #[serde(default)]
    pub team: bool,
    /// The id of a territory to point at
    #[serde(default)]
    pub ping: Option<String>,
}

impl ChatMessage {
    pub const MOST_CHARACTERS: usize = 300;
    pub const MOST_BYTES: usize = 2048;
}

/// A link that works once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Link {
    pub url: String,
    /// An SVG image.
    pub qr_code: String,
}

/// For a TV that waits to be told its room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    /// To be shown. It works once, for 10 minutes.
    pub code: String,
    /// To ask with.
    pub secret: String,
}
