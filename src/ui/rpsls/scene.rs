use std::time::Duration;

use leptos::prelude::*;
use parlor_games::{
    Game, Millis, Seat,
    room::RoomView,
    rpsls::{Callout, OwnThrow, Phase, Player, Rpsls, Table},
};

use crate::{
    room::Live,
    widgets::{isolated, listed, separated},
};

const TICK: Duration = Duration::from_millis(50);

/// The room, and what several parts of its page derive from it.
#[derive(Clone, Copy)]
pub struct Scene {
    pub live: Live,
    view: RwSignal<RoomView<Rpsls>>,
    pub phase: Memo<Phase>,
    pub you: Memo<Option<Seat>>,
    pub own_record: Memo<Option<Player>>,
    pub own_throw: Memo<Option<OwnThrow>>,
    pub callout: Memo<Option<Callout>>,
    /// The server's time, while a phase has a deadline and once the socket has learnt it.
    now: ReadSignal<Option<Millis>>,
}

impl Scene {
    pub fn new(live: Live, view: RwSignal<RoomView<Rpsls>>, callout: Memo<Option<Callout>>) -> Scene {
        let you = Memo::new(move |_| live.roster.read().you());
        let now = live.ticking(TICK, move || view.read().game.table.ends_at.is_some());
        Scene {
            live,
            view,
            phase: Memo::new(move |_| view.read().game.table.phase),
            you,
            own_record: Memo::new(move |_| view.read().game.table.players.get(you.get()?.index()).copied()),
            own_throw: Memo::new(move |_| view.read().game.own_throw),
            now,
            callout,
        }
    }

    pub fn table<T>(self, read: impl FnOnce(&Table) -> T) -> T {
        read(&self.view.read().game.table)
    }

    /// For what needs the table and the seats as they were at one moment.
    pub fn room<T>(self, read: impl FnOnce(&RoomView<Rpsls>) -> T) -> T {
        read(&self.view.read())
    }

    pub fn is_full(self) -> bool {
        self.live.roster.read().members.iter().filter(|member| !member.left).count() >= Rpsls::MAX_PLAYERS
    }

    pub fn time_until(self, time: Millis) -> Option<Millis> {
        Some((time - self.now.get()?).max(0))
    }

    pub fn time_left(self) -> Option<Millis> {
        self.time_until(self.table(|table| table.ends_at)?)
    }

    /// "Otter", "Otter and Heron", "Otter, Heron and 5 more".
    pub fn names(self, seats: &[Seat]) -> String {
        let name = |&seat: &Seat| isolated(self.live.roster.read().name(seat));
        match seats {
            [] => t!("party-nobody").to_owned(),
            [first, second, rest @ ..] if rest.len() > 1 => {
                t!("party-and-more", players = separated(&[name(first), name(second)]), count = rest.len())
            }
            few => listed(&Vec::from_iter(few.iter().map(name))),
        }
    }
}
