//! Finding others to play with, and keeping some away.

use parlor_games::{Millis, room::Person};
use serde::{Deserialize, Serialize};

use super::{Json, RoomId};

/// A public room that has a seat free.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OpenTable {
    pub id: RoomId,
    pub game: String,
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    pub settings: Json,
    /// How many seats are taken
    pub players: u32,
    pub seats: u32,
    /// The host's name
    pub host: String,
}

impl PartialEq for OpenTable {
    fn eq(&self, other: &OpenTable) -> bool {
        (&self.id, self.settings.get(), self.players, self.seats, &self.host)
            == (&other.id, other.settings.get(), other.players, other.seats, &other.host)
    }
}

/// How the wait for opponents stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Search {
    pub room: Option<RoomId>,
    pub offers_bots: bool,
}

/// A past opponent, or someone blocked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Acquaintance {
    /// Names them to this caller alone.
    pub handle: String,
    pub person: Person,
    pub blocked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub room: RoomId,
    pub game: String,
    pub from: String,
    pub at: Millis,
}

/// What a player can report to the operator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Complaint {
    Name { room: RoomId, name: String },
    Photo { room: RoomId, name: String },
    Message { room: RoomId, number: u32 },
    Map { id: String },
}
