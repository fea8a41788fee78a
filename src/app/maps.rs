//! Conquest's maps as pictures.

use std::sync::LazyLock;

use axum::{Router, http::header, routing::get};
use parlor_games::conquest::map::WORLD;
use tower_http::compression::CompressionLayer;

use super::{BUILD, assets::FOR_EVER};

pub fn routes() -> Router {
    static PICTURE: LazyLock<String> = LazyLock::new(|| parlor_maps::picture(&parlor_maps::world()));
    let headers = [(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, FOR_EVER)];
    Router::new()
        .route(&format!("/assets/{BUILD}/maps/{WORLD}.svg"), get(async || (headers, PICTURE.as_str())))
        .layer(CompressionLayer::new())
}
