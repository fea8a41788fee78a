//! The four setup phases: in turns under the classic rules, and all at once under the standard ones.

use std::cmp::Reverse;

use super::{auto_place, bidding};
use crate::{
    Game, Seat,
    conquest::{Commander, Conquest, Draft, Event, Play, Refusal, Rules, Setup, SetupPhase, Stage, Table, procedure},
};

const UNITS_PER_TURN: u32 = 3;

impl Table {
    pub fn is_setting_up(&self) -> bool {
        matches!(self.stage, Stage::Setup(_) | Stage::Placing { .. })
    }

    /// What a seat has to place now, if the game waits for that.
    pub fn setup_of(&self, seat: Seat) -> Option<Setup> {
        match &self.stage {
            &Stage::Setup(setup) => (setup.seat == seat).then_some(setup),
            Stage::Placing { waiting } if waiting.contains(&seat) => {
                let (allowance, placed) = (self.players[seat].reserve, self.board.commanders_of(seat));
                let phase = match allowance {
                    1.. => SetupPhase::Units,
                    _ if !placed.contains(Commander::Land) => SetupPhase::LandCommander,
                    _ if !placed.contains(Commander::Diplomat) => SetupPhase::DiplomatCommander,
                    _ => SetupPhase::SpaceBase,
                };
                Some(Setup { phase, seat, allowance })
            }
            _ => None,
        }
    }

    /// The units of one turn of the classic setup. Bots place no more at a time under any rules.
    pub fn handful(&self) -> u32 {
        self.map().scaled(UNITS_PER_TURN).max(UNITS_PER_TURN)
    }

    /// Of some awaited seats, the one to go first. Setting up at once, none gets far ahead and shows its hand.
    pub fn foremost(&self, seats: impl IntoIterator<Item = Seat>) -> Option<Seat> {
        seats.into_iter().min_by_key(|&seat| Reverse(self.players[seat].reserve))
    }

    /// Whether a seat has placed anything that it could pick up again.
    pub fn can_start_over(&self, seat: Seat) -> bool {
        matches!(self.stage, Stage::Placing { .. }) && self.board.held_by(seat).any(|id| self.board[id].pieces() > 1)
    }
}

pub fn begin(draft: &mut Draft) {
    match draft.game().table.settings.rules {
        Rules::Classic => start_turn(draft, Seat(0), SetupPhase::Units),
        Rules::Standard => draft.emit(Event::PlacingStarted),
    }
}

pub fn finish(draft: &mut Draft, seat: Seat) {
    draft.emit(Event::SetupFinished { seat });
    if draft.game().table.awaited().is_empty() {
        bidding::begin(draft);
    }
}

/// An undo that leaves alone what the others have placed meanwhile.
pub fn take_back(draft: &mut Draft, seat: Seat) -> Result<(), Refusal> {
    if !draft.game().table.can_start_over(seat) {
        return Err(Refusal::NothingToUndo);
    }
    draft.emit(Event::SetupTakenBack { seat });
    draft.emit(Event::SetupResumed { seat });
    Ok(())
}

pub fn end_turn(draft: &mut Draft, Setup { seat, phase, .. }: Setup) {
    let table = &draft.game().table;
    let mut later = table.seats().skip(seat.index() + 1);
    let (next_seat, next_phase) = match phase {
        SetupPhase::Units => {
            let has_units = |&seat: &Seat| table.players[seat].reserve > 0;
            (later.chain(table.seats()).find(has_units), Some(SetupPhase::LandCommander))
        }
        SetupPhase::LandCommander => (later.next(), Some(SetupPhase::DiplomatCommander)),
        SetupPhase::DiplomatCommander => (later.next(), Some(SetupPhase::SpaceBase)),
        SetupPhase::SpaceBase => (later.next(), None),
    };
    match (next_seat, next_phase) {
        (Some(seat), _) => start_turn(draft, seat, phase),
        (None, Some(phase)) => start_turn(draft, Seat(0), phase),
        (None, None) => bidding::begin(draft),
    }
}

fn start_turn(draft: &mut Draft, seat: Seat, phase: SetupPhase) {
    let table = &draft.game().table;
    let allowance = table.players[seat].reserve.min(table.handful());
    draft.emit(Event::SetupTurnStarted { seat, phase, allowance });
}

pub fn hand_over(draft: &mut Draft, seat: Seat) {
    if !draft.game().table.players[seat].auto_placing {
        draft.emit(Event::AutoPlaceChosen { seat });
    }
}

/// Places for those who chose auto-place, and for the bots unless a human could watch them take turns.
pub fn place_for_absentees(draft: &mut Draft) {
    while let Some(setup @ Setup { seat, .. }) = next_absentee(draft) {
        match draft.game().bot_in(seat, draft.roster()).filter(|_| !draft.game().table.players[seat].auto_placing) {
            None => auto_place::setup_turn(draft, setup),
            Some(level) => {
                let view = draft.game().view(Some(seat));
                let chosen = Conquest::bot_move(&view, seat, level, &mut draft.game().secrets.bot_chance(seat));
                let chosen = chosen.into_play().filter(|play| view.table.check(seat, &view.hand, play).is_ok());
                super::play(draft, seat, chosen.unwrap_or(Play::AutoPlace {}));
            }
        }
    }
}

fn next_absentee(draft: &Draft) -> Option<Setup> {
    let (game, table) = (draft.game(), &draft.game().table);
    let bots_wait = match table.stage {
        Stage::Setup(setup) => anyone_places_by_hand(draft, setup),
        Stage::Placing { .. } => false,
        _ => return None,
    } || procedure::is_suspended(draft.room());
    let is_absent =
        |&seat: &Seat| table.players[seat].auto_placing || (!bots_wait && game.bot_in(seat, draft.roster()).is_some());
    table.setup_of(table.foremost(table.awaited().into_iter().filter(is_absent))?)
}

fn anyone_places_by_hand(draft: &Draft, setup: Setup) -> bool {
    draft.game().table.seats().any(|seat| {
        let finished = setup.phase == SetupPhase::SpaceBase && seat < setup.seat;
        draft.game().bot_in(seat, draft.roster()).is_none()
            && !draft.game().table.players[seat].auto_placing
            && !finished
    })
}
