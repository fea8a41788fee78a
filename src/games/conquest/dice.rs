//! One roll of a battle.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Commander, Force, Map, Terrain, TerritoryId, map::Crossing};
use crate::Chance;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Die {
    pub sides: u8,
    pub roll: u8,
}

/// The dice that one side rolls: `count` in all, of which `eights` are d8s and the rest d6s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pool {
    pub count: u32,
    pub eights: u32,
}

impl Pool {
    #[deprecated = "answers only for the World: use `storming`"]
    pub fn attacking(force: Force, from: TerritoryId, to: TerritoryId) -> Pool {
        Pool::storming(force, Map::world().crossing(from, to))
    }

    pub fn storming(force: Force, crossing: Crossing) -> Pool {
        let leads = |commander: &Commander| match commander {
            Commander::Land => crossing.touches(Terrain::Land),
            Commander::Naval => crossing.touches(Terrain::Sea),
            Commander::Space => crossing.touches(Terrain::Moon),
            Commander::Nuclear => true,
            Commander::Diplomat => false,
        };
        let count = force.pieces().min(3);
        Pool { count, eights: count.min(force.commanders.iter().filter(leads).count() as u32) }
    }

    pub fn defending(force: Force, has_base: bool) -> Pool {
        let count = force.pieces().min(2);
        Pool { count, eights: if has_base { count } else { count.min(force.commanders.count()) } }
    }

    /// The d8s first.
    pub fn sides(self) -> impl Iterator<Item = u8> {
        (0..self.count).map(move |die| if die < self.eights { 8 } else { 6 })
    }

    /// Highest first.
    pub fn roll(self, chance: &mut Chance) -> Vec<Die> {
        let mut dice: Vec<_> = self.sides().map(|sides| Die { sides, roll: chance.roll(sides) }).collect();
        dice.sort_by_key(|die| Reverse(die.roll));
        dice
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    pub attacker: u32,
    pub defender: u32,
}

impl Losses {
    /// Both sides' dice come highest first.
    pub fn of(attacker: &[Die], defender: &[Die]) -> Losses {
        let pairs = attacker.iter().zip(defender);
        let won = pairs.clone().filter(|(attack, defence)| attack.roll > defence.roll).count() as u32;
        Losses { attacker: pairs.len() as u32 - won, defender: won }
    }
}
