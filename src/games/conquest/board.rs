//! Who has what where.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, IntoDeserializer, MapAccess, Visitor},
    ser::SerializeMap,
};

use super::{Area, Commander, Commanders, Force, Map, RegionId, Sighting, TerritoryId};
use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Owner {
    Neutral,
    #[serde(untagged)]
    Player(Seat),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Holding {
    pub owner: Option<Owner>,
    pub units: u32,
    pub commanders: Commanders,
    pub space_base: bool,
    pub nuked: bool,
}

impl Holding {
    pub fn force(&self) -> Force {
        Force { units: self.units, commanders: self.commanders }
    }

    pub fn pieces(&self) -> u32 {
        self.force().pieces()
    }

    pub fn is_held_by(&self, seat: Seat) -> bool {
        self.owner == Some(Owner::Player(seat))
    }

    pub(super) fn add(&mut self, arrivals: Force) {
        let mut force = self.force();
        force += arrivals;
        Force { units: self.units, commanders: self.commanders } = force;
    }

    /// With neither a piece nor a base left, nobody holds it.
    pub(super) fn remove(&mut self, part: Force) {
        Force { units: self.units, commanders: self.commanders } = self.force() - part;
        self.owner = self.owner.filter(|_| self.pieces() > 0 || self.space_base);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    map: Map,
    holdings: Vec<Holding>,
    /// In a viewer's copy, the territories that look empty only because they cannot be seen.
    fogged: Area,
}

impl Board {
    /// With nothing on it.
    pub fn on(map: Map) -> Board {
        Board { holdings: vec![Holding::default(); map.territory_count()], map, fogged: Area::NOWHERE }
    }

    /// With no map, on the World. There is none if one of the territories is not of the map.
    pub(super) fn with(
        map: Option<Map>,
        sightings: impl IntoIterator<Item = (TerritoryId, Sighting)>,
    ) -> Option<Board> {
        let mut board = map.map_or_else(Board::default, Board::on);
        for (id, sighting) in sightings {
            board.map.contains(id).then(|| board.show(id, sighting))?;
        }
        Some(board)
    }

    pub fn is_fogged(&self, id: TerritoryId) -> bool {
        self.fogged.has(id)
    }

    pub fn sighting(&self, id: TerritoryId) -> Sighting {
        if self.is_fogged(id) { Sighting::Fogged(self[id].owner) } else { Sighting::Clear(self[id]) }
    }

    pub(super) fn show(&mut self, id: TerritoryId, sighting: Sighting) {
        (self[id], self.fogged) = match sighting {
            Sighting::Clear(holding) => (holding, self.fogged - Area::of(id)),
            Sighting::Fogged(owner) => (Holding { owner, ..Holding::default() }, self.fogged | Area::of(id)),
        };
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn holdings(&self) -> impl Iterator<Item = (TerritoryId, &Holding)> + Clone {
        self.map.territories().zip(&self.holdings)
    }

    pub fn held_by(&self, seat: Seat) -> impl Iterator<Item = TerritoryId> + Clone {
        self.holdings().filter(move |(_, holding)| holding.is_held_by(seat)).map(|(id, _)| id)
    }

    pub fn bases_of(&self, seat: Seat) -> impl Iterator<Item = TerritoryId> {
        self.held_by(seat).filter(|&id| self[id].space_base)
    }

    pub fn commanders_of(&self, seat: Seat) -> Commanders {
        self.held_by(seat).map(|id| self[id].commanders).fold(Commanders::default(), Commanders::union)
    }

    /// Where a commander stands, if alive.
    pub fn post_of(&self, seat: Seat, commander: Commander) -> Option<TerritoryId> {
        self.held_by(seat).find(|&id| self[id].commanders.contains(commander))
    }

    pub fn pieces_of(&self, seat: Seat) -> u32 {
        self.held_by(seat).map(|id| self[id].pieces()).sum()
    }

    /// The territories of a region that can be held.
    pub fn habitable(&self, region: RegionId) -> impl Iterator<Item = TerritoryId> {
        self.map[region].territories.iter().copied().filter(|&id| !self[id].nuked)
    }

    pub fn ruler_of(&self, region: RegionId) -> Option<Seat> {
        let mut territories = self.habitable(region);
        let Owner::Player(seat) = self[territories.next()?].owner? else { return None };
        territories.all(|id| self[id].is_held_by(seat)).then_some(seat)
    }

    /// How many of a region's territories a seat holds, and how many there are to hold.
    pub fn progress(&self, region: RegionId, seat: Seat) -> (usize, usize) {
        (self.habitable(region).filter(|&id| self[id].is_held_by(seat)).count(), self.habitable(region).count())
    }

    pub fn region_bonus(&self, seat: Seat) -> u32 {
        self.map
            .regions()
            .filter(|&region| self.ruler_of(region) == Some(seat))
            .map(|region| self.map[region].bonus)
            .sum()
    }

    pub fn income(&self, seat: Seat) -> u32 {
        (self.held_by(seat).count() as u32 / 3).max(3) + self.region_bonus(seat)
    }

    pub fn score(&self, seat: Seat) -> u32 {
        self.held_by(seat).count() as u32 + self.region_bonus(seat)
    }

    /// The neighbours of a territory that could attack it, or be taken from it.
    pub fn foreign_neighbours(&self, id: TerritoryId) -> impl Iterator<Item = TerritoryId> {
        self.map[id]
            .neighbours
            .iter()
            .copied()
            .filter(move |&other| !self[other].nuked && self[other].owner != self[id].owner)
    }

    pub fn is_frontier(&self, id: TerritoryId) -> bool {
        self.foreign_neighbours(id).next().is_some()
    }
}

/// Every territory that can be reached from `start` by `steps`, `start` first.
pub fn reachable<Next>(start: TerritoryId, steps: impl Fn(TerritoryId) -> Next) -> Vec<TerritoryId>
where
    Next: Iterator<Item = TerritoryId>,
{
    let (mut found, mut known) = (vec![start], Area::of(start));
    let mut visited = 0;
    while let Some(&at) = found.get(visited) {
        for next in steps(at) {
            if !known.has(next) {
                found.push(next);
                known = known | Area::of(next);
            }
        }
        visited += 1;
    }
    found
}

impl Default for Board {
    fn default() -> Self {
        Board::on(Map::world().clone())
    }
}

impl Index<TerritoryId> for Board {
    type Output = Holding;

    fn index(&self, id: TerritoryId) -> &Holding {
        &self.holdings[id.index()]
    }
}

impl IndexMut<TerritoryId> for Board {
    fn index_mut(&mut self, id: TerritoryId) -> &mut Holding {
        &mut self.holdings[id.index()]
    }
}

/// Each holding under its territory's id, after the map under this key unless that is the World.
const MAP_KEY: &str = "map";

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut entries = serializer.serialize_map(None)?;
        if !self.map.is_world() {
            entries.serialize_entry(MAP_KEY, &self.map)?;
        }
        self.map.territories().try_for_each(|id| entries.serialize_entry(&id, &self.sighting(id)))?;
        entries.end()
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(BoardVisitor)
    }
}

struct BoardVisitor;

impl<'de> Visitor<'de> for BoardVisitor {
    type Value = Board;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("holdings by territory")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Board, A::Error> {
        let (mut map, mut holdings) = (None, Vec::new());
        while let Some(key) = entries.next_key::<String>()? {
            match key.as_str() {
                MAP_KEY => map = entries.next_value()?,
                key => holdings.push((TerritoryId::deserialize(key.into_deserializer())?, entries.next_value()?)),
            }
        }
        Board::with(map, holdings).ok_or_else(|| de::Error::custom("a territory is not of this map"))
    }
}
