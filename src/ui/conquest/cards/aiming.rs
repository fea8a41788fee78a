//! Choosing a card's targets by taps. For Reassignment, `commander_type` is the commander whose
//! destination comes next.

use std::cmp::Reverse;

use parlor_games::{
    Seat,
    conquest::{Aim, Commander, Face, Posting, Role, Table, Targets, TerritoryId},
};

/// The territories to light, the likeliest first.
pub fn choices(table: &Table, seat: Seat, face: Face, targets: &Targets) -> Vec<TerritoryId> {
    let board = &table.board;
    let is_offered = |&id: &TerritoryId| match (face.role(), targets.commander_type) {
        // A trap can go on any territory, but to light them all would show nothing.
        (Role::Trap, _) => board[id].is_held_by(seat) || targets.territory_ids.contains(&id),
        (Role::Played(Aim::Postings), Some(moving)) => !board[id].commanders.contains(moving),
        (Role::Played(Aim::Postings), None) => board[id].commanders.count() > 0,
        _ => true,
    };
    let mut offered: Vec<_> = table.card_targets(seat, face).filter(is_offered).collect();
    offered.sort_by_key(|&id| (board[id].is_held_by(seat) && !table.is_frontier(id), Reverse(board[id].pieces())));
    offered
}

/// The targets after a tap on a territory, unless it can be no part of them.
pub fn tap(table: &Table, seat: Seat, face: Face, mut targets: Targets, id: TerritoryId) -> Option<Targets> {
    table.check_card_target(seat, face, id).ok()?;
    let again = targets.territory_id == Some(id);
    let mut commanders = table.board[id].commanders.iter();
    match (face.role(), targets.commander_type) {
        (role @ (Role::Trap | Role::Played(Aim::OwnTerritories)), _) => {
            let ids = &mut targets.territory_ids;
            match ids.iter().position(|&other| other == id) {
                Some(place) => _ = ids.remove(place),
                None => ids.push(id),
            }
            if role != Role::Trap {
                ids.drain(..ids.len().saturating_sub(face.amount() as usize));
            }
        }
        (Role::Played(Aim::EnemyCommander), marked) => {
            let next = table.board[id].commanders.iter().find(|&other| again && Some(other) > marked);
            targets = Targets::commander(next.or(commanders.next())?, id);
        }
        (Role::Played(Aim::Postings), None) => {
            let unposted = table.board[id].commanders.iter().find(|&one| destination(&targets, one).is_none());
            lift(&mut targets, unposted.or(commanders.next())?);
        }
        (Role::Played(Aim::Postings), Some(commander_type)) => {
            targets.commander_type = None;
            if !table.board[id].commanders.contains(commander_type) {
                targets.postings.push(Posting { commander_type, territory_id: id });
            }
        }
        _ => targets.territory_id = (!again).then_some(id),
    }
    Some(targets)
}

pub fn lift(targets: &mut Targets, commander: Commander) {
    targets.postings.retain(|posting| posting.commander_type != commander);
    targets.commander_type = Some(commander);
}

pub fn destination(targets: &Targets, commander: Commander) -> Option<TerritoryId> {
    targets.postings.iter().find(|posting| posting.commander_type == commander).map(|posting| posting.territory_id)
}
