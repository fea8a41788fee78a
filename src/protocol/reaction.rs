use serde::{Deserialize, Serialize};

/// What a phone can send floating across the big screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Love,
    Laugh,
    Wow,
    Fire,
    Tears,
}
