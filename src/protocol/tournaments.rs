//! Tournaments, as they are opened and shown.

use parlor_games::{
    Millis, Progress,
    room::{Pace, Person, Settings},
    tournament::{Finish, Format, Tally},
};
use serde::{Deserialize, Serialize};

use super::RoomId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub name: String,
    pub game: String,
    pub format: Format,
    #[serde(default)]
    pub pace: Pace,
    /// The most players at one table
    pub table_size: u32,
    /// For every table
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Tournament {
    pub id: String,
    pub terms: Terms,
    pub link: String,
    pub progress: Progress,
    pub you_own: bool,
    /// Once it has begun, by seeding. The rest names each by their index here
    pub entrants: Vec<EntrantListing>,
    pub rounds: Vec<Vec<TableListing>>,
    /// In a league
    pub round_count: Option<u32>,
    /// In a league, best first
    pub standings: Vec<Tally>,
    pub champions: Vec<usize>,
    /// The game that the caller should be at now
    pub your_table: Option<RoomId>,
    pub next_round_in_ms: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct EntrantListing {
    /// It stays the same as others come and go
    pub number: u32,
    pub person: Person,
    pub bot: bool,
    pub withdrawn: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TableListing {
    pub entrants: Vec<usize>,
    /// None for a bye or a walkover
    pub room: Option<RoomId>,
    pub result: Option<Vec<Finish>>,
}

/// One of a player's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentListing {
    pub id: String,
    pub name: String,
    pub progress: Progress,
}

pub fn tournament_page(id: &str) -> String {
    format!("/tournaments/{id}")
}
