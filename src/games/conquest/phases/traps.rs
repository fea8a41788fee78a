//! Traps: set in phase 4, and fired by another player's attack.

use std::cmp::Reverse;

use super::{build, command};
use crate::{
    Seat,
    conquest::{Area, Card, Draft, Effect, Event, Face, Force, Kind, Owner, Refusal, Role, Table, TerritoryId, Trap},
};

pub fn check(table: &Table, seat: Seat, face: Face, sites: Area) -> Result<(), Refusal> {
    table.check_card_phase(seat)?;
    if face.role() != Role::Trap {
        return Err(Refusal::NotATrap);
    }
    sites.iter().try_for_each(|id| table.check_card_target(seat, face, id))
}

pub fn set(draft: &mut Draft, seat: Seat, trap: Trap) {
    draft.emit(Event::TrapSet { seat });
    draft.emit(Event::OwnTrap { seat, trap });
}

impl Table {
    /// # Errors
    /// If this seat's trap could not fire now, wherever they were attacked.
    pub fn check_armed(&self, seat: Seat, face: Face) -> Result<(), Refusal> {
        self.check_commander(seat, face.deck())?;
        self.check_energy(seat, face.cost())?;
        if face.kind() == Kind::HiddenBase { self.check_base_limit(seat) } else { Ok(()) }
    }
}

/// What a trap would do to one attack.
enum Surprise {
    Ambush,
    Minefield,
    HiddenBase,
    Truce,
    Withdrawal(TerritoryId),
}

/// Fires the defender's oldest trap that can, and answers with what is left to attack with.
pub fn spring(draft: &mut Draft, from_id: TerritoryId, territory_id: TerritoryId, force: Force) -> Force {
    let Some((seat, card, surprise)) = first_to_fire(draft, territory_id) else { return force };
    draft.emit(Event::TrapFired { seat, card, territory_id });
    command::pay(draft, seat, card.face.cost());

    let board = &draft.game().table.board;
    match surprise {
        Surprise::Ambush => draft.emit(Event::UnitsArrived { territory_id, count: card.face.amount() }),
        Surprise::HiddenBase => draft.emit(Event::SpaceBasePlaced { seat, territory_id }),
        Surprise::Withdrawal(to_id) => {
            draft.emit(Event::PiecesMoved { seat, from_id: territory_id, to_id, force: board[territory_id].force() });
        }
        Surprise::Truce => {
            draft.emit(Event::EffectBegan { effect: Effect::Truce { seat } });
            return Force::default();
        }
        Surprise::Minefield => {
            let source = board[from_id].force();
            let toll = source.pieces().div_ceil(2);
            let of_force = force.casualties(toll);
            let mut lost = (source - force).casualties(toll - of_force.pieces());
            lost += of_force;
            draft.emit(Event::PiecesLost { territory_id: from_id, force: lost });
            return force - of_force;
        }
    }
    force
}

fn first_to_fire(draft: &Draft, target: TerritoryId) -> Option<(Seat, Card, Surprise)> {
    let table = &draft.game().table;
    let Owner::Player(seat) = table.board[target].owner? else { return None };
    if table.board[target].pieces() == 0 || table.effects.contains(&Effect::Blackout { seat }) {
        return None;
    }
    let hand = draft.game().secrets.hand(seat);
    let aimed = hand.traps.iter().filter(|trap| trap.guards(target));
    aimed
        .filter_map(|trap| hand.card(trap.card_id).ok())
        .filter(|card| card.face.acts_on(table.map()[target].terrain) && table.check_armed(seat, card.face).is_ok())
        .find_map(|card| Some((seat, card, surprise(table, seat, card.face.kind(), target)?)))
}

fn surprise(table: &Table, seat: Seat, kind: Kind, target: TerritoryId) -> Option<Surprise> {
    match kind {
        Kind::Ambush => Some(Surprise::Ambush),
        Kind::Minefield => Some(Surprise::Minefield),
        Kind::Truce => Some(Surprise::Truce),
        Kind::HiddenBase => build::check_site(table, seat, target).is_ok().then_some(Surprise::HiddenBase),
        Kind::Withdrawal => {
            let elsewhere = table.board.held_by(seat).filter(|&id| id != target);
            elsewhere.min_by_key(|&id| Reverse(table.board[id].pieces())).map(Surprise::Withdrawal)
        }
        _ => None,
    }
}
