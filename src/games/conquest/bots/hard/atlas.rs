//! The map as sets of territories, which the search can combine in an instruction or two.

use std::{
    ops::{BitAnd, BitOr, Sub},
    sync::LazyLock,
};

use crate::conquest::{RegionId, Terrain, TerritoryId, map::TERRITORY_COUNT};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Area(u128);

pub struct Atlas {
    neighbours: [Area; TERRITORY_COUNT],
    pub regions: Vec<(RegionId, Area)>,
    pub sea: Area,
    pub moon: Area,
    pub landing_sites: Area,
}

pub static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    let area = |ids: &[TerritoryId]| ids.iter().copied().collect();
    Atlas {
        neighbours: std::array::from_fn(|index| area(TerritoryId::at(index).neighbours())),
        regions: RegionId::all().map(|region| (region, area(region.territories()))).collect(),
        sea: TerritoryId::of(Terrain::Sea).collect(),
        moon: TerritoryId::of(Terrain::Moon).collect(),
        landing_sites: area(TerritoryId::landing_sites()),
    }
});

impl Atlas {
    pub fn neighbours(&self, id: TerritoryId) -> Area {
        self.neighbours[id.index()]
    }

    /// Where a force in `id` can attack, given the commanders.
    pub fn reach(&self, id: TerritoryId, bases: Area) -> Area {
        if bases.has(id) { self.neighbours(id) | self.landing_sites } else { self.neighbours(id) }
    }
}

impl Area {
    pub const NOWHERE: Area = Area(0);

    pub fn of(id: TerritoryId) -> Area {
        Area(1 << id.index())
    }

    pub fn matching(test: impl Fn(TerritoryId) -> bool) -> Area {
        TerritoryId::all().filter(|&id| test(id)).collect()
    }

    pub fn has(self, id: TerritoryId) -> bool {
        self.0 >> id.index() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    pub fn pop(&mut self) -> Option<TerritoryId> {
        if self.0 == 0 {
            return None;
        }
        let first = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(TerritoryId::at(first as usize))
    }

    pub fn iter(mut self) -> impl Iterator<Item = TerritoryId> {
        std::iter::from_fn(move || self.pop())
    }
}

impl FromIterator<TerritoryId> for Area {
    fn from_iter<I: IntoIterator<Item = TerritoryId>>(ids: I) -> Area {
        ids.into_iter().fold(Area::NOWHERE, |area, id| area | Area::of(id))
    }
}

impl BitOr for Area {
    type Output = Area;

    fn bitor(self, other: Area) -> Area {
        Area(self.0 | other.0)
    }
}

impl BitAnd for Area {
    type Output = Area;

    fn bitand(self, other: Area) -> Area {
        Area(self.0 & other.0)
    }
}

impl Sub for Area {
    type Output = Area;

    fn sub(self, other: Area) -> Area {
        Area(self.0 & !other.0)
    }
}
