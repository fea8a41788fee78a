//! The map as sets of territories.

use crate::conquest::{Area, Map, Terrain, TerritoryId};

pub struct Atlas {
    neighbours: Vec<Area>,
    pub sea: Area,
    pub moon: Area,
    pub landing_sites: Area,
}

impl Atlas {
    pub fn of(map: &Map) -> Atlas {
        let area = |ids: &[TerritoryId]| ids.iter().copied().collect();
        Atlas {
            neighbours: map.territories().map(|id| area(&map[id].neighbours)).collect(),
            sea: map.of(Terrain::Sea).collect(),
            moon: map.of(Terrain::Moon).collect(),
            landing_sites: area(map.landing_sites()),
        }
    }

    pub fn territory_count(&self) -> usize {
        self.neighbours.len()
    }

    pub fn neighbours(&self, id: TerritoryId) -> Area {
        self.neighbours[id.index()]
    }

    /// Where a force in `id` can attack, given the commanders.
    pub fn reach(&self, id: TerritoryId, bases: Area) -> Area {
        if bases.has(id) { self.neighbours(id) | self.landing_sites } else { self.neighbours(id) }
    }
}
