//! Commanders and bases: free in setup, and for sale in phase 2.

use super::setup;
use crate::{
    Seat,
    conquest::{Commander, Draft, Event, Expense, Phase, Refusal, SetupPhase, Stage, Table, Terrain, TerritoryId},
};

/// Under the classic rules.
pub const COMMANDER_COST: u32 = 3;
pub const BASE_COST: u32 = 5;
pub const MAX_BASES: usize = 4;

impl SetupPhase {
    pub fn commander(self) -> Option<Commander> {
        match self {
            SetupPhase::LandCommander => Some(Commander::Land),
            SetupPhase::DiplomatCommander => Some(Commander::Diplomat),
            SetupPhase::Units | SetupPhase::SpaceBase => None,
        }
    }
}

impl Table {
    /// # Errors
    /// If this seat cannot place this commander anywhere now.
    pub fn check_hire(&self, seat: Seat, commander: Commander) -> Result<(), Refusal> {
        self.check_may_place(seat)?;
        if let Some(setup) = self.setup_of(seat) {
            let due = setup.phase.commander().ok_or(Refusal::WrongPhase)?;
            return if commander == due { Ok(()) } else { Err(Refusal::WrongCommander(due)) };
        }
        self.check_phase(seat, Phase::Build)?;
        self.check_commander_for_sale(seat, commander)
    }

    /// # Errors
    /// If this seat cannot place a base anywhere now.
    pub fn check_build(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_may_place(seat)?;
        if self.setup_of(seat).is_some_and(|setup| setup.phase == SetupPhase::SpaceBase) {
            return Ok(());
        }
        self.check_phase(seat, Phase::Build)?;
        self.check_base_for_sale(seat)
    }

    pub(super) fn can_hire_or_build(&self, seat: Seat) -> bool {
        let has_site = || self.board.held_by(seat).any(|id| check_site(self, seat, id).is_ok());
        Commander::ALL.into_iter().any(|commander| self.check_commander_for_sale(seat, commander).is_ok())
            || (self.check_base_for_sale(seat).is_ok() && has_site())
    }

    fn check_commander_for_sale(&self, seat: Seat, commander: Commander) -> Result<(), Refusal> {
        if !self.map().offers(commander) {
            return Err(Refusal::NotOnThisMap(commander));
        }
        if self.board.commanders_of(seat).contains(commander) {
            return Err(Refusal::CommanderInPlay(commander));
        }
        self.check_energy(seat, self.settings.rules.commander_cost())
    }

    fn check_base_for_sale(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_base_limit(seat)?;
        self.check_energy(seat, BASE_COST)
    }

    pub(super) fn check_base_limit(&self, seat: Seat) -> Result<(), Refusal> {
        if self.board.bases_of(seat).count() < MAX_BASES { Ok(()) } else { Err(Refusal::TooManyBases) }
    }
}

pub fn check_site(table: &Table, seat: Seat, id: TerritoryId) -> Result<(), Refusal> {
    table.check_held(seat, id)?;
    if table.map()[id].terrain != Terrain::Land {
        Err(Refusal::BaseNeedsLand)
    } else if table.board[id].space_base {
        Err(Refusal::BaseExists(id))
    } else {
        Ok(())
    }
}

pub fn hire(draft: &mut Draft, seat: Seat, territory_id: TerritoryId, commander_type: Commander) {
    draft.emit(Event::CommanderPlaced { seat, territory_id, commander_type });
    settle(draft, seat, draft.game().table.settings.rules.commander_cost(), Expense::Commander);
}

pub fn build(draft: &mut Draft, seat: Seat, territory_id: TerritoryId) {
    draft.emit(Event::SpaceBasePlaced { seat, territory_id });
    settle(draft, seat, BASE_COST, Expense::SpaceBase);
}

fn settle(draft: &mut Draft, seat: Seat, amount: u32, on: Expense) {
    match draft.game().table.stage {
        Stage::Setup(current) => setup::end_turn(draft, current),
        Stage::Placing { .. } if on == Expense::SpaceBase => setup::finish(draft, seat),
        Stage::Placing { .. } => {}
        _ => draft.emit(Event::EnergySpent { seat, amount, on }),
    }
}
