//! What the places on a map are called.

use parlor_games::conquest::{Map, RegionId, TerritoryId};

use crate::words::say_argument;

pub fn territory_name(map: &Map, id: TerritoryId) -> String {
    say_argument(&map.territory_wording(id))
}

pub fn region_name(map: &Map, id: RegionId) -> String {
    say_argument(&map.region_wording(id))
}

pub fn map_name(id: &str, name: &str) -> String {
    say_argument(&Map::wording(id, name))
}
