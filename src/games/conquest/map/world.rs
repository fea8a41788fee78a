//! The map of every game that names no other.

use std::sync::LazyLock;

use super::{Map, MapFile, RegionId, Terrain, TerritoryId};

pub const WORLD: &str = "world";
/// The World's.
pub const TERRITORY_COUNT: usize = 69;

pub(super) static FILE: LazyLock<MapFile> =
    LazyLock::new(|| serde_json::from_str(include_str!("../map.json")).expect("map.json is a map's file"));

impl Map {
    pub fn world() -> &'static Map {
        static MAP: LazyLock<Map> =
            LazyLock::new(|| FILE.check_from(TerritoryId::FIRST_NAMED).expect("the World is playable"));
        &MAP
    }

    /// Not by its id, which any file could claim.
    pub fn is_world(&self) -> bool {
        self.contains(TerritoryId::FIRST_NAMED)
    }

    /// Wherever a map is written down, the World is left out.
    pub fn unless_world(self) -> Option<Map> {
        Some(self).filter(|map| !map.is_world())
    }
}

impl TerritoryId {
    #[deprecated = "answers only for the World: use `Map::territories`"]
    pub fn all() -> impl Iterator<Item = TerritoryId> + Clone {
        Map::world().territories()
    }

    #[deprecated = "answers only for the World: use `Map::of`"]
    pub fn of(terrain: Terrain) -> impl Iterator<Item = TerritoryId> {
        Map::world().of(terrain)
    }

    #[deprecated = "answers only for the World: use `Map::landing_sites`"]
    pub fn landing_sites() -> &'static [TerritoryId] {
        Map::world().landing_sites()
    }

    #[deprecated = "answers only for the World: use `map[id].name`"]
    pub fn name(self) -> &'static str {
        &Map::world()[self].name
    }

    #[deprecated = "answers only for the World: use `map[id].region`"]
    pub fn region(self) -> RegionId {
        Map::world()[self].region
    }

    #[deprecated = "answers only for the World: use `map[id].terrain`"]
    pub fn terrain(self) -> Terrain {
        Map::world()[self].terrain
    }

    #[deprecated = "answers only for the World: use `map[id].neighbours`"]
    pub fn neighbours(self) -> &'static [TerritoryId] {
        &Map::world()[self].neighbours
    }

    #[deprecated = "answers only for the World: use `map[id].is_landing_site`"]
    pub fn is_landing_site(self) -> bool {
        Map::world()[self].is_landing_site
    }
}

impl RegionId {
    #[deprecated = "answers only for the World: use `Map::regions`"]
    pub fn all() -> impl Iterator<Item = RegionId> {
        Map::world().regions()
    }

    #[deprecated = "answers only for the World: use `map[id].name`"]
    pub fn name(self) -> &'static str {
        &Map::world()[self].name
    }

    #[deprecated = "answers only for the World: use `map[id].terrain`"]
    pub fn terrain(self) -> Terrain {
        Map::world()[self].terrain
    }

    #[deprecated = "answers only for the World: use `map[id].bonus`"]
    pub fn bonus(self) -> u32 {
        Map::world()[self].bonus
    }

    #[deprecated = "answers only for the World: use `map[id].territories`"]
    pub fn territories(self) -> &'static [TerritoryId] {
        &Map::world()[self].territories
    }
}
