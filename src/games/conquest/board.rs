//! Who has what where.

use std::{
    collections::BTreeMap,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Commander, Commanders, Force, RegionId, TerritoryId, map::TERRITORY_COUNT};
use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
pub struct Board([Holding; TERRITORY_COUNT]);

impl Board {
    pub fn held_by(&self, seat: Seat) -> impl Iterator<Item = TerritoryId> + Clone {
        TerritoryId::all().filter(move |&id| self[id].is_held_by(seat))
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
        region.territories().iter().copied().filter(|&id| !self[id].nuked)
    }

    pub fn ruler_of(&self, region: RegionId) -> Option<Seat> {
        let mut territories = self.habitable(region);
        let Owner::Player(seat) = self[territories.next()?].owner? else { return None };
        territories.all(|id| self[id].is_held_by(seat)).then_some(seat)
    }

    pub fn region_bonus(&self, seat: Seat) -> u32 {
        RegionId::all().filter(|&region| self.ruler_of(region) == Some(seat)).map(RegionId::bonus).sum()
    }

    pub fn income(&self, seat: Seat) -> u32 {
        (self.held_by(seat).count() as u32 / 3).max(3) + self.region_bonus(seat)
    }

    pub fn score(&self, seat: Seat) -> u32 {
        self.held_by(seat).count() as u32 + self.region_bonus(seat)
    }

    /// The neighbours of a territory that could attack it, or be taken from it.
    pub fn foreign_neighbours(&self, id: TerritoryId) -> impl Iterator<Item = TerritoryId> {
        id.neighbours().iter().copied().filter(move |&other| !self[other].nuked && self[other].owner != self[id].owner)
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
    let mut found = vec![start];
    let mut visited = 0;
    while let Some(&at) = found.get(visited) {
        for next in steps(at) {
            if !found.contains(&next) {
                found.push(next);
            }
        }
        visited += 1;
    }
    found
}

impl Default for Board {
    fn default() -> Self {
        Board([Holding::default(); TERRITORY_COUNT])
    }
}

impl Index<TerritoryId> for Board {
    type Output = Holding;

    fn index(&self, id: TerritoryId) -> &Holding {
        &self.0[id.index()]
    }
}

impl IndexMut<TerritoryId> for Board {
    fn index_mut(&mut self, id: TerritoryId) -> &mut Holding {
        &mut self.0[id.index()]
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(TerritoryId::all().zip(&self.0))
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut board = Board::default();
        for (id, holding) in BTreeMap::<TerritoryId, Holding>::deserialize(deserializer)? {
            board[id] = holding;
        }
        Ok(board)
    }
}
