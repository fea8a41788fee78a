//! Everything about a game that all may know, unless it is played in fog.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Board, DeckCounts, Effect, Luck, Map, Milestone, Prestige, Settings, Standing, Team, TerritoryId};
use crate::{Seat, Seed, room::Version};

pub const YEARS: u8 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub settings: Settings,
    /// By seat. Empty in a game without teams.
    #[serde(default)]
    pub teams: Vec<Team>,
    pub seed_hash: Option<String>,
    pub stage: Stage,
    /// 0 until setup is over.
    pub year: u8,
    /// The year that the table has made the last, if that is not the fifth.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends_early: Option<u8>,
    pub turn_order: Vec<Seat>,
    /// Empty in the lobby.
    pub players: Vec<Player>,
    /// Those who are out, in the order in which they fell.
    pub eliminated: Vec<Seat>,
    /// In the order in which they resigned. A bot plays on with their pieces.
    pub resigned: Vec<Seat>,
    pub board: Board,
    /// This year's bidding, which stays on show after the reveal.
    pub bidding: Option<Bidding>,
    /// The cards left to draw.
    pub decks: DeckCounts,
    /// The cards at work in this turn.
    pub effects: Vec<Effect>,
    /// Empty until the end.
    pub prestige: Vec<Prestige>,
    pub milestones: Vec<Milestone>,
    /// The action before the last move, if the player on turn can take that back.
    pub undo_to: Option<Version>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    pub energy: u32,
    /// Units still to be placed.
    pub reserve: u32,
    /// Whether the server does the rest of this player's setup.
    pub auto_placing: bool,
    pub cards: DeckCounts,
    /// For a player who is out, how many fell before. Those who fall together have the same.
    pub outlasted: u32,
    pub luck: Luck,
    /// Traps announced and not yet fired, up to the number of cards. Aiming one anew announces another.
    #[serde(default)]
    pub traps: u32,
    /// The points for territories and regions, once they can no longer change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counted: Option<u32>,
    /// In a viewer's copy: the fog hides this player's energy, reserve, cards and traps, which stand at 0.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fogged: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Lobby,
    Setup(Setup),
    /// Setup, when everyone does it at once.
    Placing {
        waiting: Vec<Seat>,
    },
    Bidding,
    Playing(Turn),
    Finished(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub phase: SetupPhase,
    pub seat: Seat,
    /// Units that may still be placed in this turn.
    pub allowance: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SetupPhase {
    Units,
    LandCommander,
    DiplomatCommander,
    SpaceBase,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bidding {
    pub waiting: Vec<Seat>,
    /// Empty until the reveal.
    pub bids: BTreeMap<Seat, u32>,
    /// Each tied player's d20s, in order.
    pub tiebreaks: BTreeMap<Seat, Vec<u8>>,
    /// Highest bidder first. Empty until the reveal.
    pub ranking: Vec<Seat>,
    /// The places picked so far, from 0.
    pub places: BTreeMap<Seat, u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: Seat,
    pub phase: Phase,
    pub advance: Option<Advance>,
    /// Territories won by dice in this turn.
    pub conquests: u32,
    pub bought_cards: bool,
}

impl Turn {
    pub(super) fn opening(seat: Seat) -> Turn {
        Turn { seat, phase: Phase::Deploy, advance: None, conquests: 0, bought_cards: false }
    }
}

/// A conquest that more pieces may still follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Advance {
    pub from_id: TerritoryId,
    pub to_id: TerritoryId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Phase {
    Deploy = 1,
    Build,
    BuyCards,
    PlayCards,
    Invade,
    Fortify,
}

impl Phase {
    pub const ALL: [Phase; 6] =
        [Self::Deploy, Self::Build, Self::BuyCards, Self::PlayCards, Self::Invade, Self::Fortify];
}

impl From<Phase> for u8 {
    fn from(phase: Phase) -> u8 {
        phase as u8
    }
}

impl TryFrom<u8> for Phase {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Phase, Self::Error> {
        Phase::ALL.into_iter().find(|&phase| phase as u8 == number).ok_or("phases are numbered 1 to 6")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Best first.
    pub standings: Vec<Standing>,
    pub seed: Seed,
}

impl Outcome {
    pub fn winners(&self) -> impl Iterator<Item = Seat> {
        self.standings.iter().filter(|standing| standing.rank == 1).map(|standing| standing.seat)
    }
}

impl Table {
    pub fn map(&self) -> &Map {
        self.board.map()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players.len())
    }

    pub fn is_out(&self, seat: Seat) -> bool {
        self.eliminated.contains(&seat)
    }

    pub fn survivors(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| !self.is_out(seat))
    }

    /// Those who can still win.
    pub fn contenders(&self) -> impl Iterator<Item = Seat> {
        self.survivors().filter(|seat| !self.resigned.contains(seat))
    }

    pub fn opponents(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.survivors().filter(move |&other| !self.are_on_one_side(seat, other))
    }

    pub fn turn(&self) -> Option<Turn> {
        match self.stage {
            Stage::Playing(turn) => Some(turn),
            _ => None,
        }
    }

    /// The one seat that must act, when players take turns.
    pub fn on_turn(&self) -> Option<Seat> {
        match self.stage {
            Stage::Setup(Setup { seat, .. }) | Stage::Playing(Turn { seat, .. }) => Some(seat),
            Stage::Bidding => self.picker(),
            Stage::Lobby | Stage::Placing { .. } | Stage::Finished(_) => None,
        }
    }

    pub fn awaited(&self) -> Vec<Seat> {
        match (&self.stage, &self.bidding) {
            (Stage::Bidding, Some(bidding)) if !bidding.waiting.is_empty() => bidding.waiting.clone(),
            (Stage::Placing { waiting }, _) => waiting.clone(),
            _ => self.on_turn().into_iter().collect(),
        }
    }

    /// How many units the player on turn may place now.
    pub fn units_to_place(&self) -> u32 {
        self.on_turn().map_or(0, |seat| self.allowance_of(seat))
    }

    /// How many units a seat may place now.
    pub fn allowance_of(&self, seat: Seat) -> u32 {
        match self.turn() {
            Some(turn) if turn.seat == seat => self.players[seat].reserve,
            _ => self.setup_of(seat).map_or(0, |setup| setup.allowance),
        }
    }
}
