//! Tunes hard's weights by self-play, with an evolution strategy.
//!
//! Each trial jiggles every weight at once. The jiggled bot and its mirror image, jiggled the other way,
//! play one deal twice, swapping seats, and the weights drift towards whichever did better.

use serde_json::Value;

use super::{
    Conquest, Move, Rules, TurnOrder, View, YEARS,
    arena::{self, Report, Terms},
    bots::{self, Situation, hard},
};
use crate::{Chance, Level, Seat, Seed, room::Refusal};

pub use super::bots::hard::{
    Effort, Weights,
    judge::{Network, learning},
};

/// Each weight is multiplied or divided by e to this power, so none changes sign.
const JIGGLE: f64 = 0.3;
/// The lead, in points, that counts as most of a win. A margin says far more than a bare result.
const CLEAR_LEAD: f64 = 20.0;

#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// Of two games each, on a seed of their own.
    pub trials: u32,
    pub first_seed: u64,
    /// How far one trial can move a weight's logarithm. It falls to a third of this by the end.
    pub step: f64,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("a game could not be played: {0:?}")]
    Game(Refusal<Conquest>),
    #[error("the weights are not all numbers: {0}")]
    Weights(#[from] serde_json::Error),
}

/// Hard's move with other weights or another effort.
pub fn hard_move(view: &View, seat: Seat, weights: &Weights, effort: Effort, chance: &mut Chance) -> Option<Move> {
    hard::choose(&Situation::new(&bots::guess(view, seat), seat), weights, effort, chance).map(Move::from)
}

/// `progress` is shown the number of trials done and the weights so far.
///
/// # Errors
/// If the rules refuse a game, or a weight overflows.
pub fn tune(start: &Weights, schedule: Schedule, mut progress: impl FnMut(u32, &Weights)) -> Result<Weights, Failure> {
    let mut weights = start.clone();
    for trial in 0..schedule.trials {
        let seed = schedule.first_seed.wrapping_add(trial.into());
        let [one, other] = [scaled(&weights, seed, JIGGLE)?, scaled(&weights, seed, -JIGGLE)?];
        let advantage = (duel([&one, &other], seed)? - duel([&other, &one], seed)?) / 2.0;
        let step = schedule.step * (1.0 - 2.0 / 3.0 * f64::from(trial) / f64::from(schedule.trials));
        weights = scaled(&weights, seed, step * advantage)?;
        progress(trial + 1, &weights);
    }
    Ok(weights)
}

/// Every weight multiplied by e to the power of plus or minus `amount`, with signs that follow from the seed.
fn scaled(weights: &Weights, seed: u64, amount: f64) -> Result<Weights, serde_json::Error> {
    let mut signs = Seed::chosen(seed).chance("tuner");
    mapped(weights, |weight| weight * if signs.one_in(2) { amount } else { -amount }.exp())
}

/// How much better the first does than the second. Two mediums fill the table, to keep the lesson general.
fn duel(rivals: [&Weights; 2], seed: u64) -> Result<f64, Failure> {
    let seats = [seed % 4, (seed + 2) % 4].map(|seat| Seat(seat as u16));
    let report = arena::run(4, TurnOrder::HighestFirst, seed, |view, seat, chance| {
        match seats.iter().position(|&own| own == seat) {
            Some(rival) => hard_move(view, seat, rivals[rival], Effort::TUNING, chance),
            None => bots::choose(&Situation::new(view, seat), Level::Medium, chance).map(Move::from),
        }
    });
    let report = report.map_err(Failure::Game)?;
    Ok(success(&report, seats[0]) - success(&report, seats[1]))
}

/// From -1 to 1, by the lead over the best of the others.
fn success(report: &Report, seat: Seat) -> f64 {
    let others = Seat::all(report.scores.len()).filter(|&other| other != seat);
    let best = others.map(|other| report.scores[other]).max().unwrap_or(0);
    ((f64::from(report.scores[seat]) - f64::from(best)) / CLEAR_LEAD).tanh()
}

/// A longer tuning, in which several seats learn at once beside hard bots.
#[derive(Clone, Debug)]
pub struct Course {
    pub rules: Rules,
    /// Of the four seats.
    pub learners: u64,
    /// Each trial multiplies or divides each weight by e to this power.
    pub jiggle: f64,
}

