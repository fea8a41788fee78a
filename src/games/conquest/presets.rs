//! The games that begin with one tap.

use super::GUIDED_SEED;
use crate::{
    Level, Preset,
    room::{RoomAction, Settings},
};

pub fn named(name: &str, for_guest: bool) -> Option<Preset> {
    let (bot, start) = (RoomAction::AddBot { level: Level::Easy }, RoomAction::Start {});
    match name {
        "bots" => {
            // A guest has no rating to protect, and may well be new to the game.
            let settings = Settings::from_iter(for_guest.then(|| ("hints".to_owned(), true.into())));
            Some(Preset::Open { settings, first_actions: vec![bot.clone(), bot, start] })
        }
        "guide" => {
            let settings =
                Settings::from_iter([("seed".to_owned(), GUIDED_SEED.into()), ("nukeCount".to_owned(), 0.into())]);
            Some(Preset::Open { settings, first_actions: vec![bot, start] })
        }
        _ => None,
    }
}
