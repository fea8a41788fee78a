//! A small neural network, which rates each player by their own measures and by those of the others.

use std::array;

use super::{
    super::atlas::larger,
    survey::{MEASURES, Measures},
};

/// Five years under each of the two rules.
const PERIODS: usize = 10;
const FIRST: usize = 32;
const SECOND: usize = 16;

/// Where each matrix begins among the weights. A matrix has a row for each input.
const FIRST_LAYER: usize = 0;
const OWN: usize = FIRST_LAYER + MEASURES * FIRST;
const OTHERS: usize = OWN + FIRST * SECOND;
const BIASES: usize = OTHERS + FIRST * SECOND;
const VERDICT: usize = BIASES + PERIODS * SECOND;
/// Straight from the measures to the rating, for each period.
const DIRECT: usize = VERDICT + PERIODS * SECOND;
pub const WEIGHTS: usize = DIRECT + PERIODS * MEASURES;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Network(pub Vec<f32>);

/// One player's way through the network.
pub struct Pass {
    first: [f32; FIRST],
    others: [f32; FIRST],
    second: [f32; SECOND],
    /// The logarithm of the player's odds of winning, plus a number that is the same for all.
    pub rating: f32,
}

impl Network {
    pub fn rate(&self, period: usize, players: &[Measures]) -> Vec<Pass> {
        let begin = |measures: &Measures| Pass {
            first: rectified(self.product(FIRST_LAYER, measures, [0.0; FIRST])),
            others: [0.0; FIRST],
            second: [0.0; SECOND],
            rating: dot(measures, &self.0[DIRECT + period * MEASURES..]),
        };
        let mut passes: Vec<_> = players.iter().map(begin).collect();
        let (total, share) = (sum(passes.iter().map(|pass| pass.first)), share_of_each_other(players.len()));
        let biases = array::from_fn(|unit| self.0[BIASES + period * SECOND + unit]);
        for pass in &mut passes {
            pass.others = array::from_fn(|unit| share * (total[unit] - pass.first[unit]));
            pass.second = rectified(self.product(OTHERS, &pass.others, self.product(OWN, &pass.first, biases)));
            pass.rating += dot(&pass.second, &self.0[VERDICT + period * SECOND..]);
        }
        passes
    }

    /// Adds to `slopes` how a loss changes with each weight, given how it changes with each rating.
    pub fn blame(&self, period: usize, players: &[Measures], passes: &[Pass], errors: &[f32], slopes: &mut [f32]) {
        let verdict = &self.0[VERDICT + period * SECOND..];
        let mut blames = Vec::with_capacity(players.len());
        for ((measures, pass), &error) in players.iter().zip(passes).zip(errors) {
            let second: [f32; SECOND] =
                array::from_fn(|unit| f32::from(pass.second[unit] > 0.0) * error * verdict[unit]);
            add_outer(&mut slopes[DIRECT + period * MEASURES..], &[error], measures);
            add_outer(&mut slopes[VERDICT + period * SECOND..], &[error], &pass.second);
            add_outer(&mut slopes[BIASES + period * SECOND..], &[1.0], &second);
            add_outer(&mut slopes[OWN..], &pass.first, &second);
            add_outer(&mut slopes[OTHERS..], &pass.others, &second);
            let back =
                |matrix: usize| array::from_fn::<_, FIRST, _>(|unit| dot(&second, &self.0[matrix + unit * SECOND..]));
            blames.push((back(OWN), back(OTHERS)));
        }
        let (total, share) = (sum(blames.iter().map(|&(_, as_other)| as_other)), share_of_each_other(players.len()));
        for ((measures, pass), (own, as_other)) in players.iter().zip(passes).zip(blames) {
            let first: [f32; FIRST] = array::from_fn(|unit| {
                f32::from(pass.first[unit] > 0.0) * (own[unit] + share * (total[unit] - as_other[unit]))
            });
            add_outer(&mut slopes[FIRST_LAYER..], measures, &first);
        }
    }

    fn product<const N: usize>(&self, matrix: usize, inputs: &[f32], mut sums: [f32; N]) -> [f32; N] {
        for (input, row) in inputs.iter().zip(self.0[matrix..].as_chunks::<N>().0) {
            sums = array::from_fn(|unit| sums[unit] + input * row[unit]);
        }
        sums
    }
}

fn share_of_each_other(players: usize) -> f32 {
    1.0 / players.saturating_sub(1).max(1) as f32
}

fn rectified<const N: usize>(sums: [f32; N]) -> [f32; N] {
    sums.map(|sum| larger(sum, 0.0))
}

fn sum<const N: usize>(rows: impl Iterator<Item = [f32; N]>) -> [f32; N] {
    rows.fold([0.0; N], |sums, row| array::from_fn(|unit| sums[unit] + row[unit]))
}

/// In eight running sums, which the processor keeps at once.
fn dot(figures: &[f32], weights: &[f32]) -> f32 {
    let eights = figures.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0);
    sum::<8>(eights.map(|(figures, weights)| array::from_fn(|lane| figures[lane] * weights[lane]))).iter().sum()
}

fn add_outer<const N: usize>(matrix: &mut [f32], inputs: &[f32], outputs: &[f32; N]) {
    for (input, row) in inputs.iter().zip(matrix.as_chunks_mut::<N>().0) {
        *row = array::from_fn(|unit| row[unit] + input * outputs[unit]);
    }
}
