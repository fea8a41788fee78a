//! What can be asked of any room.

use leptos::server;
use parlor_games::{
    Level, Seat,
    room::{Settings, Version},
};
use parlor_protocol::{ChatMessage, History, Link, NewMessage, Problem, RoomId, Snapshot};
use serde::{Deserialize, Serialize};

use super::{Act, Call};

#[cfg(feature = "ssr")]
use {
    super::request::{act, visitor},
    parlor_games::room::RoomAction,
    parlor_protocol::socket::Shape,
    parlor_server::rooms::PAGE_SIZE,
};

/// All that a room's page is first drawn from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arrival {
    pub room: RoomId,
    pub snapshot: Snapshot,
    pub invitation: String,
    pub visitor_name: Option<String>,
    pub signed_in: bool,
    /// Whether this is the big screen, which watches whoever is signed in.
    pub spectating: bool,
}

/// With the rules' own view as the snapshot's state.
#[server(prefix = "/fn", endpoint = "arrive", protocol = Call)]
pub async fn arrive(code: String, spectating: bool) -> Result<Arrival, Problem> {
    arrival(&code, spectating, Shape::Typed).await
}

/// [`arrive`] for programs, with the API's state.
#[server(prefix = "/fn", endpoint = "enter_room", protocol = Call)]
pub async fn enter_room(code: String, #[server(default)] spectating: bool) -> Result<Arrival, Problem> {
    arrival(&code, spectating, Shape::Flat).await
}

#[cfg(feature = "ssr")]
async fn arrival(code: &str, spectating: bool, shape: Shape) -> Result<Arrival, Problem> {
    let room = parlor_server::pasted::room(code)?;
    let visitor = visitor().await?.anonymous_if(spectating);
    let user = visitor.user().await?;
    Ok(Arrival {
        snapshot: visitor.view_as(&room, None, shape).await?.into(),
        invitation: visitor.app.address.for_friends_of(&visitor.headers) + &room.page(),
        signed_in: user.as_ref().is_some_and(|user| user.handle.is_some()),
        visitor_name: user.map(|user| user.name),
        spectating,
        room,
    })
}

/// For a page whose socket keeps failing. Any other answer shows that the server is there.
#[server(prefix = "/fn", endpoint = "room_is_gone", protocol = Call)]
pub async fn room_is_gone(room: RoomId) -> Result<bool, Problem> {
    Ok(visitor().await?.whereabouts(&room).await == Err(Problem::no_such_room()))
}

/// The page of actions that ends with `last`.
#[server(prefix = "/fn", endpoint = "recent_actions", protocol = Call)]
pub async fn recent_actions(room: RoomId, last: Version, spectating: bool) -> Result<History, Problem> {
    let first = last.saturating_sub(PAGE_SIZE - 1);
    visitor().await?.anonymous_if(spectating).history(&room, first, last - first + 1).await
}

/// The rules' own view just after an action, and that action.
#[server(prefix = "/fn", endpoint = "view_at", protocol = Call)]
pub async fn view_at(room: RoomId, at: Version) -> Result<(Snapshot, History), Problem> {
    let visitor = visitor().await?;
    Ok((visitor.view_as(&room, Some(at), Shape::Typed).await?.into(), visitor.history(&room, at, 1).await?))
}

/// [`view_at`] for programs, with the API's state.
#[server(prefix = "/fn", endpoint = "moment", protocol = Call)]
pub async fn moment(room: RoomId, at: Version) -> Result<(Snapshot, History), Problem> {
    let visitor = visitor().await?;
    Ok((visitor.view(&room, Some(at)).await?, visitor.history(&room, at, 1).await?))
}

#[server(prefix = "/fn", endpoint = "chat", protocol = Call)]
pub async fn chat(room: RoomId) -> Result<Vec<ChatMessage>, Problem> {
    visitor().await?.chat(&room).await
}

#[server(prefix = "/fn", endpoint = "say", protocol = Call)]
pub async fn say(room: RoomId, text: String) -> Result<ChatMessage, Problem> {
    visitor().await?.say(&room, &text).await
}

/// [`say`], perhaps to a team alone, or with a ping.
#[server(prefix = "/fn", endpoint = "send_message", protocol = Call)]
pub async fn send_message(room: RoomId, message: NewMessage) -> Result<ChatMessage, Problem> {
    visitor().await?.send_message(&room, message).await
}

#[server(prefix = "/fn", endpoint = "seat_link", protocol = Call)]
pub async fn seat_link(room: RoomId, seat: Seat) -> Result<Link, Problem> {
    visitor().await?.seat_link(&room, seat).await
}

#[server(prefix = "/fn", endpoint = "move_table", protocol = Call)]
pub async fn move_table(room: RoomId, game: String) -> Result<RoomId, Problem> {
    visitor().await?.move_table(&room, &game).await
}

/// [`move_table`], with the settings of one of that game's presets.
#[server(prefix = "/fn", endpoint = "move_table_to", protocol = Call)]
pub async fn move_table_to(room: RoomId, game: String, preset: String) -> Result<RoomId, Problem> {
    visitor().await?.move_table_to(&room, &game, &preset).await
}

/// For a player who has a seat, and has been away from it.
#[server(prefix = "/fn", endpoint = "rejoin", protocol = Act)]
pub async fn rejoin(room: RoomId) -> Result<Version, Problem> {
    act(&room, RoomAction::Join {}).await
}

#[server(prefix = "/fn", endpoint = "leave", protocol = Act)]
pub async fn leave(room: RoomId) -> Result<Version, Problem> {
    act(&room, RoomAction::Leave {}).await
}

#[server(prefix = "/fn", endpoint = "add_bot", protocol = Act)]
pub async fn add_bot(room: RoomId, level: Level) -> Result<Version, Problem> {
    act(&room, RoomAction::AddBot { level }).await
}

#[server(prefix = "/fn", endpoint = "remove_player", protocol = Act)]
pub async fn remove_player(room: RoomId, seat: Seat) -> Result<Version, Problem> {
    act(&room, RoomAction::RemovePlayer { seat }).await
}

#[server(prefix = "/fn", endpoint = "update_settings", protocol = Act)]
pub async fn update_settings(room: RoomId, changes: Settings) -> Result<Version, Problem> {
    act(&room, RoomAction::UpdateSettings(changes)).await
}

#[server(prefix = "/fn", endpoint = "lock", protocol = Act)]
pub async fn lock(room: RoomId, locked: bool) -> Result<Version, Problem> {
    act(&room, RoomAction::Lock { locked }).await
}

#[server(prefix = "/fn", endpoint = "start", protocol = Act)]
pub async fn start(room: RoomId) -> Result<Version, Problem> {
    act(&room, RoomAction::Start {}).await
}

#[server(prefix = "/fn", endpoint = "pause", protocol = Act)]
pub async fn pause(room: RoomId, paused: bool) -> Result<Version, Problem> {
    act(&room, if paused { RoomAction::Pause {} } else { RoomAction::Resume {} }).await
}

#[server(prefix = "/fn", endpoint = "claim_host", protocol = Act)]
pub async fn claim_host(room: RoomId) -> Result<Version, Problem> {
    act(&room, RoomAction::ClaimHost {}).await
}
