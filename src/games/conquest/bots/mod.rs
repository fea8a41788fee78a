//! Bots are given a seat's view and nothing else, so they cannot cheat.

mod battle;
mod easy;
mod easy_cards;

mod guessing;
pub mod hard;
mod medium;
mod opening;
mod situation;

pub use guessing::guess;
pub use situation::Situation;

use super::Play;
use crate::{Chance, Level};

/// `None` means that the bot has nothing more to do in this phase.
pub fn choose(situation: &Situation, level: Level, chance: &mut Chance) -> Option<Play> {
    let rules = situation.table.settings.rules;
    match level {
        Level::Easy => easy::choose(situation.view, situation.seat, chance),
        Level::Medium => medium::choose(situation, chance),
        Level::Hard => hard::choose(situation, hard::Weights::of_hard(rules), hard::Effort::FULL, chance),
        Level::Expert => hard::choose(situation, hard::Weights::of_expert(rules), hard::Effort::EXPERT, chance),
    }
}
