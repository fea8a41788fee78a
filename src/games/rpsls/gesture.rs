use std::str::FromStr;

use Gesture::{Lizard, Paper, Rock, Scissors, Spock};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case", try_from = "String")]
pub enum Gesture {
    Rock,
    Paper,
    Scissors,
    Lizard,
    Spock,
}

/// Each winner, what it does, and to whom.
pub const RELATIONS: [(Gesture, &str, Gesture); 10] = [
    (Scissors, "cuts", Paper),
    (Paper, "covers", Rock),
    (Rock, "crushes", Lizard),
    (Lizard, "poisons", Spock),
    (Spock, "smashes", Scissors),
    (Scissors, "decapitates", Lizard),
    (Lizard, "eats", Paper),
    (Paper, "disproves", Spock),
    (Spock, "vaporizes", Rock),
    (Rock, "crushes", Scissors),
];

impl Gesture {
    pub fn all() -> impl Iterator<Item = Gesture> + Clone {
        Gesture::VARIANTS.iter().copied()
    }

    pub fn beats(self, other: Gesture) -> bool {
        RELATIONS.iter().any(|&(winner, _, loser)| (winner, loser) == (self, other))
    }
}

impl FromStr for Gesture {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Gesture, Refusal> {
        let named = |gesture: &Gesture| gesture.to_string().eq_ignore_ascii_case(typed.trim());
        Gesture::all().find(named).ok_or(Refusal::UnknownGesture)
    }
}

impl TryFrom<String> for Gesture {
    type Error = Refusal;

    fn try_from(typed: String) -> Result<Gesture, Refusal> {
        typed.parse()
    }
}
