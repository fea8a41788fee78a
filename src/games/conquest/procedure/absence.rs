//! Bots in humans' seats.

use super::{ProcedureEvent, StandIn, check_under_way, consent, humans_still_in, rematch};
use crate::{
    Seat,
    conquest::{Conquest, Draft, Play, Refusal, Stage, phases},
};

/// In a row, after which a bot keeps the seat.
const MISSES_ALLOWED: u32 = 2;

pub fn check_own_seat(game: &Conquest, seat: Seat) -> Result<(), Refusal> {
    if game.table.resigned.contains(&seat) {
        Err(Refusal::Resigned)
    } else if game.procedure.stand_in(seat).is_some() {
        Err(Refusal::SeatWithBot)
    } else {
        Ok(())
    }
}

pub fn note_presence(draft: &mut Draft, seat: Seat) {
    let attendance = draft.game().procedure.attendance[seat];
    if attendance.missed > 0 || attendance.invited {
        draft.emit(ProcedureEvent::PlayerPresent { seat }.into());
    }
}

pub fn time_out(draft: &mut Draft) {
    let game = draft.game();
    let sealing = game.table.stage == Stage::Bidding && game.table.picker().is_none();
    let mut late = game.table.awaited();
    late.retain(|&seat| game.bot_in(seat, draft.roster()).is_none());
    for seat in late {
        if draft.game().procedure.is_invited(seat) {
            rematch::give_to_bot(draft, seat);
            continue;
        }
        draft.emit(ProcedureEvent::TimeRanOut { seat }.into());
        if draft.game().procedure.attendance[seat].missed >= MISSES_ALLOWED {
            draft.emit(ProcedureEvent::StandInSeated { seat, until: StandIn::UntilBack }.into());
        } else if !sealing {
            draft.emit(ProcedureEvent::StandInSeated { seat, until: StandIn::ThisTurn }.into());
        }
        if sealing {
            phases::play(draft, seat, Play::SubmitBid { bid_amount: 0, year: None });
        }
    }
}

/// Anyone can hand over their own seat.
pub fn hand_to_bot(draft: &mut Draft, by: Seat, seat: Seat) -> Result<(), Refusal> {
    let game = draft.game();
    check_under_way(&game.table)?;
    if seat != by && draft.roster().host != Some(by) {
        Err(Refusal::NotHost)
    } else if seat.index() >= game.table.players.len() {
        Err(Refusal::UnknownSeat)
    } else if seat != by && game.table.settings.turn_seconds.is_some() {
        Err(Refusal::ClockDecides)
    } else {
        check_human_in(draft, seat)?;
        seat_stand_in(draft, seat);
        consent::remove_voter(draft, seat)
    }
}

pub fn check_human_in(draft: &Draft, seat: Seat) -> Result<(), Refusal> {
    let table = &draft.game().table;
    check_under_way(table)?;
    humans_still_in(table, draft.roster()).any(|human| human == seat).then_some(()).ok_or(Refusal::NoHumanThere)
}

pub fn seat_stand_in(draft: &mut Draft, seat: Seat) {
    if draft.game().procedure.is_invited(seat) {
        rematch::give_to_bot(draft, seat);
    } else if draft.game().bot_in(seat, draft.roster()).is_none()
        || draft.game().procedure.stand_in(seat) == Some(StandIn::ThisTurn)
    {
        draft.emit(ProcedureEvent::StandInSeated { seat, until: StandIn::UntilBack }.into());
    }
}

pub fn take_back(draft: &mut Draft, seat: Seat) -> Result<(), Refusal> {
    let Conquest { table, procedure, .. } = draft.game();
    let is_stalling = || {
        let on_the_clock = table.settings.turn_seconds.is_some() && table.awaited().contains(&seat);
        on_the_clock && procedure.attendance[seat].has_returned && !procedure.is_deserted(table, draft.roster())
    };
    match check_own_seat(draft.game(), seat) {
        Err(Refusal::SeatWithBot) if is_stalling() => Err(Refusal::AlreadyReturned),
        Err(Refusal::SeatWithBot) => {
            draft.emit(ProcedureEvent::SeatTakenBack { seat }.into());
            consent::add_voter(draft, seat);
            Ok(())
        }
        Err(refusal) => Err(refusal),
        Ok(()) => Err(Refusal::SeatIsYours),
    }
}

pub fn resign(draft: &mut Draft, seat: Seat) -> Result<(), Refusal> {
    draft.game().table.check_resignation(seat)?;
    consent::drop_proposal(draft, Some(seat));
    note_presence(draft, seat);
    if draft.game().procedure.stand_in(seat).is_some() {
        draft.emit(ProcedureEvent::SeatTakenBack { seat }.into());
    }
    phases::turn::resign(draft, seat);
    let table = &draft.game().table;
    let heir =
        table.seats().find(|&other| draft.roster().members[other].bot.is_none() && !table.resigned.contains(&other));
    if let Some(heir) = heir.filter(|_| draft.roster().host == Some(seat)) {
        draft.appoint_host(heir);
    }
    Ok(())
}
