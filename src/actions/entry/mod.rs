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
    parlor_server::{
        auth::{Name, Visitor},
        pasted,
    },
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

/// The home page's form. With no `plan` it goes to the room of that code, and with a name takes a seat there.
#[server(prefix = "/fn", endpoint = "set_out")]
pub async fn set_out(code: String, name: String, plan: Option<String>) -> Result<(), Problem> {
    if let Some(plan) = plan {
        return begin_preset(name, plan).await;
    } else if code.trim().is_empty() {
        return Err(Problem::new(400, "no_code", "Type a room’s code, or pick a game below."));
    }
    let mut visitor = visitor().await?;
    let room = visitor.whereabouts(&pasted::room(&code)?).await?;
    if !name.trim().is_empty() {
        let name = introduce_guest(&mut visitor, &name).await?;
        // Without a seat to be had they watch, and the room's own page says why.
        if let Err(problem) = visitor.join_as(&room, name).await
            && problem.code == "name_taken"
        {
            return Err(problem);
        }
    }
    leptos_axum::redirect(&room.page());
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
    let name = introduce_guest(&mut visitor, &name).await?;
    visitor.join_as(&room, name).await
}

/// An account keeps its own name, whatever it is called in one room.
#[cfg(feature = "ssr")]
pub(crate) async fn introduce_guest(visitor: &mut Visitor, name: &str) -> Result<Name, Problem> {
    let name = Name::parse(name)?;
    if visitor.user().await?.is_none_or(|user| user.handle.is_none()) {
        visitor.introduce(&name).await?;
    }
    Ok(name)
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
