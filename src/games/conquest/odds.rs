//! Exact chances, by enumeration.

use std::{cmp::Reverse, sync::OnceLock};

use super::{
    Board, Force, Holding, Map, TerritoryId,
    dice::{Die, Losses, Pool},
    map::Crossing,
};

/// How many of a roll's equally likely outcomes cost the attacker 0, 1 and 2 pieces.
pub fn outcomes(attacker: Pool, defender: Pool) -> [u32; 3] {
    static COUNTED: [OnceLock<[u32; 3]>; 256] = [const { OnceLock::new() }; 256];
    let slot = |pool: Pool| (pool.count * 4 + pool.eights) as usize;
    *COUNTED[slot(attacker) * 16 + slot(defender)].get_or_init(|| {
        let mut counts = [0; 3];
        let defences = every_roll(defender);
        for attack in every_roll(attacker) {
            for defence in &defences {
                counts[Losses::of(&attack, defence).attacker as usize] += 1;
            }
        }
        counts
    })
}

fn every_roll(pool: Pool) -> Vec<Vec<Die>> {
    pool.sides().fold(vec![Vec::new()], |rolls, sides| {
        let extend = |dice: &Vec<Die>, roll| {
            let mut dice = [dice.as_slice(), &[Die { sides, roll }]].concat();
            dice.sort_by_key(|die| Reverse(die.roll));
            dice
        };
        rolls.iter().flat_map(|dice| (1..=sides).map(move |roll| extend(dice, roll))).collect()
    })
}

#[deprecated = "answers only for the World: use `Board::chance_to_take`"]
pub fn conquest_chance(force: Force, from: TerritoryId, to: TerritoryId, target: &Holding) -> f64 {
    let sizes = force.pieces() as usize + 1;
    battle(force, Map::world().crossing(from, to), target, &vec![1.0; sizes])[sizes - 1]
}

impl Board {
    /// The chance that `force` takes every territory of a route after the first, if it rolls to the end and all but one
    /// of its survivors go on from each.
    pub fn chance_to_take(&self, force: Force, route: &[TerritoryId]) -> f64 {
        let mut chances = vec![1.0; force.pieces() as usize + 1];
        for (leg, &[from, to]) in route.array_windows().rev().enumerate() {
            if leg > 0 {
                chances.rotate_right(1);
            }
            chances = battle(force, self.map().crossing(from, to), &self[to], &chances);
        }
        chances[force.pieces() as usize]
    }
}

/// For each number of the force's pieces, the chance of winning and then of `afterwards`, which is by survivors.
fn battle(force: Force, crossing: Crossing, target: &Holding, afterwards: &[f64]) -> Vec<f64> {
    let vital = crossing.escort().filter(|&commander| force.commanders.contains(commander));
    let defenders = target.pieces() as usize;
    let defences: Vec<_> =
        (0..=target.pieces()).map(|left| Pool::defending(target.force().strongest(left), target.space_base)).collect();

    // Pieces die in a fixed order, so the number left on each side is the whole state of a battle.
    let mut chance = vec![vec![0.0; defenders + 1]; afterwards.len()];
    for attackers in 1..chance.len() {
        let survivors = force.strongest(attackers as u32);
        if vital.is_some_and(|commander| !survivors.commanders.contains(commander)) {
            continue;
        }
        let attack = Pool::storming(survivors, crossing);
        chance[attackers][0] = afterwards[attackers];
        for (left, &defence) in defences.iter().enumerate().skip(1) {
            let counts = outcomes(attack, defence);
            let at_stake = attack.count.min(defence.count) as usize;
            let weighted = |lost: usize| f64::from(counts[lost]) * chance[attackers - lost][left - (at_stake - lost)];
            chance[attackers][left] = (0..=at_stake).map(weighted).sum::<f64>() / f64::from(counts.iter().sum::<u32>());
        }
    }
    chance.into_iter().map(|by_defenders| by_defenders[defenders]).collect()
}
