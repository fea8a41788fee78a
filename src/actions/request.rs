//! What a server function knows of its request.

use axum::{extract::FromRequestParts, http::request::Parts};
use leptos::prelude::use_context;
use parlor_games::{Data, room::Version};
use parlor_protocol::{Problem, RoomId};
use parlor_server::{App, auth::Visitor};

pub async fn visitor() -> Result<Visitor, Problem> {
    let (app, mut parts) = use_context::<App>().zip(use_context::<Parts>()).ok_or_else(Problem::try_again)?;
    Visitor::from_request_parts(&mut parts, &app).await
}

/// Makes a game's `Move` or a `RoomAction`, and answers with the version that shows it.
pub async fn act(room: &RoomId, action: impl Data) -> Result<Version, Problem> {
    visitor().await?.play(room, action).await
}
