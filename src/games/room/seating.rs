//! Taking and leaving seats.

use super::{Draft, Namesake, PlayerId, RoomEvent, RoomRefusal, hosting};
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
    let (seat, trigger): (_, fn(_) -> _) = match (draft.roster().seat_kept_for(player), draft.context.namesake) {
        (Some(_), Some(_)) => return Err(RoomRefusal::NameTaken),
        (Some(seat), None) => (seat, Trigger::Returned),
        (None, Some(namesake)) => (seat_by_name(draft, namesake)?, Trigger::TakenOver),
        (None, None) => (free_seat(draft)?, Trigger::Arrived),
    };
    // A lock keeps nobody from replacing a phone that has died.
    let replaces_a_player = draft.context.namesake.is_some() && !draft.roster().members[seat].left;
    if draft.roster().locked && !replaces_a_player {
        return Err(RoomRefusal::RoomLocked);
    }
    hosting::guard_against_takeover(draft, seat);
    draft.announce(RoomEvent::PlayerJoined { seat, player, bot: None });
    hosting::fill_vacancy(draft);
    G::react(draft, trigger(seat));
    Ok(())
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
    if seat.index() >= draft.roster().members.len() {
        return Err(RoomRefusal::UnknownSeat);
    }
    match draft.game().seating() {
        Seating::Fixed => return Err(RoomRefusal::SeatsFixed),
        Seating::Gathering => draft.announce(RoomEvent::PlayerLeft { seat }),
        Seating::Closing | Seating::Rolling { .. } => draft.announce(RoomEvent::PlayerWithdrew { seat }),
    }
    G::react(draft, manner(seat));
    hosting::fill_vacancy(draft);
    Ok(())
}

fn take_granted<G: Game>(draft: &mut Draft<G>, player: PlayerId, seat: Seat) -> Result<(), RoomRefusal> {
    if draft.roster().seat_kept_for(player).is_some() {
        return Err(RoomRefusal::AlreadySeated);
    }
    draft.announce(RoomEvent::PlayerJoined { seat, player, bot: None });
    G::react(draft, Trigger::TakenOver(seat));
    Ok(())
}

fn free_seat<G: Game>(draft: &Draft<G>) -> Result<Seat, RoomRefusal> {
    if matches!(draft.game().seating(), Seating::Fixed | Seating::Closing) {
        return Err(RoomRefusal::SeatsFixed);
    }
    let taken = draft.roster().members.len();
    G::spare_seat(draft.room())
        .or((taken < draft.game().capacity()).then_some(Seat::at(taken)))
        .ok_or(RoomRefusal::RoomFull)
}

fn seat_by_name<G: Game>(draft: &Draft<G>, namesake: Namesake) -> Result<Seat, RoomRefusal> {
    let member = &draft.roster().members[namesake.seat];
    match draft.game().seating() {
        Seating::Fixed | Seating::Closing => Err(RoomRefusal::SeatsFixed),
        Seating::Rolling { rejoin_by_name: true } if member.bot.is_none() && !namesake.has_account => {
            let gone = member.left || namesake.absent_for >= GUEST_ABSENCE;
            if gone { Ok(namesake.seat) } else { Err(RoomRefusal::NameInUse) }
        }
        _ => Err(RoomRefusal::NameTaken),
    }
}
