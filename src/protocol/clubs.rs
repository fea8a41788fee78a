//! A table that is kept from week to week. Players call it a table, and the code a club.

use parlor_games::{Millis, room::Person};
use serde::{Deserialize, Serialize};

use super::{Link, RoomId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClubListing {
    pub id: String,
    pub name: String,
}

/// What anyone with its link is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ClubDoor {
    pub name: String,
    /// What it is playing now.
    pub room: Option<RoomId>,
    pub is_regular: bool,
}

/// What only its regulars see. Each of them is named by their index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ClubRecord {
    pub name: String,
    pub link: Link,
    pub room: Option<RoomId>,
    /// The latest room to have been opened, however long ago.
    pub last_room: RoomId,
    pub you_host: bool,
    /// None for one who has gone.
    pub regulars: Vec<Option<Person>>,
    /// The present one first.
    pub seasons: Vec<Season>,
    pub rivalries: Vec<Rivalry>,
    /// The latest first.
    pub games: Vec<ClubGame>,
    pub now: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Season {
    pub number: u32,
    /// Best first.
    pub standings: Vec<SeasonLine>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeasonLine {
    pub regular: u32,
    pub points: u32,
    pub won: u32,
    pub played: u32,
}

/// How often each of two has finished above the other. The leader comes first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rivalry {
    pub regulars: [u32; 2],
    pub wins: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClubGame {
    pub game: String,
    pub at: Millis,
    /// Each regular who played, with their rank, best first.
    pub ranks: Vec<(u32, u32)>,
}

/// The lasting link.
pub fn club_page(id: &str) -> String {
    format!("/table/{id}")
}

pub fn club_record_page(id: &str) -> String {
    format!("/table/{id}/record")
}
