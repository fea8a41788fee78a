//! What only the server knows.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{CANCEL_WINDOW, Event, Gesture, Throw, annals::Annals, memory::Memory};
use crate::{Millis, Seat};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Secrets {
    throws: BTreeMap<Seat, Sealed>,
    /// Those who will be away if they miss one more round.
    missed_last_round: BTreeSet<Seat>,
    #[serde(default)]
    pub memory: Memory,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub annals: Option<Annals>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Sealed {
    choice: Gesture,
    thrown_at: Millis,
    abandoned: bool,
}

/// A throw, as its player knows it before the reveal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OwnThrow {
    pub seat: Seat,
    pub choice: Gesture,
    pub thrown_at: Millis,
}

impl OwnThrow {
    pub fn cancel_until(self) -> Millis {
        self.thrown_at + CANCEL_WINDOW
    }
}

impl Secrets {
    pub fn own_throw(&self, seat: Seat) -> Option<OwnThrow> {
        let &Sealed { choice, thrown_at, abandoned } = self.throws.get(&seat)?;
        (!abandoned).then_some(OwnThrow { seat, choice, thrown_at })
    }

    pub fn throws(&self) -> Vec<Throw> {
        self.throws.iter().map(|(&seat, sealed)| Throw { seat, choice: sealed.choice }).collect()
    }

    pub fn last_window_shuts(&self) -> Option<Millis> {
        self.throws.values().map(|sealed| sealed.thrown_at + CANCEL_WINDOW).max()
    }

    pub fn missed_last_round(&self, seat: Seat) -> bool {
        self.missed_last_round.contains(&seat)
    }

    pub fn apply(&mut self, event: &Event) {
        self.memory.apply(event);
        self.annals.iter_mut().for_each(|annals| annals.apply(event));
        match *event {
            Event::AnnalsOpened => self.annals = Some(Annals::default()),
            Event::OwnThrow { seat, choice, thrown_at } => {
                self.throws.insert(seat, Sealed { choice, thrown_at, abandoned: false });
            }
            Event::ThrowAbandoned { seat } => _ = self.throws.entry(seat).and_modify(|sealed| sealed.abandoned = true),
            Event::ThrowCancelled { seat } => _ = self.throws.remove(&seat),
            Event::ThrowsRevealed { .. } => self.throws.clear(),
            Event::AbsenceNoted { ref seats } => self.missed_last_round = seats.iter().copied().collect(),
            Event::PlayerReturned { seat } => _ = self.missed_last_round.remove(&seat),
            Event::RecordCleared { seat } => {
                self.throws.remove(&seat);
                self.missed_last_round.remove(&seat);
            }
            Event::RecordsDropped => *self = Secrets::default(),
            _ => {}
        }
    }
}
