//! Who is in a room and who is wanted there, as far as the store has been told.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use parlor_games::{
    Game, Millis, Seat, Summons,
    room::{Names, PlayerId, Room},
};

use crate::store::{NoticeKind, NoticeRow, SeatRow, StoredMember};

#[derive(Clone, Copy, Default, PartialEq)]
struct Place {
    is_awaited: bool,
    summons: Option<Summons>,
    warning_at: Option<Millis>,
}

#[derive(Default)]
pub struct RollCall {
    written: Vec<(PlayerId, Place)>,
    pub newly_named: BTreeSet<PlayerId>,
}

impl RollCall {
    /// Whatever the room called for as it was stored was queued then.
    pub fn resume<G: Game>(room: &Room<G>, stored: &[StoredMember]) -> RollCall {
        let now = BTreeMap::from_iter(places(room, &awaited(room)));
        let written = stored.iter().filter(|member| member.seated).map(|member| {
            let player = PlayerId(member.player_id);
            (player, Place { is_awaited: member.awaited, ..now.get(&player).copied().unwrap_or_default() })
        });
        RollCall { written: written.collect(), newly_named: BTreeSet::new() }
    }

    pub fn take_changes<G: Game>(&mut self, room: &Room<G>, names: &Names) -> (Vec<SeatRow>, Vec<NoticeRow>) {
        let (awaited, mut members, mut notices) = (awaited(room), Vec::new(), Vec::new());
        if self.newly_named.is_empty() && self.written.iter().copied().eq(places(room, &awaited)) {
            return (members, notices);
        }
        let before = BTreeMap::from_iter(mem::replace(&mut self.written, places(room, &awaited).collect()));
        let (now, newly_named) = (BTreeMap::from_iter(self.written.iter().copied()), mem::take(&mut self.newly_named));
        let changed = before.keys().chain(now.keys()).filter(|player| before.get(player) != now.get(player));
        for &player in BTreeSet::from_iter(changed.chain(&newly_named)) {
            let row = |place: Option<&Place>| SeatRow {
                player,
                name: None,
                seated: place.is_some(),
                awaited: place.is_some_and(|place| place.is_awaited),
                stood_in: place.is_some_and(|place| place.summons == Some(Summons::Return)),
            };
            let (was, is) = (before.get(&player), now.get(&player));
            if newly_named.contains(&player) || row(was) != row(is) {
                let name =
                    names.get(&player).filter(|_| newly_named.contains(&player)).map(|person| person.name.clone());
                members.push(SeatRow { name, ..row(is) });
            }
            let (was, is) = (was.copied().unwrap_or_default(), is.copied().unwrap_or_default());
            if was.summons != is.summons {
                let news = is.summons.map(|summons| (summons.into(), room.changed_at));
                notices.push(NoticeRow { player, is_warning: false, news });
            }
            if was.warning_at != is.warning_at {
                let news = is.warning_at.map(|at| (NoticeKind::ClockLow, at.max(room.changed_at)));
                notices.push(NoticeRow { player, is_warning: true, news });
            }
        }
        (members, notices)
    }
}

fn awaited<G: Game>(room: &Room<G>) -> Vec<Seat> {
    if room.roster.paused { Vec::new() } else { room.game.awaited() }
}

fn places<G: Game>(Room { game, roster, .. }: &Room<G>, awaited: &[Seat]) -> impl Iterator<Item = (PlayerId, Place)> {
    let seated = roster.seats().filter(|(_, member)| !member.left).map(|(seat, member)| {
        let is_awaited = member.bot.is_none() && awaited.contains(&seat);
        let summons = game.summons(seat, is_awaited).filter(|_| member.bot.is_none());
        let is_on_the_clock = is_awaited && summons.is_some_and(|summons| summons != Summons::Return);
        (member.player, Place { is_awaited, summons, warning_at: game.warning_at().filter(|_| is_on_the_clock) })
    });
    seated.chain(roster.evening.watchers().map(|(_, watcher)| (watcher.player, Place::default())))
}
