//! The parts of an account that are files.

use std::time::Duration;

use axum::{
    Json, Router,
    body::{Body, to_bytes},
    extract::{Path, State},
    http::header,
    response::IntoResponse,
    routing::{get, put},
};
use parlor_protocol::{
    Problem,
    account::{AVATAR_PATH, EXPORT_PATH, LARGEST_AVATAR},
};
use serde_json::{Value, json};

use super::guards::within;
use crate::{App, auth::Visitor};

const PHOTO_TIMEOUT: Duration = Duration::from_mins(3);

pub fn routes() -> Router<App> {
    Router::new().route(AVATAR_PATH, put(upload_avatar).delete(remove_avatar)).route(EXPORT_PATH, get(export))
}

async fn upload_avatar(visitor: Visitor, body: Body) -> Result<Json<Value>, Problem> {
    visitor.account().await?;
    let photo = within(PHOTO_TIMEOUT, to_bytes(body, LARGEST_AVATAR)).await?.map_err(|_| Problem::photo_too_large())?;
    Ok(Json(json!({"avatar": visitor.set_avatar(Some(photo)).await?})))
}

async fn remove_avatar(visitor: Visitor) -> Result<Json<Value>, Problem> {
    Ok(Json(json!({"avatar": visitor.set_avatar(None).await?})))
}

async fn export(visitor: Visitor) -> Result<impl IntoResponse, Problem> {
    Ok(([(header::CONTENT_DISPOSITION, "attachment; filename=parlor-account.json")], Json(visitor.export().await?)))
}

/// A new picture gets a new key, so each can be cached for ever.
pub async fn avatar(State(app): State<App>, Path(key): Path<String>) -> Result<impl IntoResponse, Problem> {
    let jpeg = app
        .files
        .avatar(&key)
        .await?
        .ok_or_else(|| Problem::new(404, "avatar_not_found", "There is no such picture."))?;
    Ok(([(header::CONTENT_TYPE, "image/jpeg"), (header::CACHE_CONTROL, "private, max-age=31536000, immutable")], jpeg))
}
