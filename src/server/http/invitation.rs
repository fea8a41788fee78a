use axum::{
    extract::{Path, State},
    http::{HeaderMap, header},
    response::IntoResponse,
};
use axum_extra::extract::WithRejection;
use parlor_protocol::{Problem, RoomId, tournaments::tournament_page};

use super::Checked;
use crate::{App, qr::qr_code};

pub async fn picture(
    State(app): State<App>,
    WithRejection(Path(room), _): Checked<Path<RoomId>>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr_code(&(app.address.for_friends_of(&headers) + &room.page()))?))
}

pub async fn tournament_picture(
    State(app): State<App>,
    WithRejection(Path(id), _): Checked<Path<String>>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    app.store.tournament(&id).await?.ok_or_else(Problem::no_such_room)?;
    let link = app.address.for_friends_of(&headers) + &tournament_page(&id);
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr_code(&link)?))
}
