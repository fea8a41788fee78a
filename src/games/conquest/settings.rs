use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Conquest, Refusal, Rules, Stage, Table, map::WORLD};
use crate::{Game, Millis};

pub const MAX_NUKES: u32 = 8;
/// A practice game with this seed is the guided one.
pub const GUIDED_SEED: u64 = 1_000_001;
/// What the guide advises in year 1, which is more than its bot bids.
pub const GUIDED_BID: u32 = 4;
pub const SEATS: RangeInclusive<u32> = 2..=Conquest::MAX_PLAYERS as u32;
pub const USUAL_SEATS: u32 = 5;
pub const TEAMS: RangeInclusive<u32> = 2..=4;
const SLOW_CLOCK: u32 = 60 * 60;
pub(super) const TURN_SECONDS: RangeInclusive<u32> = 5..=7 * 24 * 60 * 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Settings {
    pub rules: Rules,
    pub seats: u32,
    pub teams: Option<u32>,
    pub fog: Fog,
    /// The id of a map that comes with Parlor, or of a player's own.
    pub map: String,
    /// As on the World. [`Map::nukes`](super::Map::nukes) scales it.
    pub nuke_count: u32,
    pub turn_order: TurnOrder,
    pub turn_seconds: Option<u32>,
    pub bot_pace: BotPace,
    /// A seed that everyone is told, for practice and tests.
    pub seed: Option<u64>,
    /// Whether the coach is on, which makes the game unrated.
    pub hints: bool,
    /// Whether the lobby is listed among the open tables.
    pub public: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            rules: Rules::Classic,
            seats: USUAL_SEATS,
            teams: None,
            fog: Fog::Off,
            map: WORLD.to_owned(),
            nuke_count: 4,
            turn_order: TurnOrder::HighestFirst,
            turn_seconds: None,
            bot_pace: BotPace::Normal,
            seed: None,
            hints: false,
            public: false,
        }
    }
}

impl Settings {
    /// Whether the clock is one for people who sit together.
    pub fn has_live_clock(&self) -> bool {
        self.turn_seconds.is_some_and(|seconds| seconds < SLOW_CLOCK)
    }

    /// Whether it is one for people who look in now and then.
    pub fn has_slow_clock(&self) -> bool {
        self.turn_seconds.is_some_and(|seconds| seconds >= SLOW_CLOCK)
    }

    pub(super) fn check_clock(turn_seconds: Option<u32>) -> Result<(), Refusal> {
        turn_seconds.is_none_or(|seconds| TURN_SECONDS.contains(&seconds)).then_some(()).ok_or(Refusal::BadTurnSeconds)
    }

    pub(super) fn check(&self, table: &Table) -> Result<(), Refusal> {
        let hints = self.hints || table.settings.hints;
        let may_change_in_play = *self == Settings { bot_pace: self.bot_pace, hints, ..table.settings.clone() };
        if self.nuke_count > MAX_NUKES {
            Err(Refusal::TooManyNukes)
        } else if !SEATS.contains(&self.seats) {
            Err(Refusal::BadSeats)
        } else if self.teams.is_some_and(|teams| !TEAMS.contains(&teams)) {
            Err(Refusal::BadTeams)
        } else if let Err(refusal) = Settings::check_clock(self.turn_seconds) {
            Err(refusal)
        } else if table.stage != Stage::Lobby && !may_change_in_play {
            Err(Refusal::SettingsFixed)
        } else {
            Ok(())
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnOrder {
    HighestFirst,
    /// The bidders pick their places, highest first.
    Choose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BotPace {
    Normal,
    Fast,
    Instant,
}

impl BotPace {
    pub(super) fn delay(self, stage: &Stage) -> Millis {
        match (self, stage) {
            (BotPace::Normal, Stage::Setup(_) | Stage::Placing { .. }) => 800,
            (BotPace::Normal, _) => 500,
            (BotPace::Fast, _) => 150,
            (BotPace::Instant, _) => 0,
        }
    }
}

/// What is hidden beyond a side's own territories and their neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fog {
    Off,
    /// Pieces and bases.
    Light,
    /// Owners too.
    Full,
}
