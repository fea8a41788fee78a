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
    /// The same, for saying in its reader's language.
    #[serde(default)]
    pub phrase: Option<Phrase>,
}

/// What hard would do next in a seat that the game is waiting for. It thinks as long as hard does.
pub fn hint(view: &View, seat: Seat, chance: &mut Chance) -> Hint {
    let chosen = Conquest::bot_move(view, seat, Level::Hard, chance);
    let (reason, phrase) = reasons::explain(view, seat, &chosen);
    Hint { chosen, reason, phrase: Some(phrase) }
}
