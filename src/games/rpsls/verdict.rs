//! Who takes a throw.

use serde::{Deserialize, Serialize};

use super::Gesture;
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
    /// Counts each gesture once instead of meeting every pair, and so takes linear time.
    pub fn of(throws: Vec<Throw>, tiebreak: u8) -> Verdict {
        let mut counts = [0; 5];
        throws.iter().for_each(|throw| counts[throw.choice as usize] += 1);
        let wins_of = |gesture: Gesture| {
            Gesture::all().filter(|&other| gesture.beats(other)).map(|other| counts[other as usize]).sum()
        };
        let wins: Vec<usize> = Gesture::all().map(wins_of).collect();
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
