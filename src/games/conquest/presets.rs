//! The games that begin with one tap.

use serde_json::json;

use super::{BotPace, GUIDED_SEED, Rules, SEATS};
use crate::{
    Level, Preset,
    room::{Pace, RoomAction, Settings},
};

pub fn named(name: &str, for_guest: bool) -> Option<Preset> {
    let (bot, start) = (RoomAction::AddBot { level: Level::Easy }, RoomAction::Start {});
    let standard = ("rules", json!(Rules::Standard));
    // A guest has no rating to protect, and may well be new to the game.
    let hints = ("hints", json!(for_guest));
    let (settings, first_actions) = match name {
        Preset::TABLE => (vec![standard, ("seats", json!(SEATS.end()))], Vec::new()),
        "solo" => (vec![standard, hints], vec![bot.clone(), bot, start]),
        // The same under the classic rules, for the programs that ask for it by this name.
        "bots" => (vec![hints], vec![bot.clone(), bot, start]),
        "guide" => (vec![standard, ("seed", json!(GUIDED_SEED)), ("nukeCount", json!(0))], vec![bot, start]),
        _ => return None,
    };
    let settings = Settings::from_iter(settings.into_iter().map(|(name, value)| (name.to_owned(), value)));
    Some(Preset::Open { settings, first_actions })
}

/// There is always a clock, and never a coach.
pub fn refereed(mut wanted: Settings, players: usize, pace: Pace) -> Settings {
    let turn_seconds = if pace == Pace::Live { 120 } else { 24 * 60 * 60 };
    wanted.retain(|_, value| !value.is_null());
    let usual =
        [("rules", json!(Rules::Standard)), ("turnSeconds", json!(turn_seconds)), ("botPace", json!(BotPace::Fast))];
    let fixed = [("seats", json!(players)), ("hints", json!(false)), ("public", json!(false))];
    let named = |(name, value): (&str, _)| (name.to_owned(), value);
    usual.map(named).into_iter().chain(wanted).chain(fixed.map(named)).collect()
}
