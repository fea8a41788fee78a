//! The HTTP API, for scripts and outside bots.

use std::sync::Arc;

use axum::{
    Json, Router,
    body::{Body, Bytes},
    extract::{Path, Query},
    http::header,
    response::IntoResponse,
    routing::{any, get},
};
use axum_extra::extract::WithRejection;
use parlor_games::room::{Settings, Version};
use parlor_protocol::{
    ActionRequest, ChatMessage, History, NewMessage, Problem, Receipt, RoomId, RoomListing, Snapshot, ratings::Ranked,
    to_json,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, value::RawValue};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Checked, openapi};
use crate::{
    App,
    auth::Visitor,
    name::Name,
    rooms::{Detail, GameKind, PAGE_SIZE},
};

pub(super) type Answer<T> = Result<Json<T>, Problem>;

pub fn routes(games: &[GameKind], more: OpenApiRouter<App>) -> Router<App> {
    let (routes, description) = OpenApiRouter::new()
        .routes(routes!(start_guest))
        .routes(routes!(list_rooms, open_room))
        .routes(routes!(view_room, rewind))
        .routes(routes!(list_actions, act))
        .routes(routes!(export))
        .routes(routes!(read_chat, say))
        .routes(routes!(leaderboard))
        .merge(more)
        .split_for_parts();
    let document = to_json(&openapi::completed(description, games));
    let document: Arc<RawValue> = document.into();
    routes
        .route("/api/openapi.json", get(async move || Json(&*document).into_response()))
        .route("/api/{*rest}", any(async || Problem::new(404, "route_not_found", "The API has no such route.")))
        .method_not_allowed_fallback(async || {
            Problem::new(405, "wrong_method", "That route does not take this method.")
        })
}

/// Whatever the `Content-Type`, since `curl -d` sends a form's.
pub(super) fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Problem> {
    Ok(Json::from_bytes(body)?.0)
}

#[derive(Serialize, Deserialize, ToSchema)]
struct Guest {
    name: String,
}

/// Starts a guest's session, or renames the caller
#[utoipa::path(
    post, path = "/api/guests",
    request_body = Guest,
    responses((status = OK, description = "Done", body = Guest))
)]
async fn start_guest(mut visitor: Visitor, body: Bytes) -> Answer<Guest> {
    let name = Name::parse(&read::<Guest>(&body)?.name)?;
    visitor.introduce(&name).await?;
    Ok(Json(Guest { name: name.as_str().to_owned() }))
}

#[derive(Deserialize, ToSchema)]
struct NewRoom {
    /// The name of one of the games that the server hosts
    game: String,
    #[schema(value_type = Option<Object>)]
    settings: Option<Settings>,
}

#[derive(Serialize, ToSchema)]
struct Opened {
    id: RoomId,
}

/// Opens a room, with the caller seated as its host
#[utoipa::path(
    post, path = "/api/rooms",
    request_body = NewRoom,
    responses((status = OK, description = "Done", body = Opened))
)]
async fn open_room(visitor: Visitor, body: Bytes) -> Answer<Opened> {
    visitor.known()?;
    let NewRoom { game, settings } = read(&body)?;
    Ok(Json(Opened { id: visitor.open_room(&game, settings.unwrap_or_default()).await? }))
}

/// The caller's rooms, those that wait for them first
#[utoipa::path(get, path = "/api/rooms", responses((status = OK, description = "Done", body = Vec<RoomListing>)))]
async fn list_rooms(visitor: Visitor) -> Answer<Vec<RoomListing>> {
    visitor.rooms().await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct InRoom {
    /// The room's code
    id: RoomId,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Moment {
    /// Just after this action, and not now
    at: Option<Version>,
}

/// A room as the caller may see it
#[utoipa::path(
    get, path = "/api/rooms/{id}",
    params(InRoom, Moment),
    responses((status = OK, description = "Done", body = Snapshot))
)]
async fn view_room(
    visitor: Visitor,
    WithRejection(Path(InRoom { id: room }), _): Checked<Path<InRoom>>,
    WithRejection(Query(moment), _): Checked<Query<Moment>>,
) -> Answer<Snapshot> {
    visitor.view(&room, moment.at).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Page {
    #[serde(default)]
    from: Version,
}

/// A page of a room's actions, without others' secrets
#[utoipa::path(
    get, path = "/api/rooms/{id}/actions",
    params(InRoom, Page),
    responses((status = OK, description = "Done", body = History))
)]
async fn list_actions(
    visitor: Visitor,
    WithRejection(Path(InRoom { id: room }), _): Checked<Path<InRoom>>,
    WithRejection(Query(page), _): Checked<Query<Page>>,
) -> Answer<History> {
    visitor.history(&room, page.from, PAGE_SIZE).await.map(Json)
}

