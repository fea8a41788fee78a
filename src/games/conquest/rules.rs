//! Every figure in which the standard rules differ from the classic ones, apart from their nuclear cards.

use serde::{Deserialize, Serialize};

use super::{COMMANDER_COST, Table, Terrain, YEARS};
use crate::Seat;

/// The extra units for the first place, on a map of the World's size.
const HEAD_START: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rules {
    Classic,
    /// An early turn pays: with extra units, and in the last year with points that cannot be taken back.
    Standard,
}

impl Rules {
    pub fn starting_energy(self) -> u32 {
        match self {
            Rules::Classic => 3,
            Rules::Standard => 8,
        }
    }

    pub fn commander_cost(self) -> u32 {
        match self {
            Rules::Classic => COMMANDER_COST,
            Rules::Standard => 2,
        }
    }

    /// Where neutral garrisons wait. With the Moon among them, a space commander barely pays.
    pub fn guarded_terrains(self) -> &'static [Terrain] {
        match self {
            Rules::Classic => &[Terrain::Sea, Terrain::Moon],
            Rules::Standard => &[Terrain::Sea],
        }
    }
}

impl Table {
    /// The extra units for each place in this year's order, falling evenly from the first to none for the last.
    pub fn head_starts(&self) -> Vec<u32> {
        let places = if self.turn().is_some() { self.turn_order.len() } else { self.survivors().count() } as u32;
        let is_granted = self.settings.rules == Rules::Standard && self.year < YEARS;
        let most = if is_granted { self.map().scaled(HEAD_START) } else { 0 };
        let steps = places.saturating_sub(1).max(1);
        (0..places).rev().map(|behind| (most * behind + steps / 2) / steps).collect()
    }

    /// What a seat's place in this year's order brings, once that is settled.
    pub fn head_start_of(&self, seat: Seat) -> u32 {
        let place = self.turn_order.iter().position(|&other| other == seat);
        place.and_then(|place| self.head_starts().get(place).copied()).unwrap_or(0)
    }
}
