//! Those who are at the table without a seat, and how they get one.

use super::{Companion, Draft, PlayerId, RoomEvent, RoomRefusal, evening, seating};
use crate::{Game, Seat, Seating, Trigger};

pub const MOST_WATCHERS: usize = 1000;

/// With no seat named, they watch until there is one.
pub fn ask<G: Game>(draft: &mut Draft<G>, player: PlayerId, seat: Option<Seat>) -> Result<(), RoomRefusal> {
    let (roster, former) = (draft.roster(), watcher_replaced(draft)?);
    if roster.open_to_all {
        return Err(RoomRefusal::NoHost);
    } else if roster.seat_of(player).is_some() {
        return Err(RoomRefusal::HasSeat);
    } else if draft.context.namesake.is_some() {
        return Err(RoomRefusal::NameTaken);
    } else if roster.locked && !is_expected(draft, former.unwrap_or(player)) {
        return Err(RoomRefusal::RoomLocked);
    } else if seat.is_some_and(|seat| !G::offers_seat(draft.room(), seat)) {
        return Err(RoomRefusal::SeatNotOnOffer);
    } else if roster.evening.watchers().count() >= MOST_WATCHERS && !roster.evening.companion(player).watching {
        return Err(RoomRefusal::RoomFull);
    }
    former.into_iter().for_each(|former| evening::pass_on(draft, former, player));
    evening::note(draft, player, |one| (one.watching, one.wants, one.may_return) = (true, seat, false));
    Ok(())
}

/// The host's answer. A no turns down a request for a seat or, if there is none, sends the watcher away.
pub fn admit<G: Game>(draft: &mut Draft<G>, number: usize, agree: bool) -> Result<(), RoomRefusal> {
    let watcher = draft.roster().evening.companions.get(number).filter(|companion| companion.watching);
    let &Companion { player, wants, .. } = watcher.ok_or(RoomRefusal::NobodyWaiting)?;
    if !agree {
        evening::note(draft, player, |one| (one.watching, one.wants) = (wants.is_some(), None));
        return Ok(());
    }
    let (seat, trigger): (_, fn(_) -> _) = match (draft.roster().seat_kept_for(player), wants) {
        (Some(seat), _) => (seat, Trigger::Returned),
        (None, Some(seat)) if G::offers_seat(draft.room(), seat) => (seat, Trigger::Inherited),
        (None, Some(_)) => return Err(RoomRefusal::SeatNotOnOffer),
        (None, None) => (seating::free_seat(draft)?, Trigger::Arrived),
    };
    let holder = draft.roster().members.get(seat.index()).filter(|member| member.bot.is_none() && !member.left);
    if let Some(resigner) = holder.map(|member| member.player).filter(|_| wants.is_some()) {
        evening::note(draft, resigner, |one| one.watching = true);
    }
    let rivals = draft.roster().evening.watchers().filter(|(_, other)| other.wants == Some(seat));
    for rival in Vec::from_iter(rivals.map(|(_, other)| other.player)) {
        evening::note(draft, rival, |one| one.wants = None);
    }
    seating::sit(draft, player, seat, trigger);
    Ok(())
}

/// The host has a player watch this game, to make room for another.
pub fn sit_out<G: Game>(draft: &mut Draft<G>, seat: Seat) -> Result<(), RoomRefusal> {
    let member = draft.roster().members.get(seat.index()).filter(|member| member.bot.is_none());
    let player = member.ok_or(RoomRefusal::UnknownSeat)?.player;
    if draft.game().seating() != Seating::Gathering {
        return Err(RoomRefusal::SeatsFixed);
    } else if draft.roster().host == Some(seat) {
        return Err(RoomRefusal::HostPlays);
    }
    draft.announce(RoomEvent::PlayerLeft { seat });
    G::react(draft, Trigger::Left(seat));
    evening::note(draft, player, |one| one.watching = true);
    Ok(())
}

pub fn leave<G: Game>(draft: &mut Draft<G>, player: PlayerId) -> Result<(), RoomRefusal> {
    let (is_watching, locked) = (draft.roster().evening.companion(player).watching, draft.roster().locked);
    is_watching.then_some(()).ok_or(RoomRefusal::NoSeat)?;
    evening::note(draft, player, |one| (one.watching, one.wants, one.may_return) = (false, None, locked));
    Ok(())
}

/// Whether a lock lets this player by.
pub fn is_expected<G: Game>(draft: &Draft<G>, player: PlayerId) -> bool {
    let companion = draft.roster().evening.companion(player);
    companion.watching || companion.may_return
}

/// The watcher whose place a newcomer picks up by giving their name.
pub fn watcher_replaced<G: Game>(draft: &Draft<G>) -> Result<Option<PlayerId>, RoomRefusal> {
    match draft.context.watching_namesake {
        Some((player, true)) if draft.room().rejoins_by_name() => Ok(Some(player)),
        Some(_) => Err(RoomRefusal::NameTaken),
        None => Ok(None),
    }
}
