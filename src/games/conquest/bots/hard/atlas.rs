//! The map as a search reads it: in sets of territories, and in lists of their indices.

use std::array;

use crate::conquest::{Area, Board, RegionId, Terrain, TerritoryId};

/// A territory's place in its map's order. Every one fits, so an array over all of them needs no check of its bounds.
pub type Index = u8;
pub type ByIndex<T> = [T; 1 << Index::BITS];

pub struct Atlas {
    neighbours: Vec<Area>,
    pub moon: Area,
    pub landing_sites: Area,
    pub grounds: Vec<Ground>,
    /// Like every list of indices here, it leaves out what is nuked.
    pub landings: Vec<Index>,
    pub regions: Vec<Region>,
}

pub struct Ground {
    pub terrain: Terrain,
    pub borders: Vec<Index>,
    /// The same in fours, filled up with an index that no territory has.
    fours: Vec<[Index; 4]>,
}

impl Ground {
    pub fn strongest_next_door(&self, forces: &ByIndex<f32>) -> f32 {
        let strongest = |four: &[Index; 4]| {
            let [first, second, third, fourth] = four.map(|index| forces[usize::from(index)]);
            larger(larger(first, second), larger(third, fourth))
        };
        self.fours.iter().map(strongest).fold(0.0, larger)
    }
}

/// `f32::max` without its care for NaN, which makes it several instructions.
pub fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

pub struct Region {
    pub territories: Vec<Index>,
    pub size: f32,
    pub bonus: f32,
    pub terrain: Terrain,
}

impl Atlas {
    pub fn of(board: &Board) -> Atlas {
        let map = board.map();
        let area = |ids: &[TerritoryId]| ids.iter().copied().collect::<Area>();
        let indices = |ids: &[TerritoryId]| -> Vec<_> {
            area(ids).iter().filter(|&id| !board[id].nuked).map(|id| id.index() as Index).collect()
        };
        let ground = |id: TerritoryId| {
            let borders = if board[id].nuked { Vec::new() } else { indices(&map[id].neighbours) };
            let four = |some: &[Index]| array::from_fn(|place| some.get(place).copied().unwrap_or(Index::MAX));
            Ground { terrain: map[id].terrain, fours: borders.chunks(4).map(four).collect(), borders }
        };
        let region = |id: RegionId| {
            let territories = indices(&map[id].territories);
            // One that is all nuked is never whole.
            Region {
                size: territories.len().max(1) as f32,
                territories,
                bonus: map[id].bonus as f32,
                terrain: map[id].terrain,
            }
        };
        Atlas {
            neighbours: map.territories().map(|id| area(&map[id].neighbours)).collect(),
            moon: map.of(Terrain::Moon).collect(),
            landing_sites: area(map.landing_sites()),
            grounds: map.territories().map(ground).collect(),
            landings: indices(map.landing_sites()),
            regions: map.regions().map(region).collect(),
        }
    }

    /// Where a force in `id` can attack, given the commanders.
    pub fn reach(&self, id: TerritoryId, bases: Area) -> Area {
        let neighbours = self.neighbours[id.index()];
        if bases.has(id) { neighbours | self.landing_sites } else { neighbours }
    }

    /// [`Atlas::reach`] in indices.
    pub fn targets(&self, index: Index, has_base: bool) -> impl Iterator<Item = Index> {
        let by_rocket = if has_base { &self.landings[..] } else { &[] };
        self.grounds[usize::from(index)].borders.iter().chain(by_rocket).copied()
    }
}
