//! The closed list of plans that programs may still name.

#![allow(deprecated)]

use parlor_protocol::Problem;
use serde::{Deserialize, Serialize};

use super::{BeginPreset, begin_preset};

#[deprecated = "a game names its own presets: see `begin_preset`"]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Plan {
    ConquestWithGuide,
    ConquestWithBots,
    ConquestWithFriends,
    RpslsWithEveryone,
    RpslsWithFriends,
}

#[deprecated = "renamed to `BeginPreset`"]
pub type Begin = BeginPreset;

#[deprecated = "use `begin_preset`"]
pub async fn begin(name: String, plan: Plan) -> Result<(), Problem> {
    begin_preset(name, plan.to_string()).await
}
