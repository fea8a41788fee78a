//! The host's role and powers.

use serde_json::Value;

use super::{Draft, Nearness, Refusal, RoomEvent, RoomRefusal, Settings, command};
use crate::{Game, Millis, Seat, Trigger};

/// How long a host must be gone before another player may take over.
pub const HOST_ABSENCE: Millis = 3 * 60 * 1000;

pub fn configure<G: Game>(draft: &mut Draft<G>, changes: Settings) -> Result<(), Refusal<G>> {
    let mut settings = match serde_json::to_value(draft.game().settings()) {
        Ok(Value::Object(current)) => current,
        _ => Settings::new(),
    };
    settings.extend(changes);
    G::configure(draft, command::read(settings)?).map_err(Refusal::Game)
}

pub fn lock<G: Game>(draft: &mut Draft<G>, locked: bool) {
    if draft.roster().locked != locked {
        draft.announce(RoomEvent::LockChanged { locked });
    }
}

pub fn pause<G: Game>(draft: &mut Draft<G>, paused: bool) {
    if draft.roster().paused != paused {
        draft.announce(RoomEvent::PauseChanged { paused });
        G::react(draft, if paused { Trigger::Paused } else { Trigger::Resumed });
    }
}

pub fn claim<G: Game>(draft: &mut Draft<G>, seat: Seat) -> Result<(), RoomRefusal> {
    if draft.roster().open_to_all {
        return Err(RoomRefusal::NoHost);
    }
    if draft.roster().host != Some(seat) {
        if draft.context.host_absent_for < HOST_ABSENCE {
            return Err(RoomRefusal::HostPresent);
        }
        draft.announce(RoomEvent::HostChanged { seat: Some(seat) });
    }
    Ok(())
}

/// Gives a room without a host to the first human who is present. With none, nobody could unlock it again.
pub fn fill_vacancy<G: Game>(draft: &mut Draft<G>) {
    if draft.roster().host.is_some() || draft.roster().open_to_all || draft.roster().referee.is_some() {
        return;
    }
    match heir(draft) {
        Some(seat) => draft.announce(RoomEvent::HostChanged { seat: Some(seat) }),
        None => lock(draft, false),
    }
}

/// Anyone can type the host's name, so it brings the host's powers no sooner than a claim would.
pub fn guard_against_takeover<G: Game>(draft: &mut Draft<G>, seat: Seat) {
    if draft.roster().host == Some(seat)
        && draft.context.host_absent_for < HOST_ABSENCE
        && let Some(heir) = heir(draft)
    {
        draft.announce(RoomEvent::HostChanged { seat: Some(heir) });
    }
}

fn heir<G: Game>(draft: &Draft<G>) -> Option<Seat> {
    let roster = draft.roster();
    let humans = roster.seats().filter(|(_, member)| member.bot.is_none() && !member.left);
    let others = humans.filter(|(seat, _)| roster.host != Some(*seat) && !draft.context.erased.contains(seat));
    let distance = |seat, player| {
        let nearness = draft.context.nearness_of(player);
        (nearness == Nearness::Gone, draft.game().is_away(seat), nearness)
    };
    others.min_by_key(|&(seat, member)| distance(seat, member.player)).map(|(seat, _)| seat)
}
