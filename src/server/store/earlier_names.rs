//! The rows as programs written against an earlier release build them.

#![allow(deprecated)]

use parlor_games::{Millis, Progress, room::PlayerId};
use parlor_protocol::RoomId;
use serde::{Deserialize, Serialize};

use super::{
    Claim, EntryRow, GameResult, Membership, Pruning, RoomChanges, SeatRow, Sequels, SessionRow, SnapshotRow,
    SummaryRow,
};

#[deprecated = "renamed to `Membership`"]
pub type Sitting = Membership;

#[deprecated = "use `RoomChanges`"]
#[derive(Debug)]
pub struct Commit {
    pub room: RoomId,
    pub claim: Option<Claim>,
    pub summary: Option<RoomRow>,
    pub members: Vec<MemberRow>,
    pub entries: Vec<EntryRow>,
    pub snapshot: Option<SnapshotRow>,
    pub pruning: Option<Pruning>,
    pub results: Vec<GameResult>,
}

#[deprecated = "use `SummaryRow`"]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomRow {
    pub game: &'static str,
    pub progress: Progress,
    pub wake_at: Option<Millis>,
    pub deadline: Option<Millis>,
}

#[deprecated = "use `SeatRow`"]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberRow {
    pub player: PlayerId,
    pub name: Option<String>,
    pub seated: bool,
    pub awaited: bool,
}

/// As JSON, it reads as a [`SessionRow`].
#[deprecated = "use `SessionRow`"]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Identity {
    pub user: PlayerId,
    pub former_guest: Option<PlayerId>,
    pub public_id: String,
    pub device: String,
    pub used_at: Millis,
}

impl Identity {
    pub const KEY: &str = SessionRow::KEY;
}

impl From<Commit> for RoomChanges {
    fn from(Commit { room, claim, summary, members, entries, snapshot, pruning, results }: Commit) -> RoomChanges {
        let summary = summary.map(|RoomRow { game, progress, wake_at, deadline }| SummaryRow {
            game,
            progress,
            wake_at,
            deadline,
            shelved: false,
        });
        let seat =
            |MemberRow { player, name, seated, awaited }| SeatRow { player, name, seated, awaited, stood_in: false };
        let members = members.into_iter().map(seat).collect();
        RoomChanges { room, claim, summary, members, entries, snapshot, pruning, results, sequels: Sequels::default() }
    }
}
