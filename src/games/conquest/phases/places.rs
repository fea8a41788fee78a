//! Picking places in the year's order, highest bidder first.

use super::turn;
use crate::{
    Seat,
    conquest::{Bidding, Draft, Event, Refusal, Stage, Table},
};

impl Table {
    /// Who must pick a place now.
    pub fn picker(&self) -> Option<Seat> {
        let bidding = self.open_bidding()?;
        bidding.ranking.iter().copied().find(|seat| !bidding.places.contains_key(seat))
    }

    /// Earliest first. There are none unless places are being picked.
    pub fn free_places(&self) -> impl Iterator<Item = u32> {
        self.open_bidding()
            .into_iter()
            .flat_map(|bidding| (0..bidding.ranking.len() as u32).filter(|&place| bidding.holder_of(place).is_none()))
    }

    fn open_bidding(&self) -> Option<&Bidding> {
        self.bidding.as_ref().filter(|_| self.stage == Stage::Bidding)
    }
}

impl Bidding {
    pub fn holder_of(&self, place: u32) -> Option<Seat> {
        self.places.iter().find_map(|(&seat, &taken)| (taken == place).then_some(seat))
    }
}

pub fn check(table: &Table, seat: Seat, place: u32) -> Result<(), Refusal> {
    let bidding = table.open_bidding().ok_or(Refusal::WrongPhase)?;
    table.check_on_turn(seat)?;
    match bidding.ranking.len() as u32 {
        places if place >= places => Err(Refusal::NoSuchPlace(places)),
        _ if bidding.holder_of(place).is_some() => Err(Refusal::PlaceTaken),
        _ => Ok(()),
    }
}

pub fn choose(draft: &mut Draft, seat: Seat, place: u32) {
    draft.emit(Event::PlaceChosen { seat, place });
    let table = &draft.game().table;
    match (table.picker(), &table.free_places().collect::<Vec<_>>()[..], &table.bidding) {
        (Some(last), &[left_over], _) => choose(draft, last, left_over),
        (None, _, Some(bidding)) => {
            let turn_order = (0..).map_while(|place| bidding.holder_of(place)).collect();
            turn::begin_year(draft, turn_order);
        }
        _ => {}
    }
}
