//! Fits the model behind `win_chances` to bots' games, and checks it against others.

use std::{fmt, ops::Range};

use super::chances::{self, FEATURES, Features, Model};
use crate::{
    Game, Level, Seed,
    conquest::{Conquest, TurnOrder, arena},
    room::Refusal,
};

const SWEEPS: u32 = 40;
/// Keeps a weight near 0 when the games say little about it.
const SHRINKAGE: f64 = 5.0;
/// About one position in this many is kept, since neighbours are nearly alike.
const THINNING: u32 = 8;

/// A position, and who went on to win from it.
pub struct Sample {
    period: usize,
    contenders: Vec<Features>,
    winner: usize,
}

/// For each tenth of the scale: the estimates that fell in it, their sum, and how many came true.
#[derive(Clone, Debug, Default)]
pub struct Calibration([(u32, f64, u32); 10]);

/// Positions from a game on each seed, with 2 to 5 seats, either turn order, and bots drawn from `levels`.
///
/// # Errors
/// If the rules refuse a game.
pub fn sample(seeds: Range<u64>, levels: &[Level]) -> Result<Vec<Sample>, Refusal<Conquest>> {
    let mut samples = Vec::new();
    for seed in seeds {
        let mut draws = Seed::chosen(seed).chance("sample");
        let bots: Vec<_> = (0..draws.between(2, 5)).filter_map(|_| draws.pick(levels.iter().copied())).collect();
        let turn_order = if draws.one_in(3) { TurnOrder::Choose } else { TurnOrder::HighestFirst };
        let mut tables = Vec::new();
        let report = arena::run(bots.len(), turn_order, seed, |view, seat, chance| {
            if view.table.year > 0 && draws.one_in(THINNING) {
                tables.push(view.table.clone());
            }
            Some(Conquest::bot_move(view, seat, bots[seat], chance))
        })?;
        samples.extend(tables.iter().filter_map(|table| {
            Some(Sample {
                period: chances::period(table),
                contenders: table.contenders().map(|seat| chances::features(table, seat)).collect(),
                winner: table.contenders().position(|seat| report.winners.contains(&seat))?,
            })
        }));
    }
    Ok(samples)
}

/// Maximum likelihood, by Newton's method on one weight at a time.
pub fn fit(samples: &[Sample]) -> Model {
    let mut model = Model::default();
    for (period, weights) in model.0.iter_mut().enumerate() {
        let samples: Vec<_> = samples.iter().filter(|sample| sample.period == period).collect();
        for feature in (0..SWEEPS).flat_map(|_| 0..FEATURES) {
            let (mut slope, mut curvature) = (-SHRINKAGE * weights[feature], SHRINKAGE);
            for Sample { contenders, winner, .. } in &samples {
                let shares = chances::shares(weights, contenders);
                let values = || contenders.iter().map(|features| features[feature]).zip(&shares);
                let mean: f64 = values().map(|(value, share)| value * share).sum();
                slope += contenders[*winner][feature] - mean;
                curvature += values().map(|(value, share)| (value - mean).powi(2) * share).sum::<f64>();
            }
            weights[feature] += (slope / curvature).clamp(-0.2, 0.2);
        }
        *weights = weights.map(|weight| (weight * 1e4).round() / 1e4);
    }
    model
}

impl Calibration {
    pub fn of(model: &Model, samples: &[Sample]) -> Calibration {
        let mut calibration = Calibration::default();
        for sample in samples {
            for (contender, share) in
                chances::shares(&model.0[sample.period], &sample.contenders).into_iter().enumerate()
            {
                let (count, expected, won) = &mut calibration.0[((share * 10.0) as usize).min(9)];
                *count += 1;
                *expected += share;
                *won += u32::from(contender == sample.winner);
            }
        }
        calibration
    }

    /// The mean gap between an estimate and how often such estimates came true.
    pub fn error(&self) -> f64 {
        let gaps: f64 = self.0.iter().map(|&(_, expected, won)| (expected - f64::from(won)).abs()).sum();
        gaps / f64::from(self.0.iter().map(|&(count, ..)| count).sum::<u32>().max(1))
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for &(count, expected, won) in self.0.iter().filter(|&&(count, ..)| count > 0) {
            let [expected, won] = [expected, won.into()].map(|total| 100.0 * total / f64::from(count));
            writeln!(f, "said {expected:>5.1}%  won {won:>5.1}%  of {count}")?;
        }
        write!(f, "mean gap {:.1} points", 100.0 * self.error())
    }
}
