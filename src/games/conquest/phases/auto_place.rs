//! Sensible placements for a player who would rather not choose.

use std::collections::BTreeMap;

use super::{build, deploy};
use crate::{
    Seat,
    conquest::{Commander, Draft, Owner, Setup, SetupPhase, Table, TerritoryId},
};

pub fn setup_turn(draft: &mut Draft, Setup { seat, phase, .. }: Setup) {
    let table = &draft.game().table;
    let board = &table.board;
    let strongest = |wanted: &dyn Fn(TerritoryId) -> bool| {
        let best = board.held_by(seat).max_by_key(|&id| (wanted(id), table.is_frontier(id), board[id].pieces()));
        best.expect("every player is dealt land")
    };
    let stronghold = strongest(&|_| true);
    let unled = strongest(&|id| board[id].commanders.count() == 0);
    match phase {
        SetupPhase::Units => units(draft, seat),
        SetupPhase::LandCommander => build::hire(draft, seat, stronghold, Commander::Land),
        SetupPhase::DiplomatCommander => build::hire(draft, seat, unled, Commander::Diplomat),
        SetupPhase::SpaceBase => build::build(draft, seat, stronghold),
    }
}

/// Places all that may be placed now, in a few stacks on the fronts of the most promising regions.
pub fn units(draft: &mut Draft, seat: Seat) {
    let table = &draft.game().table;
    let board = &table.board;
    let fronts: Vec<_> = board.held_by(seat).map(|id| (id, promise(table, seat, id))).collect();
    let mut plan = BTreeMap::<TerritoryId, u32>::new();
    for _ in 0..table.allowance_of(seat) {
        let planned = |id| board[id].pieces() + plan.get(&id).unwrap_or(&0);
        if let Some(&(id, _)) = fronts.iter().max_by_key(|&&(id, promise)| promise - i64::from(planned(id))) {
            *plan.entry(id).or_default() += 1;
        }
    }
    for (id, count) in plan {
        deploy::place(draft, seat, id, count);
    }
}

/// Roughly how many pieces a territory deserves, next to the player's others.
fn promise(table: &Table, seat: Seat, id: TerritoryId) -> i64 {
    let (board, map) = (&table.board, table.map());
    let faces = |wanted: &dyn Fn(TerritoryId) -> bool| i64::from(table.foreign_neighbours(id).any(wanted));
    let missing = board.habitable(map[id].region).filter(|&other| !board[other].is_held_by(seat)).count() as i64;
    let on_front = faces(&|other| map[other].terrain == map[id].terrain);
    let faces_player = faces(&|other| matches!(board[other].owner, Some(Owner::Player(_))));
    let can_complete_region = faces(&|other| map[other].region == map[id].region);
    50 * on_front + 2 * faces_player + 4 * can_complete_region - 2 * missing
}
