//! A new deal for the same table. Whoever has not asked for it is invited, and plays only by accepting.

use super::{ProcedureEvent, STAND_IN, check_under_way, consent};
use crate::{
    Seat,
    conquest::{Conquest, Draft, Event, Refusal, Settings, phases},
};

pub fn restart(draft: &mut Draft, by: Seat, nuke_count: u32) -> Result<(), Refusal> {
    let (Conquest { table, procedure, .. }, roster) = (draft.game(), draft.roster());
    let agreed = if check_under_way(table).is_ok() { procedure.voters(table, roster) } else { Vec::new() };
    let unasked = |seat: &Seat| *seat != by && !agreed.contains(seat) && roster.members[*seat].bot.is_none();
    let has_gone = |seat: &Seat| roster.members[*seat].left || draft.context.erased.contains(seat);
    let (gone, invited): (Vec<_>, Vec<_>) = table.seats().filter(unasked).partition(has_gone);
    let seed = table.settings.seed.map(|seed| seed.wrapping_add(1));
    let settings = Settings { nuke_count, seed, ..table.settings.clone() };

    draft.emit(ProcedureEvent::GameRestarted { seat: by }.into());
    draft.emit(Event::SettingsChanged { settings });
    if draft.game().procedure.stand_in(by).is_some() || draft.game().procedure.is_invited(by) {
        draft.emit(ProcedureEvent::PlayerPresent { seat: by }.into());
    }
    gone.into_iter().for_each(|seat| give_to_bot(draft, seat));
    invited.into_iter().for_each(|seat| draft.emit(ProcedureEvent::PlayerInvited { seat }.into()));
    phases::deal::start(draft)
}

pub fn answer(draft: &mut Draft, seat: Seat, accept: bool) -> Result<(), Refusal> {
    if accept {
        draft.emit(ProcedureEvent::PlayerPresent { seat }.into());
        consent::add_voter(draft, seat);
    } else {
        give_to_bot(draft, seat);
    }
    Ok(())
}

/// Unlike a stand-in, this bot plays under its own name and for no one's rating.
pub fn give_to_bot(draft: &mut Draft, seat: Seat) {
    draft.seat_bot(seat, STAND_IN);
    draft.emit(ProcedureEvent::SeatGivenToBot { seat }.into());
}
