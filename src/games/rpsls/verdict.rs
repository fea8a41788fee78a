//! Who takes a throw.

use serde::{Deserialize, Serialize};

use super::{Call, Gesture, RELATIONS};
use crate::Seat;

/// So that two scripts cannot hold a room for ever.
pub const MAX_TIEBREAKS: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub seat: Seat,
    pub choice: Gesture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Win,
    /// Those on top throw again.
    Tie,
    /// A tie that has used up its tiebreaks.
    Draw,
    /// Only one player threw.
    Walkover,
    Void,
    /// In a knockout, those on top stay in.
    Cut,
    /// The one on top is through to the final, and the rest, who are level, play on.
    Bye,
    /// Nobody did better than another, so the round is played again.
    Level,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub outcome: Outcome,
    /// The seats with the most pairwise wins, in order.
    pub top: Vec<Seat>,
    /// In the order of their seats.
    pub throws: Vec<Throw>,
}

impl Verdict {
    pub fn of(throws: Vec<Throw>, tiebreak: u8) -> Verdict {
        let wins = beaten_by_each(&throws);
        let most = throws.iter().map(|throw| wins[throw.choice as usize]).max();
        let on_top = throws.iter().filter(|throw| Some(wins[throw.choice as usize]) == most);
        let top: Vec<_> = on_top.map(|throw| throw.seat).collect();
        let outcome = match (throws.len(), top.len()) {
            (0, _) => Outcome::Void,
            (1, _) => Outcome::Walkover,
            (_, 1) => Outcome::Win,
            _ if tiebreak < MAX_TIEBREAKS => Outcome::Tie,
            _ => Outcome::Draw,
        };
        Verdict { outcome, top, throws }
    }

    /// By gesture, how many of these throws it beats.
    pub fn beaten_by_each(&self) -> [usize; 5] {
        beaten_by_each(&self.throws)
    }

    /// Whether a call named a gesture or a player that beat the most, in a round that had a result.
    pub fn bears_out(&self, call: Call) -> bool {
        let called = match call {
            Call::Choice(choice) => self.throwers(choice).next().map(|_| choice),
            Call::Seat(seat) => self.choice_of(seat),
        };
        let beaten = self.beaten_by_each();
        let most = self.throws.iter().map(|throw| beaten[throw.choice as usize]).max();
        !self.top.is_empty() && called.is_some_and(|choice| Some(beaten[choice as usize]) == most)
    }

    pub fn is_on_top(&self, seat: Seat) -> bool {
        self.top.binary_search(&seat).is_ok()
    }

    pub fn choice_of(&self, seat: Seat) -> Option<Gesture> {
        self.throws.binary_search_by_key(&seat, |throw| throw.seat).ok().map(|at| self.throws[at].choice)
    }

    pub fn throwers(&self, gesture: Gesture) -> impl Iterator<Item = Seat> {
        self.throws.iter().filter(move |throw| throw.choice == gesture).map(|throw| throw.seat)
    }
}

/// Counts each gesture once instead of meeting every pair, and so takes linear time.
fn beaten_by_each(throws: &[Throw]) -> [usize; 5] {
    let (mut counts, mut beaten) = ([0; 5], [0; 5]);
    throws.iter().for_each(|throw| counts[throw.choice as usize] += 1);
    RELATIONS.iter().for_each(|&(winner, _, loser)| beaten[winner as usize] += counts[loser as usize]);
    beaten
}
