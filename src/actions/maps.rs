//! Conquest's maps. Their files come and go by the API.

use leptos::server;
use parlor_games::Phrase;
use parlor_protocol::{Problem, maps::MapListing};
use serde::{Deserialize, Serialize};
#[cfg(feature = "ssr")]
use {
    super::request::visitor,
    parlor_games::{
        Game,
        conquest::{Conquest, Map, USUAL_SEATS},
        room::Settings,
    },
    parlor_protocol::maps::map_page,
    parlor_server::{
        auth::{Name, Visitor},
        store::StoredMap,
    },
};

use super::Call;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MapDetails {
    pub listing: MapListing,
    pub owner_name: Option<String>,
    pub notes: Vec<String>,
    /// The notes, for any language.
    #[serde(default)]
    pub phrases: Vec<Phrase>,
    /// The id of a later version.
    pub successor: Option<String>,
    pub link: String,
}

#[cfg(feature = "ssr")]
fn bundled(id: &str) -> Option<MapListing> {
    let map = Map::bundled(id)?;
    Some(MapListing {
        id: id.to_owned(),
        name: map.name().to_owned(),
        territories: map.territory_count() as u32,
        own: false,
    })
}

/// The bundled maps, and then the visitor's own.
#[cfg(feature = "ssr")]
pub async fn offered_to(visitor: &Visitor) -> Result<Vec<MapListing>, Problem> {
    let own = visitor.own_maps().await?;
    Ok(Map::bundled_ids().filter_map(bundled).chain(own).collect())
}

#[server(prefix = "/fn", endpoint = "maps", protocol = Call)]
pub async fn list_maps() -> Result<Vec<MapListing>, Problem> {
    offered_to(&visitor().await?).await
}

#[server(prefix = "/fn", endpoint = "inspect_map", protocol = Call)]
pub async fn inspect_map(id: String) -> Result<MapDetails, Problem> {
    let visitor = visitor().await?;
    let link = visitor.app.address.for_friends_of(&visitor.headers) + &map_page(&id);
    if let Some(listing) = bundled(&id) {
        return Ok(MapDetails {
            listing,
            owner_name: None,
            notes: Vec::new(),
            phrases: Vec::new(),
            successor: None,
            link,
        });
    }
    let StoredMap { row, owner, owner_name, latest } =
        visitor.app.store.map(&id).await?.ok_or_else(Problem::no_such_map)?;
    let own = visitor.caller().is_some_and(|caller| owner == Some(caller.user));
    Ok(MapDetails {
        successor: Some(latest).filter(|latest| *latest != id),
        listing: MapListing { id, name: row.name, territories: row.territories, own },
        owner_name,
        notes: row.notes,
        phrases: row.phrases,
        link,
    })
}

/// A map needs an owner, so a stranger first becomes a guest.
#[server(prefix = "/fn", endpoint = "introduce", protocol = Call)]
pub async fn introduce(name: String) -> Result<(), Problem> {
    visitor().await?.introduce(&Name::parse(&name)?).await.map(drop)
}

#[server(prefix = "/fn", endpoint = "begin_on_map")]
pub async fn begin_on_map(name: String, map: String, preset: String) -> Result<(), Problem> {
    let mut visitor = visitor().await?;
    visitor.introduce(&Name::parse(&name)?).await?;
    // The lobby adds seats as they fill, if this map has room for more.
    let settings = Settings::from_iter([("map".to_owned(), map.into()), ("seats".to_owned(), USUAL_SEATS.into())]);
    leptos_axum::redirect(&visitor.begin_with(Conquest::NAME, &preset, settings).await?.page());
    Ok(())
}
