//! Tables that are kept from week to week.

use leptos::server;
use parlor_protocol::{
    Problem, RoomId,
    clubs::{ClubDoor, ClubListing, ClubRecord},
};
#[cfg(feature = "ssr")]
use {super::request::visitor, parlor_server::auth::Name};

use super::Call;

#[server(prefix = "/fn", endpoint = "keep_table", protocol = Call)]
pub async fn keep_table(room: RoomId, name: String) -> Result<ClubListing, Problem> {
    visitor().await?.keep_table(&room, &Name::parse(&name)?).await
}

#[server(prefix = "/fn", endpoint = "club_of_room", protocol = Call)]
pub async fn club_of_room(room: RoomId) -> Result<Option<ClubListing>, Problem> {
    visitor().await?.club_of_room(&room).await
}

#[server(prefix = "/fn", endpoint = "club_door", protocol = Call, name = ReadClubDoor)]
pub async fn club_door(id: String) -> Result<ClubDoor, Problem> {
    visitor().await?.club_door(&id).await
}

#[server(prefix = "/fn", endpoint = "club_record", protocol = Call, name = ReadClubRecord)]
pub async fn club_record(id: String) -> Result<ClubRecord, Problem> {
    visitor().await?.club_record(&id).await
}

#[server(prefix = "/fn", endpoint = "begin_at_club", protocol = Call)]
pub async fn begin_at_club(id: String, game: String, after: RoomId) -> Result<RoomId, Problem> {
    visitor().await?.begin_at_club(&id, &game, after).await
}

#[server(prefix = "/fn", endpoint = "close_season", protocol = Call)]
pub async fn close_season(id: String, season: u32) -> Result<(), Problem> {
    visitor().await?.close_season(&id, season).await
}

#[server(prefix = "/fn", endpoint = "rename_club", protocol = Call)]
pub async fn rename_club(id: String, name: String) -> Result<(), Problem> {
    visitor().await?.rename_club(&id, &Name::parse(&name)?).await
}

#[server(prefix = "/fn", endpoint = "remove_regular", protocol = Call)]
pub async fn remove_regular(id: String, number: u32) -> Result<(), Problem> {
    visitor().await?.remove_regular(&id, number as usize).await
}
