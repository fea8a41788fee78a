//! How the game has gone so far. It is part of the position, so a rewind shortens it.

use serde::{Deserialize, Serialize};

use super::{
    Owner, Table, TerritoryId,
    dice::{Die, Losses, Pool},
    odds,
};
use crate::{Seat, room::Version};

/// Where everyone stood as a turn began, or as the game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Milestone {
    pub action_index: Version,
    pub year: u8,
    /// Whose turn began.
    pub seat: Option<Seat>,
    /// By seat. Empty in fog.
    pub tallies: Vec<Tally>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub score: u32,
    pub territories: u32,
    pub pieces: u32,
}

/// A player's dice, attacking and defending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Luck {
    /// Pairs of dice compared.
    pub contests: u32,
    pub won: u32,
    /// How many the same dice win on average, times 1,000.
    pub expected_thousandths: u32,
}

impl Table {
    pub(super) fn note_milestone(&mut self, action_index: Version, seat: Option<Seat>) {
        let tally = |seat| Tally {
            score: self.score(seat),
            territories: self.board.held_by(seat).count() as u32,
            pieces: self.board.pieces_of(seat),
        };
        let tallies = self.seats().filter(|_| !self.is_fogged()).map(tally).collect();
        self.milestones.push(Milestone { action_index, year: self.year, seat, tallies });
    }

    pub(super) fn note_luck(&mut self, (from, attacker): (TerritoryId, &[Die]), (to, defender): (TerritoryId, &[Die])) {
        if self.is_fogged() {
            return;
        }
        let pool = |dice: &[Die]| Pool {
            count: dice.len() as u32,
            eights: dice.iter().filter(|die| die.sides == 8).count() as u32,
        };
        let [none, one, two] = odds::outcomes(pool(attacker), pool(defender));
        let outcomes = none + one + two;
        let defence_expects = (1000 * (one + 2 * two) + outcomes / 2) / outcomes;
        let losses = Losses::of(attacker, defender);
        let contests = losses.attacker + losses.defender;
        for (id, won, expected) in
            [(from, losses.defender, 1000 * contests - defence_expects), (to, losses.attacker, defence_expects)]
        {
            if let Some(Owner::Player(seat)) = self.board[id].owner {
                let luck = &mut self.players[seat].luck;
                luck.contests += contests;
                luck.won += won;
                luck.expected_thousandths += expected;
            }
        }
    }
}
