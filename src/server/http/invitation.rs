use axum::{
    extract::{Path, State},
    http::{HeaderMap, header},
    response::IntoResponse,
};
use axum_extra::extract::WithRejection;
use parlor_protocol::{Problem, RoomId};

use super::Checked;
use crate::{App, qr::qr_code};

pub async fn picture(
    State(app): State<App>,
    WithRejection(Path(room), _): Checked<Path<RoomId>>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr_code(&(app.address.for_friends_of(&headers) + &room.page()))?))
}
