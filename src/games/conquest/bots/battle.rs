//! Whole battles, solved once and looked up.

use std::sync::OnceLock;

use crate::conquest::{Commanders, Force, Holding, dice::Pool, map::Crossing, odds};

/// Larger battles are scaled down to this many pieces a side.
const LARGEST: usize = 62;
const ROW: usize = LARGEST + 2;

/// How many of each side's dice are d8s.
#[derive(Clone, Copy)]
pub struct Arms {
    attacker: u32,
    defender: u32,
}

/// A battle fought to the end.
#[derive(Clone, Copy, Default)]
pub struct Forecast {
    pub chance: f32,
    /// The attackers left, averaged over wins and defeats alike.
    attackers: f32,
    defenders: f32,
}

impl Arms {
    pub fn of(commanders: Commanders, crossing: Crossing, target: &Holding) -> Arms {
        Arms::against(commanders, crossing, target.commanders, target.space_base)
    }

    pub fn against(commanders: Commanders, crossing: Crossing, guards: Commanders, base: bool) -> Arms {
        Arms {
            attacker: Pool::storming(Force { units: 3, commanders }, crossing).eights,
            defender: Pool::defending(Force { units: 2, commanders: guards }, base).eights,
        }
    }

    /// Exact for whole numbers of pieces, if those who bring a d8 die last, and interpolated between them.
    pub fn forecast(self, attackers: f32, defenders: f32) -> Forecast {
        static SOLVED: [OnceLock<Vec<Forecast>>; 12] = [const { OnceLock::new() }; 12];
        let solved = SOLVED[(self.attacker * 3 + self.defender) as usize].get_or_init(|| self.solve());
        let scale = (attackers.max(defenders) / LARGEST as f32).max(1.0);
        let (attackers, defenders) = (attackers.max(0.0) / scale, defenders.max(0.0) / scale);
        let (row, column) = (attackers as usize, defenders as usize);
        let (down, across) = (attackers - row as f32, defenders - column as f32);
        let at = row * ROW + column;
        let mut blend = Forecast::default();
        blend.add(solved[at], (1.0 - down) * (1.0 - across));
        blend.add(solved[at + 1], (1.0 - down) * across);
        blend.add(solved[at + ROW], down * (1.0 - across));
        blend.add(solved[at + ROW + 1], down * across);
        Forecast { attackers: blend.attackers * scale, defenders: blend.defenders * scale, ..blend }
    }

    fn solve(self) -> Vec<Forecast> {
        let pool = |pieces: usize, most: u32, eights: u32| {
            let count = most.min(pieces as u32);
            Pool { count, eights: eights.min(count) }
        };
        let mut solved = vec![Forecast::default(); ROW * ROW];
        for (attackers, defenders) in (0..ROW * ROW).map(|at| (at / ROW, at % ROW)) {
            let mut forecast = Forecast::default();
            if attackers == 0 || defenders == 0 {
                let chance = f32::from(attackers > 0);
                forecast = Forecast { chance, attackers: attackers as f32, defenders: defenders as f32 };
            } else {
                let (attack, defence) = (pool(attackers, 3, self.attacker), pool(defenders, 2, self.defender));
                let counts = odds::outcomes(attack, defence);
                let at_stake = attack.count.min(defence.count) as usize;
                for (lost, &count) in counts.iter().enumerate().take(at_stake + 1) {
                    let next = solved[(attackers - lost) * ROW + defenders - (at_stake - lost)];
                    forecast.add(next, count as f32 / counts.iter().sum::<u32>() as f32);
                }
            }
            solved[attackers * ROW + defenders] = forecast;
        }
        solved
    }
}

impl Forecast {
    /// The attackers left, on average, after a win.
    pub fn victors(self) -> f32 {
        (self.attackers / self.chance.max(f32::EPSILON)).max(1.0)
    }

    /// The defenders left, on average, after a defeat.
    pub fn holdouts(self) -> f32 {
        (self.defenders / (1.0 - self.chance).max(f32::EPSILON)).max(1.0)
    }

    pub fn losses(self, attackers: f32) -> f32 {
        attackers - self.attackers
    }

    fn add(&mut self, other: Forecast, weight: f32) {
        self.chance += weight * other.chance;
        self.attackers += weight * other.attackers;
        self.defenders += weight * other.defenders;
    }
}
