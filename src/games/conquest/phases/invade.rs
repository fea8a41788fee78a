//! Phase 5: attacks, conquests and advances.

use super::{build::MAX_BASES, buy, command, traps, turn};
use crate::{
    Seat,
    conquest::{
        Advance, Draft, Effect, Event, Force, Income, Owner, Refusal, Rolls, Table, Terrain, TerritoryId,
        dice::{Losses, Pool},
    },
};

/// The conquest by dice that brings a turn's bonus.
pub const CONQUESTS_FOR_BONUS: u32 = 3;

impl Table {
    /// # Errors
    /// If no force could attack `to` from `from`.
    pub fn check_target(&self, seat: Seat, from: TerritoryId, to: TerritoryId) -> Result<(), Refusal> {
        self.check_held(seat, from)?;
        self.check_approach(seat, from, to)
    }

    /// # Errors
    /// If no force could attack `to` from `from`, even once this seat had taken `from`.
    pub fn check_approach(&self, seat: Seat, from: TerritoryId, to: TerritoryId) -> Result<(), Refusal> {
        if self.board[to].is_held_by(seat) {
            return Err(Refusal::OwnTerritory(to));
        }
        if self.is_friendly(seat, to) {
            return Err(Refusal::AlliedTerritory(to));
        }
        if self.board[to].nuked {
            return Err(Refusal::Nuked(to));
        }
        if !self.within_reach(from).any(|id| id == to) {
            let launch = self.map()[from].terrain != Terrain::Moon && self.map()[to].terrain == Terrain::Moon;
            return Err(if launch { Refusal::NoRouteToMoon } else { Refusal::NotAdjacent(from, to) });
        }
        if let Some(Owner::Player(defender)) = self.board[to].owner
            && self.effects.contains(&Effect::Truce { seat: defender })
        {
            return Err(Refusal::UnderTruce(to));
        }
        self.check_escort(seat, from, to)
    }

    /// Where this seat could attack from a territory, given the pieces there.
    pub fn targets(&self, seat: Seat, from: TerritoryId) -> impl Iterator<Item = TerritoryId> {
        let has_force = self.board[from].pieces() > 1;
        self.within_reach(from)
            .take_while(move |_| has_force)
            .filter(move |&to| !self.board[to].is_held_by(seat) && self.check_target(seat, from, to).is_ok())
    }

    fn within_reach(&self, from: TerritoryId) -> impl Iterator<Item = TerritoryId> {
        let by_rocket = if self.board[from].space_base { self.map().landing_sites() } else { &[] };
        // Two Drop Pods may name one territory.
        let by_pod = self.effects.iter().enumerate().filter_map(move |(place, effect)| match *effect {
            Effect::DropPods { territory_id } if self.map()[from].terrain == Terrain::Moon => {
                (!self.effects[..place].contains(effect)).then_some(territory_id)
            }
            _ => None,
        });
        self.map()[from].neighbours.iter().chain(by_rocket).copied().chain(by_pod)
    }

    fn check_escort(&self, seat: Seat, from: TerritoryId, to: TerritoryId) -> Result<(), Refusal> {
        match self.map().crossing(from, to).escort() {
            Some(needed) if !self.board.commanders_of(seat).contains(needed) => Err(Refusal::CommanderNeeded(needed)),
            _ => Ok(()),
        }
    }
}

pub fn attack(draft: &mut Draft, seat: Seat, from_id: TerritoryId, to_id: TerritoryId, mut force: Force, rolls: Rolls) {
    let against = draft.game().table.board[to_id].owner;
    draft.emit(Event::AttackDeclared { seat, from_id, to_id, force, against });
    force = traps::spring(draft, from_id, to_id, force);
    let is_spent =
        |table: &Table, force: Force| force.pieces() == 0 || table.check_escort(seat, from_id, to_id).is_err();
    if is_spent(&draft.game().table, force) {
        return;
    }
    let by_dice = draft.game().table.board[to_id].pieces() > 0;
    if by_dice {
        loop {
            let dice = Pool::storming(force, draft.game().table.map().crossing(from_id, to_id)).count;
            force -= roll(draft, seat, from_id, to_id, force);
            let table = &draft.game().table;
            if table.board[to_id].pieces() == 0 {
                force = force.strongest(dice.max(force.commanders.count()));
                break;
            }
            if rolls == Rolls::One || is_spent(table, force) {
                return;
            }
        }
    }
    draft.emit(Event::TerritoryConquered { seat, from_id, to_id, force, by_dice });

    let table = &draft.game().table;
    let earns_bonus = by_dice && table.turn().is_some_and(|turn| turn.conquests == CONQUESTS_FOR_BONUS);
    if table.board.bases_of(seat).count() > MAX_BASES {
        draft.emit(Event::SpaceBaseDestroyed { territory_id: to_id });
    }
    command::wake_sleeper_cells(draft, seat);
    if earns_bonus {
        draft.emit(Event::EnergyCollected { seat, amount: 1, from: Income::Conquests });
        buy::award(draft, seat);
    }
    if let Some(Owner::Player(defender)) = against {
        turn::eliminate_if_beaten(draft, [defender]);
    }
}

/// Rolls once, and answers with what the attacker lost.
fn roll(draft: &mut Draft, seat: Seat, from_id: TerritoryId, to_id: TerritoryId, force: Force) -> Force {
    let game = draft.game();
    let target = game.table.board[to_id];
    let mut chance = game.secrets.dice_chance(game.table.year, seat, from_id, to_id);
    let attacker = Pool::storming(force, game.table.map().crossing(from_id, to_id)).roll(&mut chance);
    let defender = Pool::defending(target.force(), target.space_base).roll(&mut chance);
    let losses = Losses::of(&attacker, &defender);
    draft.emit(Event::DiceRolled { from_id, to_id, attacker, defender });

    let fallen = force.casualties(losses.attacker);
    for (territory_id, force) in [(from_id, fallen), (to_id, target.force().casualties(losses.defender))] {
        if force.pieces() > 0 {
            draft.emit(Event::PiecesLost { territory_id, force });
        }
    }
    fallen
}

pub fn advance(draft: &mut Draft, seat: Seat, force: Force) {
    if let Some(Advance { from_id, to_id }) = draft.game().table.turn().and_then(|turn| turn.advance) {
        draft.emit(Event::PiecesAdvanced { seat, from_id, to_id, force });
    }
}
