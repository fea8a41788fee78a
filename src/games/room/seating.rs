//! Taking and leaving seats.

use super::{Draft, Namesake, PlayerId, Room, RoomEvent, RoomRefusal, evening, hosting, waiting};
use crate::{Game, Level, Millis, Seat, Seating, Trigger};

/// How long a guest must be gone before their name picks up their seat.
pub const GUEST_ABSENCE: Millis = 10_000;

pub fn join<G: Game>(draft: &mut Draft<G>, player: PlayerId) -> Result<(), RoomRefusal> {
    if let Some(seat) = draft.context.granted_seat {
        return take_granted(draft, player, seat);
    }
    if let Some(seat) = draft.roster().seat_of(player) {
        G::react(draft, Trigger::Returned(seat));
        return Ok(());
    }
    let (own, lent) = (draft.roster().seat_kept_for(player), lent_seat(draft, player));
    let (namesake, watcher) =
        (draft.context.namesake.filter(|one| Some(one.seat) != lent), waiting::watcher_replaced(draft)?);
    let (seat, trigger): (_, fn(_) -> _) = match (own, lent, namesake) {
        (Some(seat), _, None) => (seat, Trigger::Returned),
        (None, Some(seat), None) => (seat, Trigger::TakenOver),
        (None, None, Some(namesake)) => (seat_by_name(draft, namesake)?, Trigger::TakenOver),
        (None, None, None) => (free_seat(draft)?, Trigger::Arrived),
        _ => return Err(RoomRefusal::NameTaken),
    };
    let displaced = (trigger(seat) == Trigger::TakenOver(seat)).then(|| draft.roster().members[seat].clone());
    // A lock keeps nobody from replacing a phone that has died.
    let replaces_a_player = displaced.as_ref().is_some_and(|member| !member.left);
    if draft.roster().locked && !replaces_a_player && !waiting::is_expected(draft, watcher.unwrap_or(player)) {
        return Err(RoomRefusal::RoomLocked);
    }
    hosting::guard_against_takeover(draft, seat);
    for former in displaced.iter().map(|member| member.player).chain(watcher) {
        evening::pass_on(draft, former, player);
    }
    if displaced.is_some() {
        draft.announce(RoomEvent::PlayerDisplaced { seat });
    }
    sit(draft, player, seat, trigger);
    Ok(())
}

pub fn sit<G: Game>(draft: &mut Draft<G>, player: PlayerId, seat: Seat, trigger: fn(Seat) -> Trigger) {
    draft.announce(RoomEvent::PlayerJoined { seat, player, bot: None });
    evening::note(draft, player, |one| (one.watching, one.wants, one.may_return) = (false, None, false));
    hosting::fill_vacancy(draft);
    G::react(draft, trigger(seat));
}

pub fn add_bot<G: Game>(draft: &mut Draft<G>, level: Level) -> Result<(), RoomRefusal> {
    let seat = free_seat(draft)?;
    let player = PlayerId::random(&draft.context.entropy);
    draft.announce(RoomEvent::PlayerJoined { seat, player, bot: Some(level) });
    G::react(draft, Trigger::Arrived(seat));
    Ok(())
}

/// `manner` is [`Trigger::Left`] or [`Trigger::Removed`].
pub fn vacate<G: Game>(draft: &mut Draft<G>, seat: Seat, manner: fn(Seat) -> Trigger) -> Result<(), RoomRefusal> {
    let player = draft.roster().members.get(seat.index()).ok_or(RoomRefusal::UnknownSeat)?.player;
    match draft.game().seating() {
        Seating::Fixed => return Err(RoomRefusal::SeatsFixed),
        Seating::Gathering => draft.announce(RoomEvent::PlayerLeft { seat }),
        Seating::Closing | Seating::Rolling { .. } => draft.announce(RoomEvent::PlayerWithdrew { seat }),
    }
    G::react(draft, manner(seat));
    hosting::fill_vacancy(draft);
    let may_return = manner(seat) == Trigger::Left(seat) && draft.roster().locked;
    evening::note(draft, player, |one| one.may_return = may_return);
    Ok(())
}

fn take_granted<G: Game>(draft: &mut Draft<G>, player: PlayerId, seat: Seat) -> Result<(), RoomRefusal> {
    if draft.roster().seat_kept_for(player).is_some() {
        return Err(RoomRefusal::AlreadySeated);
    }
    evening::pass_on(draft, draft.roster().members[seat].player, player);
    sit(draft, player, seat, Trigger::TakenOver);
    Ok(())
}

pub fn free_seat<G: Game>(draft: &Draft<G>) -> Result<Seat, RoomRefusal> {
    if matches!(draft.game().seating(), Seating::Fixed | Seating::Closing) {
        return Err(RoomRefusal::SeatsFixed);
    }
    let taken = draft.roster().members.len();
    G::spare_seat(draft.room())
        .or((taken < draft.game().capacity()).then_some(Seat::at(taken)))
        .ok_or(RoomRefusal::RoomFull)
}

impl<G: Game> Room<G> {
    pub(super) fn rejoins_by_name(&self) -> bool {
        match self.game.seating() {
            Seating::Rolling { rejoin_by_name } => rejoin_by_name,
            _ => self.roster.evening.rejoin_by_name,
        }
    }
}

fn lent_seat<G: Game>(draft: &Draft<G>, player: PlayerId) -> Option<Seat> {
    let is_open = !matches!(draft.game().seating(), Seating::Fixed | Seating::Closing);
    draft.room().loans.seat_lent_by(player, draft.roster()).filter(|_| is_open && draft.context.may_reclaim)
}

fn seat_by_name<G: Game>(draft: &Draft<G>, namesake: Namesake) -> Result<Seat, RoomRefusal> {
    let member = &draft.roster().members[namesake.seat];
    match draft.game().seating() {
        Seating::Fixed | Seating::Closing => Err(RoomRefusal::SeatsFixed),
        _ if draft.room().rejoins_by_name() && member.bot.is_none() && !namesake.has_account => {
            let gone = member.left || namesake.absent_for >= GUEST_ABSENCE;
            if gone { Ok(namesake.seat) } else { Err(RoomRefusal::NameInUse) }
        }
        _ => Err(RoomRefusal::NameTaken),
    }
}
