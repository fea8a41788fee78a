//! A player's moves in RPSLS. Each answers with the version that shows it.

use leptos::server;
use parlor_games::{Seat, room::Version, rpsls::Gesture};
use parlor_protocol::{Problem, RoomId};

use super::Act;

#[cfg(feature = "ssr")]
use {super::request::act, parlor_games::rpsls::Move};

#[server(prefix = "/fn", endpoint = "throw", protocol = Act)]
pub async fn throw(room: RoomId, choice: Gesture, round: Option<u32>) -> Result<Version, Problem> {
    act(&room, Move::Throw { choice, round }).await
}

#[server(prefix = "/fn", endpoint = "cancel_throw", protocol = Act)]
pub async fn cancel_throw(room: RoomId) -> Result<Version, Problem> {
    act(&room, Move::CancelThrow {}).await
}

#[server(prefix = "/fn", endpoint = "reset_scores", protocol = Act)]
pub async fn reset_scores(room: RoomId) -> Result<Version, Problem> {
    act(&room, Move::ResetScores {}).await
}

#[server(prefix = "/fn", endpoint = "call_round", protocol = Act)]
pub async fn call_round(room: RoomId, choice: Option<Gesture>, seat: Option<Seat>) -> Result<Version, Problem> {
    act(&room, Move::Call { choice, seat }).await
}

#[server(prefix = "/fn", endpoint = "end_match", protocol = Act)]
pub async fn end_match(room: RoomId) -> Result<Version, Problem> {
    act(&room, Move::EndMatch {}).await
}
