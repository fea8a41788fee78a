//! What the operator's page shows, and what it can do. A `user` is an id as text, which only the operator is told.

use parlor_games::{Millis, Progress, room::Person};
use serde::{Deserialize, Serialize};

use super::RoomId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub load: Load,
    pub census: Census,
    pub disk: Disk,
    pub last_backup: Option<BackupListing>,
    pub reports: Vec<Report>,
    /// The latest, or those that match the search.
    pub rooms: Vec<RoomSummary>,
    pub players: Vec<PlayerSummary>,
    pub banned: Vec<PlayerSummary>,
    pub acts: Vec<RecordedAct>,
    pub now: Millis,
}

/// On the node that answers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Load {
    pub rooms_in_memory: u32,
    pub sockets: u32,
    pub actions_since_start: f64,
    pub started_at: Millis,
    /// The machine's, over a minute, where it says.
    pub average: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Census {
    pub lobbies: u32,
    pub playing: u32,
    pub finished: u32,
    pub guests: u32,
    pub accounts: u32,
    pub nodes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Disk {
    pub database_bytes: i64,
    /// Where the data folder is.
    pub free_bytes: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BackupListing {
    pub at: Millis,
    /// Its file or, if it failed, the reason. With neither, the first is under way.
    pub file: Option<String>,
    pub error: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub id: String,
    pub at: Millis,
    pub reporters: u32,
    pub accused: Option<PlayerSummary>,
    pub room: Option<RoomId>,
    /// The name, the photo's path, the message or the map's name, as it was.
    pub evidence: String,
    /// What would remove it.
    pub remedy: Act,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RoomSummary {
    pub id: RoomId,
    pub game: String,
    pub progress: Progress,
    pub players: u32,
    pub updated_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayerSummary {
    pub user: String,
    pub person: Person,
    pub has_account: bool,
    pub banned: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    CloseRoom { room: RoomId },
    RemoveName { user: String },
    RemovePhoto { user: String },
    RemoveMessage { room: RoomId, number: u32 },
    RemoveMap { id: String },
    Ban { user: String },
    Unban { user: String },
    Dismiss { report: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedAct {
    pub at: Millis,
    pub act: Act,
    /// The present name of the player whom it concerns.
    pub name: Option<String>,
}
