//! Who is still in a knockout, and what the rest have called.

use serde::{Deserialize, Serialize};

use super::{Event, Gesture};
use crate::Seat;

pub const FINAL_WINS: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bracket {
    /// By seat.
    pub entrants: Vec<Entrant>,
    /// How many times players have dropped out.
    pub cuts: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entrant {
    pub fate: Fate,
    /// For this round.
    pub call: Option<Call>,
    pub right_calls: u32,
}

/// From worst to best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    /// The knockout began without them.
    #[default]
    Late,
    /// In this cut, from 1.
    Out(u32),
    In,
    /// Sure of the final, while the rest play for its other place.
    Through,
}

/// The gesture, or the player, that will beat the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Choice(Gesture),
    Seat(Seat),
}

impl Bracket {
    pub(super) fn of(seats: &[Seat], seat_count: usize) -> Bracket {
        let mut entrants = vec![Entrant::default(); seat_count];
        seats.iter().for_each(|&seat| entrants[seat].fate = Fate::In);
        Bracket { entrants, cuts: 0 }
    }

    pub fn seats_where(&self, test: impl Fn(&Entrant) -> bool) -> Vec<Seat> {
        Seat::all(self.entrants.len()).filter(|&seat| test(&self.entrants[seat])).collect()
    }

    /// Those who can still win.
    pub fn field(&self) -> Vec<Seat> {
        self.seats_where(|entrant| entrant.fate >= Fate::In)
    }

    pub fn finalists(&self) -> Option<[Seat; 2]> {
        self.field().try_into().ok()
    }

    /// Those who throw in the next round, or in this one.
    pub fn throwers(&self) -> Vec<Seat> {
        self.finalists().map_or_else(|| self.seats_where(|entrant| entrant.fate == Fate::In), Vec::from)
    }

    pub(super) fn apply(&mut self, event: &Event) {
        match *event {
            Event::RecordCleared { seat } => {
                self.entrants.resize(self.entrants.len().max(seat.index() + 1), Entrant::default());
                self.entrants[seat] = Entrant::default();
            }
            Event::KnockedOut { ref seats } => {
                self.cuts += 1;
                seats.iter().for_each(|&seat| self.entrants[seat].fate = Fate::Out(self.cuts));
            }
            Event::FinalReached { seat } => self.entrants[seat].fate = Fate::Through,
            Event::Called { seat, call } => self.entrants[seat].call = Some(call),
            Event::CallsScored { ref seats } => seats.iter().for_each(|&seat| self.entrants[seat].right_calls += 1),
            Event::RoundEnded => self.entrants.iter_mut().for_each(|entrant| entrant.call = None),
            _ => {}
        }
    }
}
