//! A match's throws, for its awards.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Event, Gesture};
use crate::Seat;

/// Every snapshot holds them, so a crowd's match keeps fewer rounds.
const THROWS_KEPT: usize = 20_000;
const LETTERS: [u8; 5] = *b"rpslk";
const NO_THROW: u8 = b'-';

/// For each of the latest reveals, a letter for each seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Annals(VecDeque<String>);

impl Annals {
    /// For each reveal, oldest first.
    pub fn throws_of(&self, seat: Seat) -> impl Iterator<Item = Option<Gesture>> {
        let gesture = |&letter: &u8| Gesture::all().find(|&gesture| LETTERS[gesture as usize] == letter);
        self.0.iter().map(move |round| round.as_bytes().get(seat.index()).and_then(gesture))
    }

    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::ThrowsRevealed { verdict, .. } if let Some(last) = verdict.throws.last() => {
                let letter = |seat| verdict.choice_of(seat).map_or(NO_THROW, |choice| LETTERS[choice as usize]);
                self.0.push_back(Seat::all(last.seat.index() + 1).map(letter).map(char::from).collect());
                self.0.drain(..self.0.len().saturating_sub(THROWS_KEPT / (last.seat.index() + 1).max(100)));
            }
            Event::RecordCleared { seat } => {
                for round in self.0.iter_mut().filter(|round| round.is_char_boundary(seat.index() + 1)) {
                    round.replace_range(seat.index()..=seat.index(), "-");
                }
            }
            Event::ScoresReset => self.0.clear(),
            _ => {}
        }
    }
}
