//! What hard and the expert bid.

use serde::{Deserialize, Serialize};

use super::{
    atlas::Atlas,
    judge::{Judge, after_bids},
    position::Position,
    weights::Weights,
};
use crate::{
    Chance, Seat,
    conquest::{
        Rules, TurnOrder, YEARS,
        bots::situation::{Situation, best_by},
    },
};

/// The guesses at the others' bids that each of the expert's is tried against.
const GUESSES: usize = 16;

/// What the expert expects of the others' bids.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Auction {
    /// The share of their energy.
    habit: ByYear,
    /// The part of that by which it may be out, either way.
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
    match (table.settings.rules, table.settings.turn_order, table.year) {
        // The last turn is worth more than anything else that energy could buy.
        (Rules::Classic, TurnOrder::Choose, YEARS) => energy.min(situation.richest_opponent() + 1),
        _ if let Some(expertise) = &weights.expertise => expertise.auction.bid(situation, chance),
        (_, _, 1) => share_of(energy, weights.first_bid, chance),
        (_, _, YEARS) => share_of(energy, weights.last_bid, chance),
        _ => share_of(energy, weights.later_bid, chance),
    }
}

/// Rounded up or down by chance.
fn share_of(energy: u32, share: f32, chance: &mut Chance) -> u32 {
    energy.min((share * energy as f32 + chance.below(100) as f32 / 100.0) as u32)
}

impl Auction {
    /// The bid after which the judge gives the bot its best chance of winning.
    fn bid(self, situation: &Situation, chance: &mut Chance) -> u32 {
        // Those whose energy the fog hides are taken to be as rich as the bot.
        let mut view = situation.view.clone();
        view.table
            .players
            .iter_mut()
            .filter(|player| player.fogged)
            .for_each(|player| player.energy = situation.energy());
        let situation = &Situation::new(&view, situation.seat);
        let (atlas, position) = (Atlas::of(situation.board), Position::of(situation));
        let guesses: Vec<_> = (0..GUESSES).map(|_| self.guess(situation, chance)).collect();
        let chance_after = |amount: u32, guess: &Vec<(Seat, u32)>| {
            let mut bids: Vec<_> = guess
                .iter()
                .map(|&(seat, theirs)| (seat, if seat == situation.seat { amount } else { theirs }))
                .collect();
            bids.sort_by_key(|&(_, amount)| std::cmp::Reverse(amount));
            let view = after_bids(situation.view, &bids);
            1.0 / (1.0 + (-Judge::new(&Situation::new(&view, situation.seat)).verdict(&atlas, &position)).exp())
        };
        let amounts = 0..=situation.energy().min(situation.richest_opponent() + 1);
        best_by(amounts, |amount| guesses.iter().map(|guess| chance_after(amount, guess)).sum()).unwrap_or(0)
    }

    /// Everyone's bid, in the order that the dice would give to equals.
    fn guess(self, Situation { table, .. }: &Situation, chance: &mut Chance) -> Vec<(Seat, u32)> {
        let seats = chance.shuffled(table.survivors());
        let guess = |seat: Seat| {
            let stray = self.doubt * (chance.below(201) as f32 / 100.0 - 1.0);
            (seat, share_of(table.players[seat].energy, self.habit.of(table.year) * (1.0 + stray), chance))
        };
        seats.into_iter().map(guess).collect()
    }
}
