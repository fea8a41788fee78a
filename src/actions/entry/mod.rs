//! Ways into a room. They take plain forms, which work before the page's wasm has loaded.

mod plan;

use leptos::server;
use parlor_games::room::{Person, Version};
use parlor_protocol::{Problem, RoomId, RoomListing};
#[allow(deprecated)]
pub use plan::{Begin, Plan, begin};
use serde::{Deserialize, Serialize};
#[cfg(feature = "ssr")]
use {
    super::request::visitor,
    parlor_protocol::account::avatar_path,
    parlor_server::{auth::Name, pasted},
};

use super::Call;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Greeting {
    pub you: Option<Person>,
    pub signed_in: bool,
    pub rooms: Vec<RoomListing>,
}

#[server(prefix = "/fn", endpoint = "welcome", protocol = Call)]
pub async fn welcome() -> Result<Greeting, Problem> {
    let visitor = visitor().await?;
    let Some(user) = visitor.user().await? else { return Ok(Greeting::default()) };
    Ok(Greeting {
        signed_in: user.handle.is_some(),
        you: Some(Person { name: user.name, avatar: user.avatar.as_deref().map(avatar_path), you: true }),
        rooms: visitor.rooms().await?,
    })
}

/// `plan` names a game and one of its presets, as in `{game}_with_{preset}`.
#[server(prefix = "/fn", endpoint = "begin")]
pub async fn begin_preset(name: String, plan: String) -> Result<(), Problem> {
    let (game, preset) = plan.split_once("_with_").ok_or_else(|| Problem::malformed("that is no plan"))?;
    let mut visitor = visitor().await?;
    visitor.introduce(&Name::parse(&name)?).await?;
    leptos_axum::redirect(&visitor.begin(game, preset).await?.page());
    Ok(())
}

#[server(prefix = "/fn", endpoint = "find_room")]
pub async fn find_room(code: String) -> Result<(), Problem> {
    let room = pasted::room(&code)?;
    visitor().await?.view(&room, None).await?;
    leptos_axum::redirect(&room.page());
    Ok(())
}

#[server(prefix = "/fn", endpoint = "join")]
pub async fn join(room: RoomId, name: String) -> Result<Version, Problem> {
    let mut visitor = visitor().await?;
    // An account keeps its own name, whatever it is called in one room.
    if visitor.user().await?.is_none_or(|user| user.handle.is_none()) {
        visitor.introduce(&Name::parse(&name)?).await?;
    }
    visitor.join_as(&room, Name::parse(&name)?).await
}

/// The name of the guest whose seat a link gives.
#[server(prefix = "/fn", endpoint = "inspect_seat_link", protocol = Call)]
pub async fn inspect_seat_link(token: String) -> Result<String, Problem> {
    visitor().await?.linked_guest(&token).await
}

#[server(prefix = "/fn", endpoint = "take_linked_seat")]
pub async fn take_linked_seat(token: String) -> Result<(), Problem> {
    leptos_axum::redirect(&visitor().await?.take_linked_seat(&token).await?.page());
    Ok(())
}
