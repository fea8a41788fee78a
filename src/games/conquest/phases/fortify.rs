//! Phase 6: the move that ends a turn.

use super::turn;
use crate::{
    Seat,
    conquest::{Draft, Effect, Event, Force, Phase, Refusal, Table, TerritoryId, board::reachable},
};

impl Table {
    /// # Errors
    /// If no force could be moved from `from` to `to`.
    pub fn check_route(&self, seat: Seat, from: TerritoryId, to: TerritoryId) -> Result<(), Refusal> {
        self.check_held(seat, from)?;
        self.check_held(seat, to)?;
        if self.destinations(seat, from).contains(&to) { Ok(()) } else { Err(Refusal::NotConnected(from, to)) }
    }

    /// This seat's other territories that a chain of its side's joins to `from`, nearest first.
    pub fn destinations(&self, seat: Seat, from: TerritoryId) -> Vec<TerritoryId> {
        let bases: Vec<_> = self.members_with(seat).flat_map(|member| self.board.bases_of(member)).collect();
        let steps = |at: TerritoryId| {
            let by_rocket = match at {
                _ if self.board[at].space_base => self.map().landing_sites(),
                _ if self.map()[at].is_landing_site => &bases,
                _ => &[],
            };
            self.map()[at].neighbours.iter().chain(by_rocket).copied().filter(|&id| self.is_friendly(seat, id))
        };
        reachable(from, steps).into_iter().skip(1).filter(|&id| self.board[id].is_held_by(seat)).collect()
    }
}

pub fn fortify(draft: &mut Draft, seat: Seat, from_id: TerritoryId, to_id: TerritoryId, force: Force) {
    let is_last = !draft.game().table.effects.contains(&Effect::Airlift);
    draft.emit(Event::TerritoryFortified { seat, from_id, to_id, force });
    if is_last {
        turn::end_phase(draft, seat, Phase::Fortify);
    }
}
