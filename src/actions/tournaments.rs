//! Tournaments. What changes one answers with it as it then is.

use leptos::server;
use parlor_protocol::{
    Problem, RoomId,
    tournaments::{Terms, Tournament},
};

use super::Call;
#[cfg(feature = "ssr")]
use super::{entry::introduce_guest, request::visitor};

/// Answers with its id.
#[server(prefix = "/fn", endpoint = "open_tournament", protocol = Call)]
pub async fn open_tournament(terms: Terms) -> Result<String, Problem> {
    visitor().await?.open_tournament(terms).await
}

#[server(prefix = "/fn", endpoint = "tournament", protocol = Call, name = ReadTournament)]
pub async fn tournament(id: String) -> Result<Tournament, Problem> {
    visitor().await?.tournament(&id).await
}

#[server(prefix = "/fn", endpoint = "tournament_table", protocol = Call)]
pub async fn tournament_table(id: String) -> Result<Option<RoomId>, Problem> {
    Ok(visitor().await?.tournament(&id).await?.your_table)
}

/// An account enters under its own name.
#[server(prefix = "/fn", endpoint = "enter_tournament", protocol = Call)]
pub async fn enter_tournament(id: String, name: String) -> Result<Tournament, Problem> {
    let mut visitor = visitor().await?;
    introduce_guest(&mut visitor, &name).await?;
    visitor.enter_tournament(&id).await?;
    visitor.tournament(&id).await
}

#[server(prefix = "/fn", endpoint = "withdraw_from_tournament", protocol = Call)]
pub async fn withdraw_from_tournament(id: String, number: u32) -> Result<Tournament, Problem> {
    let visitor = visitor().await?;
    visitor.withdraw_from_tournament(&id, Some(number)).await?;
    visitor.tournament(&id).await
}

#[server(prefix = "/fn", endpoint = "start_tournament", protocol = Call)]
pub async fn start_tournament(id: String) -> Result<Tournament, Problem> {
    let visitor = visitor().await?;
    visitor.start_tournament(&id).await?;
    visitor.tournament(&id).await
}

#[server(prefix = "/fn", endpoint = "cancel_tournament", protocol = Call)]
pub async fn cancel_tournament(id: String) -> Result<(), Problem> {
    visitor().await?.cancel_tournament(&id).await
}

#[server(prefix = "/fn", endpoint = "pair_with_tournament", protocol = Call)]
pub async fn pair_with_tournament(id: String, code: String) -> Result<(), Problem> {
    visitor().await?.pair_with_tournament(&code, &id).await
}
