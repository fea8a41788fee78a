//! A bot that looks for habits in what each player has thrown, and throws at random if it finds none.
//!
//! Several theories each name a gesture before every throw. A player who second-guesses is always the
//! same number of steps round [`CIRCLE`] from one of them, so a theory is judged by how unevenly its
//! misses fall, and not by its hits.

use super::{
    Gesture::{self, Lizard, Paper, Rock, Scissors, Spock},
    Part, View,
    memory::{Exchange, Trail},
};
use crate::{Chance, Seat};

/// Each gesture beats the two before it.
const CIRCLE: [Gesture; 5] = [Rock, Spock, Paper, Lizard, Scissors];
/// How much a throw counts next to the one after it.
const FADING: f64 = 0.95;
/// The chi-squared, with four degrees of freedom, that luck passes about once in a hundred.
const CONVINCING: f64 = 13.0;

/// How likely each place on the circle is.
type Odds = [f64; 5];

pub fn choose(view: &View, chance: &mut Chance) -> Gesture {
    let is_throwing =
        |seat: Seat| view.table.players.get(seat.index()).is_some_and(|player| player.part == Part::Throwing);
    let rivals = view.trails.iter().filter(|&(&seat, _)| is_throwing(seat));
    let forecasts: Vec<_> = rivals.filter_map(|(_, trail)| forecast(trail)).collect();
    let margin = |own: Gesture| -> f64 {
        let result = |other: Gesture| f64::from(own.beats(other)) - f64::from(other.beats(own));
        forecasts.iter().flat_map(|odds| CIRCLE.into_iter().zip(odds)).map(|(other, odds)| odds * result(other)).sum()
    };
    let best = Gesture::all().map(margin).fold(f64::MIN, f64::max);
    chance.pick(Gesture::all().filter(|&own| margin(own) > best - 0.05)).unwrap_or(Rock)
}

fn forecast(trail: &Trail) -> Option<Odds> {
    let place = |gesture| CIRCLE.iter().position(|&other| other == gesture).unwrap_or(0);
    let pairs: Vec<_> = trail.exchanges.iter().map(|&Exchange(thrown, faced)| (place(thrown), place(faced))).collect();
    let (thrown, faced): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
    let theories = [
        // A guess that never changes turns the misses into a count of favourites.
        vec![Some(0); thrown.len() + 1],
        latest(&thrown),
        latest(&faced),
        commonest(&faced),
        sequels(&thrown, &thrown),
        sequels(&faced, &faced),
        sequels(&pairs, &thrown),
    ];
    let tested = theories.iter().filter_map(|guesses| test(guesses, &thrown));
    tested
        .filter(|&(evidence, _)| evidence > CONVINCING)
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, odds)| odds)
}

/// The evidence for a theory, and what it then expects. It has a guess for each throw and for the next.
fn test(guesses: &[Option<usize>], thrown: &[usize]) -> Option<(f64, Odds)> {
    let (mut misses, mut squared_weights) = ([0.0; 5], 0.0);
    for (guess, actual) in guesses.iter().zip(thrown).filter_map(|(guess, actual)| Some(((*guess)?, actual))) {
        misses = misses.map(|weight| weight * FADING);
        misses[(5 + actual - guess) % 5] += 1.0;
        squared_weights = squared_weights * FADING * FADING + 1.0;
    }
    let next = (*guesses.last()?).filter(|_| squared_weights > 0.0)?;
    let total: f64 = misses.iter().sum();
    let evidence = misses.iter().map(|weight| (weight - total / 5.0).powi(2)).sum::<f64>() * 5.0 / squared_weights;
    Some((evidence, std::array::from_fn(|place| misses[(5 + place - next) % 5] / total)))
}

fn latest(places: &[usize]) -> Vec<Option<usize>> {
    [None].into_iter().chain(places.iter().copied().map(Some)).collect()
}

fn commonest(places: &[usize]) -> Vec<Option<usize>> {
    let running = places.iter().scan([0; 5], |counts, &place| {
        counts[place] += 1;
        Some((0..5).max_by_key(|&place| counts[place]))
    });
    [None].into_iter().chain(running).collect()
}

/// At each point, the place that followed the longest earlier stretch of `history` like its latest.
fn sequels<T: PartialEq>(history: &[T], places: &[usize]) -> Vec<Option<usize>> {
    let mut guesses = vec![None];
    // For each earlier moment, the length of the stretch before it that matches.
    let mut matching = vec![0; history.len() + 1];
    for (now, item) in history.iter().enumerate() {
        for then in (0..now).rev() {
            matching[then + 1] = if history[then] == *item { matching[then] + 1 } else { 0 };
        }
        let closest = (1..=now).filter(|&then| matching[then] > 0).max_by_key(|&then| matching[then]);
        guesses.push(closest.map(|then| places[then]));
    }
    guesses
}
