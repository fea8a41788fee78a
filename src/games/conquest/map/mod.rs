//! The ground that a game is played on.

mod area;
mod bundled;
mod editing;
mod file;
mod flaw;
mod ids;
mod scale;
mod world;

use std::{fmt, ops::Index, sync::Arc};

pub use area::Area;
pub use editing::unused;
pub use file::{LaneEntry, MapFile, RegionEntry, TerritoryEntry};
pub use flaw::{Flaw, LONGEST_NAME, MOST_BONUS, MOST_LANES, TERRITORIES};
pub use ids::{RegionId, TerritoryId};
pub use scale::{likely_minutes, suited_seats};
use serde::{Deserialize, Serialize};
use strum::Display;
pub use world::{TERRITORY_COUNT, WORLD};

use super::{
    Commander,
    drawing::{Disc, Lane, Point},
};

#[deprecated = "the World is no longer drawn in hexagons"]
pub type Cell = [i32; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Terrain {
    #[default]
    Land,
    Sea,
    #[strum(to_string = "lunar")]
    Moon,
}

/// A [`MapFile`] that has been checked, less its outlines. Clones share it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "MapFile", into = "MapFile")]
pub struct Map(Arc<Parts>);

#[derive(PartialEq, Eq)]
struct Parts {
    id: String,
    name: String,
    size: Point,
    moon: Option<Disc>,
    territories: Vec<Territory>,
    regions: Vec<Region>,
    landing_sites: Vec<TerritoryId>,
    lanes: Vec<Lane>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Territory {
    pub id: TerritoryId,
    pub name: String,
    pub region: RegionId,
    pub terrain: Terrain,
    /// In the map's order.
    pub neighbours: Vec<TerritoryId>,
    pub is_landing_site: bool,
    /// Where its counter stands.
    pub token: Point,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Region {
    pub key: String,
    pub name: String,
    pub terrain: Terrain,
    pub bonus: u32,
    pub territories: Vec<TerritoryId>,
    /// Where its name is written.
    pub label: Point,
}

/// The terrains that an attack comes from and goes into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing([Terrain; 2]);

impl Map {
    pub fn id(&self) -> &str {
        &self.0.id
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Its width and height, in the units of its points.
    pub fn size(&self) -> Point {
        self.0.size
    }

    pub fn moon(&self) -> Option<Disc> {
        self.0.moon
    }

    pub fn territory_count(&self) -> usize {
        self.0.territories.len()
    }

    pub fn territories(&self) -> impl Iterator<Item = TerritoryId> + Clone + use<> {
        self.0.territories[0].id.and_following(self.territory_count())
    }

    pub fn of(&self, terrain: Terrain) -> impl Iterator<Item = TerritoryId> + Clone {
        self.territories().filter(move |&id| self[id].terrain == terrain)
    }

    pub fn regions(&self) -> impl Iterator<Item = RegionId> + Clone + use<> {
        (0..self.0.regions.len()).map(RegionId::at)
    }

    pub fn landing_sites(&self) -> &[TerritoryId] {
        &self.0.landing_sites
    }

    pub fn lanes(&self) -> &[Lane] {
        &self.0.lanes
    }

    /// Any id that has crossed the wire must pass this before it is looked up.
    pub fn contains(&self, id: TerritoryId) -> bool {
        self.0.territories.get(id.index()).is_some_and(|territory| territory.id == id)
    }

    pub fn region_of(&self, id: TerritoryId) -> &Region {
        &self[self[id].region]
    }

    pub fn crossing(&self, from: TerritoryId, to: TerritoryId) -> Crossing {
        Crossing([self[from].terrain, self[to].terrain])
    }
}

impl Crossing {
    pub fn touches(self, terrain: Terrain) -> bool {
        self.0.contains(&terrain)
    }

    /// The commander who must be alive, anywhere, for the attack.
    pub fn escort(self) -> Option<Commander> {
        if self.touches(Terrain::Moon) {
            Some(Commander::Space)
        } else {
            self.touches(Terrain::Sea).then_some(Commander::Naval)
        }
    }
}

impl Index<TerritoryId> for Map {
    type Output = Territory;

    fn index(&self, id: TerritoryId) -> &Territory {
        &self.0.territories[id.index()]
    }
}

impl Index<RegionId> for Map {
    type Output = Region;

    fn index(&self, id: RegionId) -> &Region {
        &self.0.regions[id.index()]
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl fmt::Display for Territory {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}
