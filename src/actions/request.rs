//! What a server function knows of its request.

use axum::{extract::FromRequestParts, http::request::Parts};
use leptos::prelude::{use_context, with_context};
use parlor_games::{Data, room::Version};
use parlor_protocol::{Problem, RoomId};
use parlor_server::{App, auth::Visitor, http::SocketCall};

pub async fn visitor() -> Result<Visitor, Problem> {
    if socket_call().is_some() {
        return Err(Problem::malformed("only a function that makes a move can be called on a socket"));
    }
    let (app, mut parts) = use_context::<App>().zip(use_context::<Parts>()).ok_or_else(Problem::try_again)?;
    Visitor::from_request_parts(&mut parts, &app).await
}

/// Makes a game's `Move` or a `RoomAction`, and answers with the version that shows it.
pub async fn act(room: &RoomId, action: impl Data) -> Result<Version, Problem> {
    match socket_call() {
        Some(SocketCall { visitor, id }) => visitor.play_once(room, action, id).await,
        None => Box::pin(visitor()).await?.play_once(room, action, None).await,
    }
}

fn socket_call() -> Option<SocketCall> {
    with_context(|parts: &Parts| parts.extensions.get().cloned())?
}
