//! What a room's bots remember of the throws that have been revealed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::{Event, Gesture, Throw};
use crate::Seat;

/// A few regulars are all that a bot could outguess at once, so a crowd costs no more than they do.
pub const PLAYERS_REMEMBERED: usize = 16;
pub const THROWS_REMEMBERED: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    bots: BTreeSet<Seat>,
    /// Empty in a room without bots.
    trails: Trails,
}

pub type Trails = BTreeMap<Seat, Trail>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trail {
    /// Oldest first.
    pub exchanges: VecDeque<Exchange>,
    /// The reveals since this player last threw.
    missed: usize,
}

/// What a player threw, and the commonest throw against them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchange(pub Gesture, pub Gesture);

impl Memory {
    /// People have memories of their own, so only a bot's view carries this one.
    pub fn recall(&self, seat: Seat) -> Trails {
        if self.bots.contains(&seat) { self.trails.clone() } else { Trails::new() }
    }

    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::BotSeated { seat } => _ = self.bots.insert(seat),
            Event::ThrowsRevealed { ref verdict, .. } if !self.bots.is_empty() => self.remember(&verdict.throws),
            Event::RecordCleared { seat } => {
                self.bots.remove(&seat);
                self.trails.retain(|&other, _| other != seat && !self.bots.is_empty());
            }
            _ => {}
        }
    }

    fn remember(&mut self, throws: &[Throw]) {
        self.trails.values_mut().for_each(|trail| trail.missed += 1);
        self.trails.retain(|_, trail| trail.missed <= THROWS_REMEMBERED);
        let mut counts = [0; 5];
        throws.iter().for_each(|throw| counts[throw.choice as usize] += 1);
        for &Throw { seat, choice } in throws.iter().filter(|throw| !self.bots.contains(&throw.seat)) {
            if self.trails.len() >= PLAYERS_REMEMBERED && !self.trails.contains_key(&seat) {
                continue;
            }
            let by_others = |&gesture: &Gesture| counts[gesture as usize] - usize::from(gesture == choice);
            let trail = self.trails.entry(seat).or_default();
            if trail.exchanges.len() == THROWS_REMEMBERED {
                trail.exchanges.pop_front();
            }
            trail.exchanges.push_back(Exchange(choice, Gesture::all().max_by_key(by_others).unwrap_or(choice)));
            trail.missed = 0;
        }
    }
}
