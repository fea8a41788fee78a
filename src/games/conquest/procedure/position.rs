//! Going back to how the game stood at an earlier action.

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::Value;

use super::{Change, ProcedureEvent, absence, check_under_way, consent};
use crate::{
    Seat,
    conquest::{Conquest, Draft, Event, Fog, Move, Refusal, Secrets, Stage, Table, phases},
    room::Version,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    table: Table,
    secrets: Secrets,
}

/// Serde buffers a tagged event, and cannot read a map with numbers for keys out of that buffer.
#[cfg_attr(feature = "browser", allow(dead_code))]
pub fn from_buffer<'de, D: Deserializer<'de>>(buffer: D) -> Result<Box<Position>, D::Error> {
    serde_json::from_value(Value::deserialize(buffer)?).map_err(D::Error::custom)
}

impl Conquest {
    /// A resignation is not taken back, nor a change to the clock or the bots' pace.
    pub(in crate::conquest) fn restore(&mut self, Position { table, secrets }: Position) {
        self.table = Table { settings: self.table.settings.clone(), resigned: self.table.resigned.clone(), ..table };
        self.secrets = secrets;
    }

    pub(in crate::conquest) fn position_restored(&self) -> ProcedureEvent {
        let position = Position { table: self.table.clone(), secrets: self.secrets.clone() };
        ProcedureEvent::PositionRestored { position: Box::new(position) }
    }

    /// The action whose position a move may bring back.
    pub(in crate::conquest) fn recalled_by(&self, chosen: &Move) -> Option<Version> {
        match (chosen, &self.procedure.proposal) {
            (Move::Undo {}, _) => self.table.undo_to,
            (&Move::RewindToAction { action_index }, _) => Some(action_index),
            (Move::Answer { agree: true } | Move::HandToBot { .. }, Some(open))
                if let Change::Rewind { action_index } = open.change =>
            {
                Some(action_index)
            }
            _ => None,
        }
    }
}

impl Table {
    /// Whether someone has learnt something from an event, or play has passed to another.
    pub(in crate::conquest) fn bars_undo(&self, event: &Event) -> bool {
        use Event::*;
        let widens_sight = matches!(event, TerritoryConquered { .. } | SpaceBasePlaced { .. });
        (widens_sight && self.settings.fog != Fog::Off)
            || matches!(
                event,
                DiceRolled { .. }
                    | CardsBought { .. }
                    | CardAwarded { .. }
                    | CardPlayed { .. }
                    | TrapFired { .. }
                    | SleeperCellWoke { .. }
                    | BidSealed { .. }
                    | PlaceChosen { .. }
                    | AutoPlaceChosen { .. }
                    | SetupTurnStarted { .. }
                    | BiddingStarted { .. }
                    | TurnStarted { .. }
                    | PlayerEliminated { .. }
                    | GameFinished { .. }
                    | Ruling(
                        ProcedureEvent::StandInSeated { .. }
                            | ProcedureEvent::SeatInherited { .. }
                            | ProcedureEvent::LastYearCalled { .. }
                    )
            )
    }
}

pub fn offer_undo(draft: &mut Draft) {
    let table = &draft.game().table;
    if table.on_turn().is_some() && !draft.emitted().any(|event| table.bars_undo(event)) {
        draft.emit(ProcedureEvent::UndoOffered { action_index: draft.room().version }.into());
    }
}

pub fn undo(draft: &mut Draft, seat: Seat) -> Result<(), Refusal> {
    let game = draft.game();
    check_under_way(&game.table)?;
    absence::check_own_seat(game, seat)?;
    if let Stage::Placing { .. } = game.table.stage {
        phases::setup::take_back(draft, seat)?;
    } else if game.table.on_turn().is_some_and(|on_turn| on_turn != seat) {
        return Err(Refusal::NotYourTurn);
    } else {
        let action_index = game.table.undo_to.ok_or(Refusal::NothingToUndo)?;
        restore(draft, ProcedureEvent::MoveUndone { seat, action_index })?;
    }
    consent::drop_proposal(draft, Some(seat));
    Ok(())
}

/// Announces a return to the position that the server has recalled, and makes it.
pub fn restore(draft: &mut Draft, announcement: ProcedureEvent) -> Result<(), Refusal> {
    let restored = draft.recalled().ok_or(Refusal::NoSuchAction(draft.room().version))?.position_restored();
    draft.emit(announcement.into());
    draft.emit(restored.into());
    Ok(())
}
