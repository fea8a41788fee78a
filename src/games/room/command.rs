use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use strum::{Display, VariantNames};

use super::{PlayerId, RoomRefusal};
use crate::{Entropy, Game, Level, Millis, Seat};

/// Some of a game's settings, by name. The rest keep their values.
pub type Settings = Map<String, Value>;

#[derive(Clone, Debug)]
pub struct Command<G: Game> {
    pub by: PlayerId,
    pub action: Action<G>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged, bound = "")]
pub enum Action<G: Game> {
    Room(RoomAction),
    Move(G::Move),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RoomAction {
    Join {},
    Leave {},
    AddBot {
        #[serde(default)]
        level: Level,
    },
    RemovePlayer {
        seat: Seat,
    },
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    UpdateSettings(Settings),
    Lock {
        locked: bool,
    },
    Start {},
    Pause {},
    Resume {},
    ClaimHost {},
    /// Joins the table without a seat, and asks the host for this one.
    AskForSeat {
        seat: Option<Seat>,
    },
    /// The host's answer to a watcher, by their number among the evening's companions.
    Admit {
        companion: usize,
        agree: bool,
    },
    SitOut {
        seat: Seat,
    },
}

impl<G: Game> Action<G> {
    /// # Errors
    /// If this game has no action of that name, or the data does not fit it.
    pub fn parse(name: &str, data: Map<String, Value>) -> Result<Self, RoomRefusal> {
        let tagged = Map::from_iter([(name.to_owned(), Value::Object(data))]);
        if RoomAction::VARIANTS.contains(&name) {
            read(tagged).map(Action::Room)
        } else if G::Move::VARIANTS.contains(&name) {
            read(tagged).map(Action::Move)
        } else {
            Err(RoomRefusal::UnknownAction(name.to_owned()))
        }
    }
}

pub(super) fn read<T: DeserializeOwned>(fields: Map<String, Value>) -> Result<T, RoomRefusal> {
    serde_path_to_error::deserialize(Value::Object(fields)).map_err(|error| RoomRefusal::Malformed(error.to_string()))
}

/// What the rules are told of the world outside the room.
#[derive(Clone, Debug, Default)]
pub struct Context {
    pub now: Millis,
    pub entropy: Entropy,
    /// How long the host has had no socket and made no request.
    pub host_absent_for: Millis,
    /// For a join: another player here whose name looks like the newcomer's.
    pub namesake: Option<Namesake>,
    /// The same among the watchers, and whether that is a guest who has gone.
    pub watching_namesake: Option<(PlayerId, bool)>,
    /// For a join: whether it can bring back a seat that was picked up by name. A script's cannot.
    pub may_reclaim: bool,
    /// Of those who have seats and no socket, where a rule may ask.
    pub nearness: BTreeMap<PlayerId, Nearness>,
    /// For a join: the seat that the host's link gives the newcomer.
    pub granted_seat: Option<Seat>,
    /// Whether a move is a bot's, which may be playing a human's seat.
    pub by_bot: bool,
    /// For a reload: how long the server has been down since the room last changed.
    pub downtime: Millis,
    /// The seats whose players have deleted their accounts.
    pub erased: Vec<Seat>,
    /// For a change of settings: the JSON of the stored map that they name.
    pub map: Option<String>,
}

impl Context {
    pub fn nearness_of(&self, player: PlayerId) -> Nearness {
        self.nearness.get(&player).copied().unwrap_or(Nearness::Connected)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nearness {
    Connected,
    /// They have no socket, but were heard from less than [`GUEST_ABSENCE`](super::GUEST_ABSENCE) ago.
    Lately,
    Gone,
}

#[derive(Clone, Copy, Debug)]
pub struct Namesake {
    pub seat: Seat,
    /// How long they have had no socket and made no request.
    pub absent_for: Millis,
    pub has_account: bool,
}

/// What a room does with no player asking. The names are those of the entries in the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[strum(serialize_all = "snake_case")]
pub enum SystemCommand {
    Deadline,
    Reload,
    Reset,
    MoveTable { room: String },
}
