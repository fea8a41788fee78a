//! Advice for a player, and an estimate of who is winning.

mod chances;
pub mod fitting;
mod reasons;

pub use chances::win_chances;
use serde::{Deserialize, Serialize};

use super::{Conquest, Move, View};
use crate::{Chance, Game, Level, Phrase, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub chosen: Move,
    /// One sentence, for a beginner.
    pub reason: String,
}

/// A [`Hint`] that can be given in any language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub chosen: Move,
    pub reason: String,
    pub phrase: Phrase,
}

/// What hard would do next in a seat that the game is waiting for. It thinks as long as hard does.
pub fn advise(view: &View, seat: Seat, chance: &mut Chance) -> Advice {
    let chosen = Conquest::bot_move(view, seat, Level::Hard, chance);
    let (reason, phrase) = reasons::explain(view, seat, &chosen);
    Advice { chosen, reason, phrase }
}

/// [`advise`] in English alone.
pub fn hint(view: &View, seat: Seat, chance: &mut Chance) -> Hint {
    let Advice { chosen, reason, .. } = advise(view, seat, chance);
    Hint { chosen, reason }
}
