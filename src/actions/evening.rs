//! What keeps a table together: following it, its watchers, its reactions and its TV.

use leptos::server;
use parlor_games::{Seat, room::Version};
use parlor_protocol::{Pairing, Problem, Reaction, RoomId};

use super::{Act, Call, room::Arrival};

#[cfg(feature = "ssr")]
use {
    super::{
        entry::introduce_guest,
        request::{act, visitor},
        room::arrive,
    },
    parlor_games::room::RoomAction,
    parlor_server::pasted,
};

/// [`arrive`](super::room::arrive) in the room where this one's table plays now, unless the visitor means to `stay`.
#[server(prefix = "/fn", endpoint = "arrive_at_table", protocol = Call)]
pub async fn arrive_at_table(code: String, spectating: bool, stay: bool) -> Result<Arrival, Problem> {
    let mut room = pasted::room(&code)?;
    if !stay {
        room = visitor().await?.anonymous_if(spectating).whereabouts(&room).await?;
    }
    arrive(room.to_string(), spectating).await
}

/// With no `seat`, the visitor watches, and goes along to the next game.
#[server(prefix = "/fn", endpoint = "ask_for_seat", protocol = Call)]
pub async fn ask_for_seat(room: RoomId, name: String, seat: Option<Seat>) -> Result<Version, Problem> {
    let mut visitor = visitor().await?;
    let name = introduce_guest(&mut visitor, &name).await?;
    visitor.ask_for_seat(&room, name, seat).await
}

#[server(prefix = "/fn", endpoint = "admit", protocol = Act)]
pub async fn admit(room: RoomId, companion: usize, agree: bool) -> Result<Version, Problem> {
    act(&room, RoomAction::Admit { companion, agree }).await
}

#[server(prefix = "/fn", endpoint = "sit_out", protocol = Act)]
pub async fn sit_out(room: RoomId, seat: Seat) -> Result<Version, Problem> {
    act(&room, RoomAction::SitOut { seat }).await
}

#[server(prefix = "/fn", endpoint = "react", protocol = Call)]
pub async fn react(room: RoomId, reaction: Reaction) -> Result<(), Problem> {
    visitor().await?.react(&room, reaction).await
}

#[server(prefix = "/fn", endpoint = "begin_pairing", protocol = Call)]
pub async fn begin_pairing() -> Result<Pairing, Problem> {
    visitor().await?.begin_pairing().await
}

#[server(prefix = "/fn", endpoint = "pair", protocol = Call)]
pub async fn pair(room: RoomId, code: String) -> Result<(), Problem> {
    visitor().await?.pair(&code, &room).await
}

#[server(prefix = "/fn", endpoint = "paired_room", protocol = Call)]
pub async fn paired_room(secret: String) -> Result<Option<RoomId>, Problem> {
    visitor().await?.paired_room(&secret).await
}

/// [`paired_room`] as the path of a big screen, which may be a tournament's.
#[server(prefix = "/fn", endpoint = "paired_page", protocol = Call)]
pub async fn paired_page(secret: String) -> Result<Option<String>, Problem> {
    visitor().await?.paired_page(&secret).await
}
