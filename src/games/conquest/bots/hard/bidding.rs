//! What hard and the expert bid.

use serde::{Deserialize, Serialize};

use super::{appraisal::Appraiser, position::Position, weights::Weights};
use crate::{
    Chance, Seat,
    conquest::{
        Rules, TurnOrder, YEARS,
        bots::situation::{Situation, best_by},
    },
};

/// The expert's view of the bidding. Values are in energy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Auction {
    /// Each unit of a head start.
    unit: ByYear,
    /// Each point of income that an opponent who played first would cut.
    income: f32,
    /// What playing last is worth, for having seen the others' moves and leaving them none.
    hindsight: ByYear,
    /// What playing first is worth in their place, in a year when points are banked.
    banking: f32,
    /// How much dearer energy grows as a bid takes more of what the turn will have.
    thrift: f32,
    /// The share of their energy that the others are expected to bid, and by how much that may be out.
    habit: ByYear,
    doubt: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct ByYear {
    early: f32,
    late: f32,
    last: f32,
}

impl ByYear {
    fn of(self, year: u8) -> f32 {
        match year {
            1 => self.early,
            YEARS => self.last,
            _ => self.late,
        }
    }
}

pub fn bid(situation: &Situation, weights: &Weights, chance: &mut Chance) -> u32 {
    let (table, energy) = (situation.table, situation.energy());
    let mut share = |share: f32| (share * energy as f32 + chance.below(100) as f32 / 100.0) as u32;
    let amount = match (table.settings.rules, table.settings.turn_order, table.year) {
        // The last turn is worth more than anything else that energy could buy.
        (Rules::Classic, TurnOrder::Choose, YEARS) => situation.richest_opponent() + 1,
        _ if let Some(expertise) = &weights.expertise => expertise.auction.bid(situation, weights),
        (_, _, 1) => share(weights.first_bid),
        (_, _, YEARS) => share(weights.last_bid),
        _ => share(weights.later_bid),
    };
    amount.min(energy)
}

impl Auction {
    /// The bid whose likely place is worth most, less its price.
    fn bid(self, situation: &Situation, weights: &Weights) -> u32 {
        let (table, year) = (situation.table, situation.table.year);
        let at_risk = Appraiser::new(situation, weights).income_at_risk(&Position::of(situation));
        let head_start = table.head_starts().first().copied().unwrap_or(0) as f32;
        let first_over_last = match table.counts_by_turn() {
            true => self.banking,
            false => self.unit.of(year) * head_start + self.income * at_risk - self.hindsight.of(year),
        };
        let others: Vec<_> = table.survivors().filter(|&other| other != situation.seat).collect();
        let budget = (situation.energy() + situation.board.income(situation.seat)) as f32;
        let surplus = |amount: u32| {
            let beats = |&other: &Seat| {
                let expected = self.habit.of(year) * table.players[other].energy as f32;
                1.0 / (1.0 + ((expected - amount as f32) / self.doubt).exp())
            };
            let earliness = others.iter().map(beats).sum::<f32>() / others.len() as f32;
            earliness * first_over_last - amount as f32 * (1.0 + self.thrift * amount as f32 / budget)
        };
        best_by(0..=situation.energy().min(situation.richest_opponent() + 1), surplus).unwrap_or(0)
    }
}
