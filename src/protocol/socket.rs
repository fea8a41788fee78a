//! The messages of `/__gsync`.

use parlor_games::{Millis, Seat, room::Version};
use serde::{Deserialize, Serialize};

use super::{ChatMessage, Json, Problem, Reaction};

pub const PATH: &str = "/__gsync";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    Ping,
}

/// A ping from a page that nobody can see. Any other says that its player is looking, and needs no notification.
pub const HIDDEN_PING: &str = r#"{"type":"ping","hidden":true}"#;

/// The message that calls a server function which makes a move. `arguments` is JSON, and the others need no escaping.
pub fn call_message(id: &str, path: &str, arguments: &str) -> String {
    [r#"{"type":"call","id":""#, id, r#"","path":""#, path, r#"","arguments":"#, arguments, "}"].concat()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stream {
    /// The whole state after every change.
    #[default]
    States,
    /// One state, and then the events to apply to it.
    Events,
}

/// How a room's state is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// The API's, which never changes.
    #[default]
    Flat,
    /// The rules' own `RoomView`, which only pages of the same build can read.
    Typed,
}

/// What a socket asks to be sent.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Interest {
    pub stream: Stream,
    pub talk: bool,
}

impl From<Stream> for Interest {
    fn from(stream: Stream) -> Interest {
        Interest { stream, talk: false }
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    StateUpdate {
        version: Version,
        state: Json,
    },
    Events {
        version: Version,
        events: Json,
    },
    /// `build` lets a page see that the server has been upgraded.
    Pong {
        timestamp: Millis,
        build: String,
    },
    Error {
        error: Problem,
    },
    /// A move is on disk. `id` is the one that it came with.
    Ack {
        id: Option<Json>,
        version: Version,
    },
    #[serde(rename = "error")]
    Refused {
        id: Option<Json>,
        error: Problem,
    },
    /// After the first [typed](Shape::Typed) state of each subscription to talk, some of which may have been missed.
    Subscribed,
    /// To those who follow events: whoever has this name has a new picture, or none.
    Avatar {
        name: String,
        avatar: Option<String>,
    },
    /// The seats whose players have a socket open. This and `Chat` go only to those who ask for talk.
    Presence {
        seats: Vec<Seat>,
    },
    Chat {
        message: ChatMessage,
    },
    /// Only to a spectator who has asked for the [typed](Shape::Typed) state, as the big screen does.
    Reaction {
        seat: Seat,
        reaction: Reaction,
    },
}

impl ServerMessage {
    /// Reads a message. A derive cannot, since serde's tagged enums cannot hold raw JSON.
    pub fn parse(text: &str) -> Option<ServerMessage> {
        #[derive(Deserialize)]
        struct Fields {
            #[serde(rename = "type")]
            kind: String,
            version: Option<Version>,
            state: Option<Json>,
            events: Option<Json>,
            timestamp: Option<Millis>,
            build: Option<String>,
            error: Option<Problem>,
            seats: Option<Vec<Seat>>,
            message: Option<ChatMessage>,
            seat: Option<Seat>,
            reaction: Option<Reaction>,
            id: Option<Json>,
            name: Option<String>,
            avatar: Option<String>,
        }
        let fields: Fields = serde_json::from_str(text).ok()?;
        Some(match fields.kind.as_str() {
            "state_update" => Self::StateUpdate { version: fields.version?, state: fields.state? },
            "events" => Self::Events { version: fields.version?, events: fields.events? },
            "pong" => Self::Pong { timestamp: fields.timestamp?, build: fields.build? },
            "ack" => Self::Ack { id: fields.id, version: fields.version? },
            "error" if fields.id.is_some() => Self::Refused { id: fields.id, error: fields.error? },
            "subscribed" => Self::Subscribed,
            "avatar" => Self::Avatar { name: fields.name?, avatar: fields.avatar },
            "error" => Self::Error { error: fields.error? },
            "presence" => Self::Presence { seats: fields.seats? },
            "chat" => Self::Chat { message: fields.message? },
            "reaction" => Self::Reaction { seat: fields.seat?, reaction: fields.reaction? },
            _ => return None,
        })
    }
}
