//! The coach, who thinks on the server so that no bot is part of the page.

use leptos::server;
use parlor_games::{
    conquest::{
        Move,
        coach::{Advice, Hint},
    },
    room::Version,
};
use parlor_protocol::{Problem, RoomId};

use super::{Act, Call};

#[cfg(feature = "ssr")]
use super::{
    coaching,
    request::{act, visitor},
};

#[server(prefix = "/fn", endpoint = "advise", protocol = Call, name = AskForAdvice)]
pub async fn advise(room: RoomId) -> Result<Advice, Problem> {
    coaching::advise(&visitor().await?, &room).await
}

/// [`advise`] in English alone.
#[server(prefix = "/fn", endpoint = "hint", protocol = Call, name = AskForHint)]
pub async fn hint(room: RoomId) -> Result<Hint, Problem> {
    coaching::hint(&visitor().await?, &room).await
}

#[server(prefix = "/fn", endpoint = "follow_hint", protocol = Act)]
pub async fn follow_hint(room: RoomId, chosen: Move) -> Result<Version, Problem> {
    act(&room, chosen).await
}

/// In percent, by milestone and then by seat.
#[server(prefix = "/fn", endpoint = "win_chances", protocol = Call)]
pub async fn win_chances(room: RoomId) -> Result<Vec<Vec<u32>>, Problem> {
    coaching::win_chances(&visitor().await?, &room).await
}

/// [`win_chances`] for the game that was over just after an action.
#[server(prefix = "/fn", endpoint = "win_chances_at", protocol = Call)]
pub async fn win_chances_at(room: RoomId, at: Version) -> Result<Vec<Vec<u32>>, Problem> {
    coaching::win_chances_at(&visitor().await?, &room, Some(at)).await
}
