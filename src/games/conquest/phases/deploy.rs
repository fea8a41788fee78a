//! Placing units, in setup and in phase 1.

use super::{setup, turn};
use crate::{
    Seat,
    conquest::{Draft, Event, Phase, Refusal, Stage, Table, TerritoryId},
};

pub fn check(table: &Table, seat: Seat, id: TerritoryId, count: u32) -> Result<(), Refusal> {
    table.check_may_place(seat)?;
    match table.allowance_of(seat) {
        0 => Err(Refusal::WrongPhase),
        _ if count == 0 => Err(Refusal::ZeroCount),
        allowed if count > allowed => Err(Refusal::TooManyUnits(allowed)),
        _ => table.check_held(seat, id),
    }
}

pub fn place(draft: &mut Draft, seat: Seat, territory_id: TerritoryId, count: u32) {
    draft.emit(Event::UnitsPlaced { seat, territory_id, count });
    let table = &draft.game().table;
    match table.stage {
        Stage::Placing { .. } => {}
        _ if table.units_to_place() > 0 => {}
        Stage::Setup(current) => setup::end_turn(draft, current),
        _ => turn::end_phase(draft, seat, Phase::Deploy),
    }
}
