//! A map as it is written down, before anything has been checked. `docs/maps.md` has the format.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{Flaw, Map, Parts, Region, RegionId, Terrain, Territory, TerritoryId};
use crate::conquest::drawing::{Disc, Lane, Outline, Point, edges, joined};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapFile {
    #[serde(default)]
    pub id: String,
    #[serde(default)]
    pub name: String,
    pub size: Point,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moon: Option<Disc>,
    pub regions: Vec<RegionEntry>,
    pub territories: Vec<TerritoryEntry>,
    #[serde(default)]
    pub lanes: Vec<LaneEntry>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RegionEntry {
    pub id: String,
    pub name: String,
    /// For those of its territories that name none.
    #[serde(default)]
    pub terrain: Terrain,
    pub bonus: u32,
    #[serde(default)]
    pub label: Point,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TerritoryEntry {
    pub id: String,
    pub name: String,
    pub region: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terrain: Option<Terrain>,
    #[serde(default)]
    pub token: Point,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub landing_site: bool,
    pub neighbours: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outline: Outline,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LaneEntry {
    pub between: [String; 2],
    pub ends: [Point; 2],
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wraps: bool,
}

impl MapFile {
    /// A map with its territories' outlines, in order.
    pub fn drawn(map: &Map, outlines: impl IntoIterator<Item = Outline>) -> MapFile {
        let mut file = MapFile::from(map.clone());
        file.territories.iter_mut().zip(outlines).for_each(|(territory, outline)| territory.outline = outline);
        file
    }

    /// Its own, its regions' and its territories'.
    pub fn names_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let regions = self.regions.iter_mut().map(|region| &mut region.name);
        let territories = self.territories.iter_mut().map(|territory| &mut territory.name);
        std::iter::once(&mut self.name).chain(regions).chain(territories)
    }

    /// The outline of some territories, taken together.
    pub fn outline_of(&self, wanted: impl Fn(&TerritoryEntry) -> bool) -> Outline {
        joined(
            self.territories
                .iter()
                .filter(|territory| wanted(territory))
                .flat_map(|territory| edges(&territory.outline)),
        )
    }

    /// The pairs whose outlines share an edge, by their places in the file, the earlier first.
    pub fn touching(&self) -> BTreeSet<[usize; 2]> {
        let (mut owners, mut pairs) = (BTreeMap::new(), BTreeSet::new());
        for (place, territory) in self.territories.iter().enumerate() {
            for (from, to) in edges(&territory.outline) {
                pairs.extend(owners.insert([from.min(to), from.max(to)], place).map(|other| [other, place]));
            }
        }
        pairs
    }

    /// The pairs of neighbours that do not touch, likewise.
    pub fn routes(&self) -> Vec<[usize; 2]> {
        let later = |one: usize| -> BTreeSet<_> {
            self.neighbours_of(one).into_iter().filter(|&other| other > one).map(|other| [one, other]).collect()
        };
        let touching = self.touching();
        (0..self.territories.len()).flat_map(later).filter(|pair| !touching.contains(pair)).collect()
    }

    pub fn neighbours_of(&self, place: usize) -> Vec<usize> {
        self.territories[place].neighbours.iter().filter_map(|id| self.position_of(id)).collect()
    }

    pub fn lane_between(&self, pair: [usize; 2]) -> Option<&LaneEntry> {
        let ids = pair.map(|place| &self.territories[place].id);
        self.lanes.iter().find(|lane| lane.between.iter().all(|id| ids.contains(&id)))
    }

    pub fn position_of(&self, territory: &str) -> Option<usize> {
        self.territories.iter().position(|entry| entry.id == territory)
    }

    /// # Errors
    /// With the first thing that makes the map unplayable.
    pub fn check(&self) -> Result<Map, Flaw> {
        self.check_from(TerritoryId::FIRST_NUMBERED)
    }

    pub(super) fn check_from(&self, first: TerritoryId) -> Result<Map, Flaw> {
        self.check_entries()?;
        let ids: Vec<_> = first.and_following(self.territories.len()).collect();
        let id_of = |key: &String| self.position_of(key).map(|at| ids[at]).ok_or_else(|| Flaw::UnknownId(key.clone()));
        let territory = |(entry, &id): (&TerritoryEntry, &TerritoryId)| {
            let region = self.regions.iter().position(|region| region.id == entry.region);
            let region = region.ok_or_else(|| Flaw::UnknownId(entry.region.clone()))?;
            let neighbours: super::Area = entry.neighbours.iter().map(id_of).collect::<Result<_, _>>()?;
            Ok(Territory {
                id,
                name: entry.name.clone(),
                region: RegionId::at(region),
                terrain: entry.terrain.unwrap_or(self.regions[region].terrain),
                neighbours: neighbours.iter().collect(),
                is_landing_site: entry.landing_site,
                token: entry.token,
            })
        };
        let territories: Vec<_> = self.territories.iter().zip(&ids).map(territory).collect::<Result<_, _>>()?;
        let matching = |wanted: &dyn Fn(&Territory) -> bool| {
            territories.iter().filter(|territory| wanted(territory)).map(|territory| territory.id).collect()
        };
        let region = |(index, entry): (usize, &RegionEntry)| Region {
            key: entry.id.clone(),
            name: entry.name.clone(),
            terrain: territories
                .iter()
                .find(|one| one.region.index() == index)
                .map_or(entry.terrain, |one| one.terrain),
            bonus: entry.bonus,
            territories: matching(&|territory| territory.region.index() == index),
            label: entry.label,
        };
        let lane = |LaneEntry { between: [one, other], ends, wraps }: &LaneEntry| {
            Ok(Lane { between: [id_of(one)?, id_of(other)?], ends: *ends, wraps: *wraps })
        };
        let map = Map(Arc::new(Parts {
            id: self.id.clone(),
            name: self.name.clone(),
            size: self.size,
            moon: self.moon,
            regions: self.regions.iter().enumerate().map(region).collect(),
            landing_sites: matching(&|territory| territory.is_landing_site),
            lanes: self.lanes.iter().map(lane).collect::<Result<_, _>>()?,
            territories,
        }));
        map.check_ground().map(|()| map)
    }
}

impl TryFrom<MapFile> for Map {
    type Error = Flaw;

    fn try_from(file: MapFile) -> Result<Map, Flaw> {
        file.check()
    }
}

impl From<Map> for MapFile {
    fn from(map: Map) -> MapFile {
        let key = |id: &TerritoryId| id.key().to_owned();
        let region = |region: &Region| RegionEntry {
            id: region.key.clone(),
            name: region.name.clone(),
            terrain: region.terrain,
            bonus: region.bonus,
            label: region.label,
        };
        let territory = |territory: &Territory| TerritoryEntry {
            id: key(&territory.id),
            name: territory.name.clone(),
            region: map[territory.region].key.clone(),
            terrain: Some(territory.terrain),
            token: territory.token,
            landing_site: territory.is_landing_site,
            neighbours: territory.neighbours.iter().map(key).collect(),
            outline: Outline::new(),
        };
        let lane =
            |&Lane { between, ends, wraps }: &Lane| LaneEntry { between: between.each_ref().map(key), ends, wraps };
        MapFile {
            id: map.id().to_owned(),
            name: map.name().to_owned(),
            size: map.size(),
            moon: map.moon(),
            regions: map.0.regions.iter().map(region).collect(),
            territories: map.0.territories.iter().map(territory).collect(),
            lanes: map.lanes().iter().map(lane).collect(),
        }
    }
}
