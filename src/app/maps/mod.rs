//! The API for Conquest's maps. `docs/maps.md` describes it.

mod pictures;

use std::time::Duration;

use axum::{
    Json,
    body::{Body, to_bytes},
    extract::{Path, Query},
    http::header,
    response::IntoResponse,
};
use axum_extra::extract::WithRejection;
use parlor_games::{Chance, conquest::map::MapFile};
use parlor_maps::{Imported, Options, import};
use parlor_protocol::{
    Problem, code,
    maps::{LARGEST_MAP_FILE, MapListing, NewMap},
    to_text,
};
use parlor_server::{
    App,
    auth::{Limit, Visitor},
    entropy,
    http::{Checked, within},
    store::MapRow,
};
pub use pictures::pictures;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::Semaphore;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

const UPLOAD_TIMEOUT: Duration = Duration::from_mins(3);
/// Too many to guess, since whoever has a map's id can read it.
const ID_LENGTH: usize = 14;

/// One at a time, since the largest file takes hundreds of megabytes to read.
static IMPORTING: Semaphore = Semaphore::const_new(1);

pub fn api() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_maps, add_map)).routes(routes!(read_map, delete_map))
}

async fn off_the_async_threads<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Problem> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Problem::try_again())
}

/// The maps that come with Parlor, and then the caller's
#[utoipa::path(get, path = "/api/maps", responses((status = OK, description = "Done", body = Vec<MapListing>)))]
async fn list_maps(visitor: Visitor) -> Result<Json<Vec<MapListing>>, Problem> {
    parlor_actions::maps::offered_to(&visitor).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wishes {
    /// Without it, the name in the file
    name: Option<String>,
    /// Shapes that share this property's value become one. If it is empty, the likeliest property is used
    merge: Option<String>,
    /// The id of the caller's map of which this is a new version
    replaces: Option<String>,
}

/// Makes a map of GeoJSON polygons, or keeps one in Parlor's own format
#[utoipa::path(
    post, path = "/api/maps",
    params(Wishes),
    request_body = Object,
    responses((status = OK, description = "Done", body = NewMap))
)]
async fn add_map(
    visitor: Visitor,
    WithRejection(Query(Wishes { name, merge, replaces }), _): Checked<Query<Wishes>>,
    body: Body,
) -> Result<Json<NewMap>, Problem> {
    visitor.known()?;
    visitor.spend(Limit::Maps)?;
    let bytes =
        within(UPLOAD_TIMEOUT, to_bytes(body, LARGEST_MAP_FILE)).await?.map_err(|_| Problem::map_file_too_large())?;
    let turn = IMPORTING.acquire().await;
    let map = off_the_async_threads(move || {
        let _turn = turn;
        import(&bytes, Options { name: name.as_deref(), merge: merge.as_deref() }).map(under_a_new_id)
    });
    let map = map
        .await?
        .map_err(|refusal| Problem::new(400, refusal.code(), refusal.to_string()).worded(refusal.wording()))?;
    visitor.keep_map(&map, replaces.as_deref()).await?;
    Ok(Json(NewMap { id: map.id, notes: map.notes }))
}

fn under_a_new_id(Imported { file, notes, phrases }: Imported) -> MapRow {
    let file = MapFile { id: code::random(ID_LENGTH, &mut Chance::new(entropy())).to_lowercase(), ..file };
    MapRow {
        file: to_text(&file),
        territories: file.territories.len() as u32,
        id: file.id,
        name: file.name,
        notes,
        phrases,
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct OfMap {
    /// The map's id
    id: String,
}

/// A map in Parlor's own format
#[utoipa::path(get, path = "/api/maps/{id}", params(OfMap), responses((status = OK, description = "Done", body = Object)))]
async fn read_map(
    visitor: Visitor,
    WithRejection(Path(OfMap { id }), _): Checked<Path<OfMap>>,
) -> Result<impl IntoResponse, Problem> {
    visitor.spend(Limit::Reads)?;
    let file = match visitor.app.store.map(&id).await? {
        Some(stored) => Some(stored.row.file),
        None => off_the_async_threads(move || MapFile::bundled(&id).as_ref().map(to_text)).await?,
    };
    Ok(([(header::CONTENT_TYPE, "application/json")], file.ok_or_else(Problem::no_such_map)?))
}

/// Deletes one of the caller's maps, with all its versions. Games on it go on
#[utoipa::path(delete, path = "/api/maps/{id}", params(OfMap), responses((status = OK, description = "Done", body = Object)))]
async fn delete_map(
    visitor: Visitor,
    WithRejection(Path(OfMap { id }), _): Checked<Path<OfMap>>,
) -> Result<Json<Value>, Problem> {
    visitor.delete_map(&id).await.map(|()| Json(json!({})))
}
