//! The sealed bids that open each year.

use std::cmp::Reverse;

use super::turn;
use crate::{
    Chance, Seat,
    conquest::{Bid, Draft, Event, Expense, Refusal, Stage, Table, TurnOrder},
};

pub fn begin(draft: &mut Draft) {
    draft.emit(Event::BiddingStarted { year: draft.game().table.year + 1 });
}

pub fn check(table: &Table, seat: Seat, amount: u32, year: Option<u32>) -> Result<(), Refusal> {
    if table.stage != Stage::Bidding {
        Err(Refusal::WrongPhase)
    } else if year.is_some_and(|year| year != u32::from(table.year)) {
        Err(Refusal::WrongYear(table.year))
    } else if table.picker().is_some() || !table.awaited().contains(&seat) {
        Err(Refusal::AlreadyBid)
    } else {
        table.check_energy(seat, amount)
    }
}

pub fn seal(draft: &mut Draft, seat: Seat, amount: u32) {
    draft.emit(Event::BidSealed { seat });
    draft.emit(Event::OwnBid { seat, amount });
    if draft.game().table.awaited().is_empty() {
        reveal(draft);
    }
}

fn reveal(draft: &mut Draft) {
    let year = draft.game().table.year;
    let bids = draft.game().secrets.bids();
    let mut chance = draft.game().secrets.seed.chance(format_args!("tiebreak/{year}"));
    draft.emit(Event::BidsRevealed { bids: bids.clone() });
    for &Bid { seat, amount } in bids.iter().filter(|bid| bid.amount > 0) {
        draft.emit(Event::EnergySpent { seat, amount, on: Expense::Bid });
    }
    let ranking = rank(draft, &mut chance, bids.iter().map(|bid| (bid.seat, bid.amount)).collect());
    draft.emit(Event::BiddersRanked { ranking: ranking.clone() });
    if draft.game().table.settings.turn_order == TurnOrder::HighestFirst {
        turn::begin_year(draft, ranking);
    }
}

/// Orders seats by their numbers, highest first. Those tied roll a d20 and are ranked by that.
fn rank(draft: &mut Draft, chance: &mut Chance, mut numbers: Vec<(Seat, u32)>) -> Vec<Seat> {
    numbers.sort_by_key(|&(_, number)| Reverse(number));
    let mut order = Vec::new();
    for tied in numbers.chunk_by(|one, other| one.1 == other.1) {
        if let [(alone, _)] = tied {
            order.push(*alone);
            continue;
        }
        let mut rolls = Vec::new();
        for &(seat, _) in tied {
            let roll = chance.roll(20);
            draft.emit(Event::TiebreakRolled { seat, roll });
            rolls.push((seat, roll.into()));
        }
        order.extend(rank(draft, chance, rolls));
    }
    order
}
