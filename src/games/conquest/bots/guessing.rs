//! A bot's picture of what the fog hides: ordinary garrisons, and the nearest opponent's colours.

use std::borrow::Cow;

use crate::{
    Seat,
    conquest::{Holding, Owner, Table, Terrain, TerritoryId, View, YEARS, board::reachable},
};

const USUAL_GARRISON: u32 = 2;
const USUAL_ENERGY: u32 = 4;

/// The view itself, unless it is fogged. What is guessed stays marked as hidden, so no card is aimed at it.
///
/// A year that has been made the last is played as the fifth.
pub fn guess(view: &View, seat: Seat) -> Cow<'_, View> {
    let mut guessed = unfogged(view, seat);
    if view.table.ends_early.is_some() {
        let table = &mut guessed.to_mut().table;
        (table.year, table.ends_early) = (YEARS, None);
    }
    guessed
}

fn unfogged(view: &View, seat: Seat) -> Cow<'_, View> {
    let seen = &view.table;
    if !seen.is_fogged() {
        return Cow::Borrowed(view);
    }
    let mut view = view.clone();
    let mut unplaced = seen.opponents(seat).filter(|&other| seen.board.held_by(other).next().is_none());
    for id in seen.map().territories().filter(|&id| seen.board.is_fogged(id)) {
        let owner = match seen.opponents(seat).all(|other| seen.shows_lands_of(other)) {
            true => seen.board[id].owner,
            false if seen.map()[id].terrain != Terrain::Land => Some(Owner::Neutral),
            false => unplaced.next().or_else(|| nearest_opponent(&view.table, seat, id)).map(Owner::Player),
        };
        view.table.board[id] = Holding { owner, units: owner.map_or(0, |_| USUAL_GARRISON), ..Holding::default() };
    }
    view.table.players.iter_mut().filter(|player| player.fogged).for_each(|player| player.energy = USUAL_ENERGY);
    Cow::Owned(view)
}

fn nearest_opponent(table: &Table, seat: Seat, id: TerritoryId) -> Option<Seat> {
    let by_distance = reachable(id, |at| table.map()[at].neighbours.iter().copied());
    by_distance.into_iter().find_map(|at| match table.board[at].owner? {
        Owner::Player(holder) if !table.are_on_one_side(seat, holder) => Some(holder),
        _ => None,
    })
}
