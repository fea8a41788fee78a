//! Each map's outlines, as the pages draw them.

use std::sync::{LazyLock, OnceLock};

use axum::{
    Router,
    extract::{Path, State},
    http::header,
    response::IntoResponse,
    routing::get,
};
use parlor_games::conquest::{Map, map::MapFile};
use parlor_maps::picture;
use parlor_protocol::Problem;
use parlor_server::App;
use tower_http::compression::CompressionLayer;

use super::off_the_async_threads;
use crate::app::{BUILD, assets::FOR_EVER};

/// Drawn when it is first asked for.
type Kept = OnceLock<Option<String>>;

static BUNDLED: LazyLock<Vec<(&str, Kept)>> =
    LazyLock::new(|| Map::bundled_ids().map(|id| (id, OnceLock::new())).collect());

pub fn pictures() -> Router<App> {
    Router::new().route(&format!("/assets/{BUILD}/maps/{{file}}"), get(serve)).layer(CompressionLayer::new())
}

async fn serve(State(app): State<App>, Path(file): Path<String>) -> Result<impl IntoResponse, Problem> {
    let id = file.strip_suffix(".svg").ok_or_else(Problem::no_such_map)?;
    let svg = match BUNDLED.iter().find(|(known, _)| *known == id) {
        Some((id, kept)) => {
            off_the_async_threads(|| kept.get_or_init(|| Some(picture(&MapFile::bundled(id)?))).clone()).await?
        }
        None => {
            let stored = app.store.map(id).await?.ok_or_else(Problem::no_such_map)?;
            off_the_async_threads(move || Some(picture(&serde_json::from_str(&stored.row.file).ok()?))).await?
        }
    };
    let headers = [(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, FOR_EVER)];
    Ok((headers, svg.ok_or_else(Problem::no_such_map)?))
}