/// Answers with the average of the weights over the second half of the trials, which is steadier than their last.
///
/// # Errors
/// If the rules refuse a game, or a weight overflows.
pub fn train(
    start: &Weights,
    course: &Course,
    schedule: Schedule,
    mut progress: impl FnMut(u32, &Weights),
) -> Result<Weights, Failure> {
    let (mut logarithms, mut totals) = (Vec::new(), Vec::new());
    mapped(start, |weight| {
        logarithms.push(weight.ln());
        totals.push(0.0);
        weight
    })?;
    let from_logarithms =
        |logarithms: &mut dyn Iterator<Item = f64>| mapped(start, |_| logarithms.next().unwrap_or(0.0).exp());
    let averaged = schedule.trials.div_ceil(2);
    for trial in 0..schedule.trials {
        let seed = schedule.first_seed.wrapping_add(trial.into());
        let mut draws = Seed::chosen(seed).chance("tuner");
        let mut signs = || logarithms.iter().map(|_| if draws.one_in(2) { 1.0 } else { -1.0 }).collect::<Vec<f64>>();
        let learners: Vec<_> = (0..course.learners).map(|nth| (Seat(((seed + nth) % 4) as u16), signs())).collect();
        let mut reports = Vec::new();
        for jiggle in [course.jiggle, -course.jiggle] {
            let mut table = vec![Weights::of_hard(course.rules).clone(); 4];
            for (seat, signs) in &learners {
                table[*seat] =
                    from_logarithms(&mut logarithms.iter().zip(signs).map(|(weight, sign)| weight + jiggle * sign))?;
            }
            let terms = Terms { rules: course.rules, ..Terms::default() };
            let choose =
                |view: &View, seat, chance: &mut Chance| hard_move(view, seat, &table[seat], Effort::TUNING, chance);
            reports.push(arena::run_under(&terms, 4, TurnOrder::HighestFirst, seed, choose).map_err(Failure::Game)?);
        }
        let step = schedule.step * (1.0 - 2.0 / 3.0 * f64::from(trial) / f64::from(schedule.trials));
        for (seat, signs) in learners {
            let advantage = (success(&reports[0], seat) - success(&reports[1], seat)) / 2.0;
            logarithms.iter_mut().zip(signs).for_each(|(weight, sign)| *weight += step * advantage * sign);
        }
        if schedule.trials - trial <= averaged {
            totals.iter_mut().zip(&logarithms).for_each(|(total, weight)| *total += weight / f64::from(averaged));
        }
        progress(trial + 1, &from_logarithms(&mut logarithms.iter().copied())?);
    }
    Ok(from_logarithms(&mut totals.into_iter())?)
}

/// A game for the judge to learn from: two experts and two hard bots, under the rules that the seed picks. Their weights
/// are jiggled afresh each year, so that it also sees what follows from worse moves.
///
/// # Errors
/// If the rules refuse the game, or a weight overflows.
pub fn record_game(seed: u64) -> Result<learning::Record, Failure> {
    let rules = if seed.is_multiple_of(2) { Rules::Classic } else { Rules::Standard };
    let (mut draws, mut styles) = (Seed::chosen(seed).chance("styles"), Vec::new());
    for (year, seat) in (0..=YEARS).flat_map(|year| (0..4).map(move |seat| (year, seat))) {
        let usual = if seat % 2 == seed / 2 % 2 { Weights::of_expert(rules) } else { Weights::of_hard(rules) };
        let most = f64::from(draws.below(3)) * if year == YEARS { 0.135 } else { 0.45 };
        styles.push(mapped(usual, |weight| weight * (most * (f64::from(draws.below(201)) / 100.0 - 1.0)).exp())?);
    }
    let (mut record, terms) = (learning::Record::default(), Terms { rules, ..Terms::default() });
    let report = arena::run_under(&terms, 4, TurnOrder::HighestFirst, seed, |view, seat, chance| {
        let chosen =
            hard_move(view, seat, &styles[4 * usize::from(view.table.year) + seat.index()], Effort::TUNING, chance);
        record.note(view, seat, chosen.as_ref());
        chosen
    });
    record.scores = report.map_err(Failure::Game)?.scores;
    Ok(record)
}

/// With each number changed, always in the same order.
fn mapped(weights: &Weights, mut change: impl FnMut(f64) -> f64) -> Result<Weights, serde_json::Error> {
    fn walk(value: &mut Value, change: &mut dyn FnMut(f64) -> f64) {
        if let Some(fields) = value.as_object_mut() {
            fields.values_mut().for_each(|field| walk(field, change));
        } else if let Some(items) = value.as_array_mut() {
            items.iter_mut().for_each(|item| walk(item, change));
        } else if let Some(number) = value.as_f64() {
            *value = change(number).into();
        }
    }
    let mut value = serde_json::to_value(weights)?;
    walk(&mut value, &mut change);
    serde_json::from_value(value)
}
