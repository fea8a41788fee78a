//! Bots are given a seat's view and nothing else, so they cannot cheat.

mod battle;
mod easy;
mod easy_cards;
pub mod hard;
mod medium;
mod opening;
mod situation;

pub use situation::Situation;

use super::Play;
use crate::{Chance, Level};

/// `None` means that the bot has nothing more to do in this phase.
pub fn choose(situation: &Situation, level: Level, chance: &mut Chance) -> Option<Play> {
    match level {
        Level::Easy => easy::choose(situation.view, situation.seat, chance),
        Level::Medium => medium::choose(situation, chance),
        Level::Hard => hard::choose(situation, hard::Weights::tuned(), hard::Effort::FULL, chance),
    }
}