/// Makes an action, and answers once it is on disk
#[utoipa::path(
    post, path = "/api/rooms/{id}/actions",
    params(InRoom, ("Prefer" = Option<String>, Header, description = "With `return=minimal`, the answer has only the version")),
    request_body = ActionRequest,
    responses((status = OK, description = "Done", body = Receipt))
)]
async fn act(
    visitor: Visitor,
    WithRejection(Path(InRoom { id: room }), _): Checked<Path<InRoom>>,
    body: Bytes,
) -> Answer<Receipt> {
    visitor.known()?;
    visitor.act(&room, read(&body)?, detail(&visitor)).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Rewind {
    action_index: Version,
}

/// The action `rewind_to_action`
#[utoipa::path(
    put, path = "/api/rooms/{id}",
    params(InRoom, ("Prefer" = Option<String>, Header, description = "With `return=minimal`, the answer has only the version")),
    request_body = Rewind,
    responses((status = OK, description = "Done", body = Receipt))
)]
async fn rewind(
    visitor: Visitor,
    WithRejection(Path(InRoom { id: room }), _): Checked<Path<InRoom>>,
    body: Bytes,
) -> Answer<Receipt> {
    visitor.known()?;
    let data = Map::from_iter([("actionIndex".to_owned(), read::<Rewind>(&body)?.action_index.into())]);
    let request = ActionRequest { data: Some(data), ..ActionRequest::named("rewind_to_action") };
    visitor.act(&room, request, detail(&visitor)).await.map(Json)
}

fn detail(visitor: &Visitor) -> Detail {
    let mut preferences = visitor.headers.get_all("prefer").into_iter().filter_map(|value| value.to_str().ok());
    let minimal = preferences.any(|preference| preference.to_ascii_lowercase().contains("return=minimal"));
    if minimal { Detail::Version } else { Detail::Full }
}

/// The room's latest finished game, with its seed and every action
#[utoipa::path(
    get, path = "/api/rooms/{id}/export",
    params(InRoom, Moment),
    responses((status = OK, description = "Done", body = Object))
)]
async fn export(
    visitor: Visitor,
    WithRejection(Path(InRoom { id: room }), _): Checked<Path<InRoom>>,
    WithRejection(Query(moment), _): Checked<Query<Moment>>,
) -> Result<impl IntoResponse, Problem> {
    let pieces = visitor.stream_export(&room, moment.at).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], Body::from_stream(pieces)))
}

/// The room's chat, for its players
#[utoipa::path(
    get, path = "/api/rooms/{id}/chat",
    params(InRoom),
    responses((status = OK, description = "Done", body = Vec<ChatMessage>))
)]
async fn read_chat(
    visitor: Visitor,
    WithRejection(Path(InRoom { id: room }), _): Checked<Path<InRoom>>,
) -> Answer<Vec<ChatMessage>> {
    visitor.chat(&room).await.map(Json)
}

/// Adds to the room's chat
#[utoipa::path(
    post, path = "/api/rooms/{id}/chat",
    params(InRoom),
    request_body = NewMessage,
    responses((status = OK, description = "Done", body = ChatMessage))
)]
async fn say(
    visitor: Visitor,
    WithRejection(Path(InRoom { id: room }), _): Checked<Path<InRoom>>,
    body: Bytes,
) -> Answer<ChatMessage> {
    visitor.send_message(&room, read(&body)?).await.map(Json)
}

/// The 100 best ratings
#[utoipa::path(get, path = "/api/leaderboard", responses((status = OK, description = "Done", body = Vec<Ranked>)))]
async fn leaderboard(visitor: Visitor) -> Answer<Vec<Ranked>> {
    Ok(Json(visitor.app.store.leaderboard(visitor.caller().map(|caller| caller.user)).await?))
}
