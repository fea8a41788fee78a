//! The API's routes for notifications, open tables and tournaments.

use axum::{
    Json,
    body::Bytes,
    extract::{Path, Query},
};
use axum_extra::extract::WithRejection;
use parlor_protocol::{
    people::OpenTable,
    push::{PushStatus, PushSubscription},
    tournaments::{Terms, Tournament},
};
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    Checked,
    api::{Answer, read},
};
use crate::{App, auth::Visitor};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(push_status, subscribe, unsubscribe))
        .routes(routes!(open_tables))
        .routes(routes!(open_tournament))
        .routes(routes!(view_tournament, cancel_tournament))
        .routes(routes!(enter, withdraw))
        .routes(routes!(start_tournament))
}

/// The server's key for Web Push
#[utoipa::path(get, path = "/api/push", responses((status = OK, description = "Done", body = PushStatus)))]
async fn push_status(visitor: Visitor) -> Answer<PushStatus> {
    visitor.push_status().await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Reader {
    /// The notices' language, such as `de`. Without one that the server has, it stays as it is, or at first is English
    lang: Option<String>,
}

/// Has the caller's notices sent to this subscription, for as long as their session lasts
#[utoipa::path(
    put, path = "/api/push",
    params(Reader),
    request_body = PushSubscription,
    responses((status = OK, description = "Done", body = PushStatus))
)]
async fn subscribe(
    visitor: Visitor,
    WithRejection(Query(Reader { lang }), _): Checked<Query<Reader>>,
    body: Bytes,
) -> Answer<PushStatus> {
    visitor.subscribe(Some(read(&body)?), lang.as_deref()).await.map(Json)
}

/// Stops this session's notices
#[utoipa::path(delete, path = "/api/push", responses((status = OK, description = "Done", body = PushStatus)))]
async fn unsubscribe(visitor: Visitor) -> Answer<PushStatus> {
    visitor.subscribe(None, None).await.map(Json)
}

/// The public rooms that have a seat free
#[utoipa::path(get, path = "/api/tables", responses((status = OK, description = "Done", body = Vec<OpenTable>)))]
async fn open_tables(visitor: Visitor) -> Answer<Vec<OpenTable>> {
    visitor.open_tables().await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct Named {
    /// The tournament's id
    id: String,
}

type InTournament = Checked<Path<Named>>;

/// Opens a tournament, for an account
#[utoipa::path(
    post, path = "/api/tournaments",
    request_body = Terms,
    responses((status = OK, description = "Done", body = Tournament))
)]
async fn open_tournament(visitor: Visitor, body: Bytes) -> Answer<Tournament> {
    visitor.tournament(&visitor.open_tournament(read(&body)?).await?).await.map(Json)
}

/// A tournament, with the table at which the caller is wanted
#[utoipa::path(get, path = "/api/tournaments/{id}", params(Named), responses((status = OK, description = "Done", body = Tournament)))]
async fn view_tournament(visitor: Visitor, WithRejection(Path(Named { id }), _): InTournament) -> Answer<Tournament> {
    visitor.tournament(&id).await.map(Json)
}

/// Calls off a tournament that has not begun
#[utoipa::path(delete, path = "/api/tournaments/{id}", params(Named), responses((status = OK, description = "Done", body = Object)))]
async fn cancel_tournament(visitor: Visitor, WithRejection(Path(Named { id }), _): InTournament) -> Answer<Value> {
    visitor.cancel_tournament(&id).await.map(|()| Json(json!({})))
}

/// Enters the caller
#[utoipa::path(
    post, path = "/api/tournaments/{id}/entrants",
    params(Named),
    responses((status = OK, description = "Done", body = Tournament))
)]
async fn enter(visitor: Visitor, WithRejection(Path(Named { id }), _): InTournament) -> Answer<Tournament> {
    visitor.enter_tournament(&id).await?;
    visitor.tournament(&id).await.map(Json)
}

/// Withdraws the caller
#[utoipa::path(
    delete, path = "/api/tournaments/{id}/entrants",
    params(Named),
    responses((status = OK, description = "Done", body = Tournament))
)]
async fn withdraw(visitor: Visitor, WithRejection(Path(Named { id }), _): InTournament) -> Answer<Tournament> {
    visitor.withdraw_from_tournament(&id, None).await?;
    visitor.tournament(&id).await.map(Json)
}

/// Deals the first round, for whoever opened it
#[utoipa::path(
    post, path = "/api/tournaments/{id}/start",
    params(Named),
    responses((status = OK, description = "Done", body = Tournament))
)]
async fn start_tournament(visitor: Visitor, WithRejection(Path(Named { id }), _): InTournament) -> Answer<Tournament> {
    visitor.start_tournament(&id).await?;
    visitor.tournament(&id).await.map(Json)
}
