//! The order of the four setup phases.

use super::{auto_place, bidding};
use crate::{
    Game, Seat,
    conquest::{Conquest, Draft, Event, Play, Setup, SetupPhase, Stage, procedure},
};

const UNITS_PER_TURN: u32 = 3;

pub fn begin(draft: &mut Draft) {
    start_turn(draft, Seat(0), SetupPhase::Units);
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
    let allowance = table.players[seat].reserve.min(table.map().scaled(UNITS_PER_TURN).max(UNITS_PER_TURN));
    draft.emit(Event::SetupTurnStarted { seat, phase, allowance });
}

pub fn hand_over(draft: &mut Draft, seat: Seat) {
    if !draft.game().table.players[seat].auto_placing {
        draft.emit(Event::AutoPlaceChosen { seat });
    }
}

/// Takes the turns of those who chose auto-place, and the bots' too once nobody is placing by hand.
pub fn place_for_absentees(draft: &mut Draft) {
    while let Stage::Setup(setup @ Setup { seat, .. }) = draft.game().table.stage {
        match draft.game().bot_in(seat, draft.roster()) {
            _ if draft.game().table.players[seat].auto_placing => auto_place::setup_turn(draft, setup),
            Some(level) if !anyone_places_by_hand(draft, setup) && !procedure::is_suspended(draft.room()) => {
                let view = draft.game().view(Some(seat));
                let chosen = Conquest::bot_move(&view, seat, level, &mut draft.game().secrets.bot_chance(seat));
                let chosen = chosen.into_play().filter(|play| view.table.check(seat, &view.hand, play).is_ok());
                super::play(draft, seat, chosen.unwrap_or(Play::AutoPlace {}));
            }
            _ => return,
        }
    }
}

fn anyone_places_by_hand(draft: &Draft, setup: Setup) -> bool {
    draft.game().table.seats().any(|seat| {
        let finished = setup.phase == SetupPhase::SpaceBase && seat < setup.seat;
        draft.game().bot_in(seat, draft.roster()).is_none()
            && !draft.game().table.players[seat].auto_placing
            && !finished
    })
}
