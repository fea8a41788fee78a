//! Ways into a room. They take plain forms, which work before the page's wasm has loaded.

mod plan;

use leptos::server;
use parlor_games::{
    Millis,
    room::{Person, Version},
};
use parlor_protocol::{
    Problem, RoomId, RoomListing,
    clubs::ClubListing,
    people::{Invitation, OpenTable},
    tournaments::TournamentListing,
};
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

/// In the place of a preset, it leads to the wait for opponents.
pub const WITH_STRANGERS: &str = "strangers";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Greeting {
    pub you: Option<Person>,
    pub signed_in: bool,
    pub rooms: Vec<RoomListing>,
    pub invitations: Vec<Invitation>,
    pub clubs: Vec<ClubListing>,
    pub tournaments: Vec<TournamentListing>,
    pub open_tables: Vec<OpenTable>,
    pub now: Millis,
}

#[server(prefix = "/fn", endpoint = "welcome", protocol = Call)]
pub async fn welcome() -> Result<Greeting, Problem> {
    let visitor = visitor().await?;
    let (store, now, open_tables) = (&visitor.app.store, visitor.app.clock.now(), visitor.open_tables().await?);
    let Some((user, caller)) = visitor.user().await?.zip(visitor.caller()) else {
        return Ok(Greeting { open_tables, now, ..Greeting::default() });
    };
    Ok(Greeting {
        signed_in: user.handle.is_some(),
        you: Some(Person { name: user.name, avatar: user.avatar.as_deref().map(avatar_path), you: true }),
        rooms: visitor.rooms().await?,
        invitations: store.invitations_of(caller.user, now).await?,
        clubs: store.clubs_of(caller.user).await?,
        tournaments: store.tournaments_of(caller.user).await?,
        open_tables,
        now,
    })
}

/// The rooms that wait for the visitor, the most urgent first.
#[server(prefix = "/fn", endpoint = "waiting_rooms", protocol = Call)]
pub async fn waiting_rooms() -> Result<Vec<RoomId>, Problem> {
    Ok(visitor().await?.rooms().await?.into_iter().filter(|room| room.waiting_on_you).map(|room| room.id).collect())
}

/// `plan` names a game and one of its presets, as in `{game}_with_{preset}`.
#[server(prefix = "/fn", endpoint = "begin")]
pub async fn begin_preset(name: String, plan: String) -> Result<(), Problem> {
    let (game, preset) = plan.split_once("_with_").ok_or_else(|| Problem::malformed("that is no plan"))?;
    let mut visitor = visitor().await?;
    visitor.introduce(&Name::parse(&name)?).await?;
    let page = match preset {
        WITH_STRANGERS => format!("/play/{}", visitor.app.rooms.name_of(game)?),
        _ => visitor.begin(game, preset).await?.page(),
    };
    leptos_axum::redirect(&page);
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
