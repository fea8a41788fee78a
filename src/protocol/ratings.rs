//! Ratings, and the games behind them.

use parlor_games::{Millis, room::Person};
use serde::{Deserialize, Serialize};

use super::RoomId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Ranked {
    pub person: Person,
    /// The path of their profile.
    pub profile: String,
    pub rating: i32,
    pub rated_games: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    pub person: Person,
    /// None before their first rated game.
    pub rating: Option<i32>,
    pub played: u32,
    pub won: u32,
    /// The latest first.
    pub games: Vec<PlayedGame>,
    pub now: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayedGame {
    /// Only on one's own profile, since a room's code is what lets anyone in.
    pub room: Option<RoomId>,
    pub last_action: u32,
    pub at: Millis,
    pub players: u32,
    pub rank: u32,
    pub score: u32,
    pub rating_change: Option<i32>,
}

pub fn profile_path(slug: &str) -> String {
    format!("/players/{slug}")
}
