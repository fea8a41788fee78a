use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::Millis;

pub const MAX_THROW_SECONDS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Settings {
    pub mode: Mode,
    /// The wins that end a match for points, if any do.
    pub first_to: Option<u32>,
    pub throw_seconds: u32,
    pub rejoin_by_name: bool,
    /// Whether phones can send them to the big screen.
    pub reactions: bool,
    /// Whether the room is listed among the open tables.
    pub public: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Points,
    Knockout,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            mode: Mode::Points,
            first_to: None,
            throw_seconds: 10,
            rejoin_by_name: true,
            reactions: true,
            public: false,
        }
    }
}

impl Settings {
    pub(super) fn check(self) -> Result<(), Refusal> {
        if self.first_to == Some(0) {
            Err(Refusal::BadFirstTo)
        } else if !(1..=MAX_THROW_SECONDS).contains(&self.throw_seconds) {
            Err(Refusal::BadThrowSeconds)
        } else {
            Ok(())
        }
    }

    pub fn throwing_time(self, tiebreak: u8) -> Millis {
        let millis_per_second = match tiebreak {
            0 => 1000,
            1 => 500,
            _ => 300,
        };
        Millis::from(self.throw_seconds) * millis_per_second
    }
}
