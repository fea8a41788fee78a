//! Finding opponents, inviting them, and keeping away from them.

use leptos::server;
use parlor_protocol::{
    Problem, RoomId,
    people::{Acquaintance, Complaint, Search},
};

use super::Call;
#[cfg(feature = "ssr")]
use super::request::visitor;

#[server(prefix = "/fn", endpoint = "seek", protocol = Call)]
pub async fn seek(game: String) -> Result<Search, Problem> {
    visitor().await?.seek(&game).await
}

#[server(prefix = "/fn", endpoint = "stop_seeking", protocol = Call)]
pub async fn stop_seeking() -> Result<Option<RoomId>, Problem> {
    visitor().await?.stop_seeking().await
}

/// The room that the visitor has just been given, or else a game against bots.
#[server(prefix = "/fn", endpoint = "settle_for_bots", protocol = Call)]
pub async fn settle_for_bots(game: String) -> Result<RoomId, Problem> {
    let visitor = visitor().await?;
    match visitor.stop_seeking().await? {
        Some(room) => Ok(room),
        None => visitor.begin(&game, "solo").await,
    }
}

#[server(prefix = "/fn", endpoint = "acquaintances", protocol = Call)]
pub async fn acquaintances() -> Result<Vec<Acquaintance>, Problem> {
    visitor().await?.acquaintances().await
}

#[server(prefix = "/fn", endpoint = "invite", protocol = Call)]
pub async fn invite(handle: String, room: RoomId) -> Result<(), Problem> {
    visitor().await?.invite(&handle, &room).await
}

#[server(prefix = "/fn", endpoint = "dismiss_invitation", protocol = Call)]
pub async fn dismiss_invitation(room: RoomId) -> Result<(), Problem> {
    visitor().await?.dismiss_invitation(&room).await
}

#[server(prefix = "/fn", endpoint = "set_block", protocol = Call)]
pub async fn set_block(handle: String, blocked: bool) -> Result<(), Problem> {
    visitor().await?.set_block(&handle, blocked).await
}

#[server(prefix = "/fn", endpoint = "block_in_room", protocol = Call)]
pub async fn block_in_room(room: RoomId, name: String) -> Result<(), Problem> {
    visitor().await?.block_in_room(&room, &name).await
}

#[server(prefix = "/fn", endpoint = "report", protocol = Call)]
pub async fn report(complaint: Complaint) -> Result<(), Problem> {
    visitor().await?.report(complaint).await
}
