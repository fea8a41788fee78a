use std::{fmt, str::FromStr};

use parlor_games::Chance;
use serde::{Deserialize, Serialize};

use super::{Problem, code};

const LENGTH: usize = 6;
const GLOBAL: &str = "global";

/// A room's id, which is also its join code.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(try_from = "String")]
pub struct RoomId(String);

impl RoomId {
    pub fn random(chance: &mut Chance) -> RoomId {
        RoomId(code::random(LENGTH, chance))
    }

    /// The RPSLS room that is always open.
    pub fn global() -> RoomId {
        RoomId(GLOBAL.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn page(&self) -> String {
        format!("/game/{self}")
    }
}

impl FromStr for RoomId {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<RoomId, Problem> {
        let code = code::as_meant(typed);
        if code.eq_ignore_ascii_case(GLOBAL) {
            return Ok(RoomId::global());
        }
        let valid = code.len() == LENGTH && code.chars().all(|c| code::ALPHABET.contains(c));
        if valid { Ok(RoomId(code)) } else { Err(Problem::no_such_room()) }
    }
}

impl TryFrom<String> for RoomId {
    type Error = Problem;

    fn try_from(typed: String) -> Result<RoomId, Problem> {
        typed.parse()
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
