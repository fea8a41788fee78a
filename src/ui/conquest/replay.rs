//! Which moment of the past is on screen, and moving between moments.

use std::{ops::Range, time::Duration};

use leptos::{prelude::*, task::spawn_local};
use leptos_router::hooks::use_query_map;
use parlor_actions::{
    earlier_games::{EarlierGame, earlier_games},
    room::view_at,
};
use parlor_games::{
    conquest::{Conquest, Milestone, Stage},
    room::{RoomView, Version},
};

use super::{
    feed::Feed,
    narration::{Line, Names, narrate},
};
use crate::room::{Followed, Live, events_of};

const STEP_LASTS: Duration = Duration::from_millis(700);

/// How far one tap moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stride {
    Turn,
    Year,
}

#[derive(Clone, Copy)]
pub struct Replay {
    live: Live,
    feed: Feed,
    pub present: RwSignal<RoomView<Conquest>>,
    pub past: RwSignal<Option<RoomView<Conquest>>>,
    /// The action that has been asked for, which `past` soon follows.
    pub wanted: RwSignal<Option<Version>>,
    pub playing: RwSignal<bool>,
    /// The action at which a recap gives way to the present.
    pub recap_ends: RwSignal<Option<Version>>,
    /// What the action on screen did.
    pub lines: RwSignal<Vec<Line>>,
    pub earlier: RwSignal<Vec<EarlierGame>>,
}

impl Replay {
    pub fn new(
        live: Live,
        present: RwSignal<RoomView<Conquest>>,
        past: RwSignal<Option<RoomView<Conquest>>>,
        feed: Feed,
    ) -> Replay {
        let replay = Replay {
            live,
            feed,
            present,
            past,
            wanted: RwSignal::new(None),
            playing: RwSignal::new(false),
            recap_ends: RwSignal::new(None),
            lines: RwSignal::default(),
            earlier: RwSignal::default(),
        };
        let linked = use_query_map().get_untracked().get_str("at").and_then(|at| at.parse().ok());
        Effect::new(move || linked.into_iter().for_each(|at| replay.go_to(at)));
        Effect::new(move || {
            let shown = past.read().as_ref().map(|view| view.version);
            if let Some(shown) = shown.filter(|_| replay.playing.get()) {
                let is_eventful = feed.flourishes.read_untracked().iter().any(|&(version, _)| version == shown);
                let lasts = if is_eventful { STEP_LASTS } else { STEP_LASTS / 6 };
                let timer = set_timeout_with_handle(move || replay.advance_from(shown), lasts);
                on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));
            }
        });
        // A name may have been changed or erased.
        let fetch_again = move || replay.wanted.get_untracked().into_iter().for_each(|at| replay.go_to(at));
        Effect::watch(move || live.roster.get(), move |_, _, _| fetch_again(), false);
        replay
    }

    pub fn is_on(self) -> bool {
        self.past.read().is_some()
    }

    /// The first and the latest action of the game on screen.
    pub fn span(self) -> (Version, Version) {
        let start = self.past.read().as_ref().unwrap_or(&self.present.read()).game.procedure.started_at;
        (start, self.with_earlier_game(start, |game| game.last).unwrap_or_else(|| self.present.read().version))
    }

    pub async fn load_earlier_games(self) {
        if let Ok(games) = earlier_games(self.live.room()).await {
            self.earlier.try_set(games);
        }
    }

    fn with_earlier_game<T>(self, start: Version, read: impl FnOnce(&EarlierGame) -> T) -> Option<T> {
        self.earlier.read().iter().find(|game| game.first == start).map(read)
    }

    pub fn go_to(self, at: Version) {
        let at = at.min(self.present.read_untracked().version);
        let under_way = untrack(|| self.wanted.get() != self.past.read().as_ref().map(|view| view.version));
        self.wanted.set(Some(at));
        // A dragged slider asks for many moments, and only the last is fetched next.
        if !under_way {
            spawn_local(self.fetch(at));
        }
    }

    pub fn step(self, by: i32) {
        let (start, latest) = untrack(|| self.span());
        self.playing.set(false);
        self.go_to(self.wanted.get_untracked().unwrap_or(latest).saturating_add_signed(by).min(latest).max(start));
    }

    pub fn jump(self, stride: Stride, forwards: bool) {
        let (start, latest) = untrack(|| self.span());
        let now = self.wanted.get_untracked().unwrap_or(latest);
        let milestones = untrack(|| {
            let earlier = self.with_earlier_game(start, |game| game.milestones.clone());
            earlier.unwrap_or_else(|| self.present.read().game.table.milestones.clone())
        });
        let stops = milestones.chunk_by(|one, other| stride == Stride::Year && one.year == other.year);
        let mut stops = stops.map(|stop: &[Milestone]| stop[0].action_index);
        self.go_to(if forwards {
            stops.find(|&stop| stop > now).unwrap_or(latest)
        } else {
            stops.rfind(|&stop| stop < now).unwrap_or(start)
        });
    }

    pub fn play_from(self, at: Version) {
        self.go_to(at);
        self.playing.set(true);
    }

    pub fn recap(self, actions: Range<Version>) {
        self.recap_ends.set(Some(actions.end));
        self.play_from(actions.start);
    }

    pub fn leave(self) {
        self.recap_ends.set(None);
        self.playing.set(false);
        self.wanted.set(None);
        self.past.set(None);
        self.feed.clear_screen();
        self.show_in_address(None);
    }

    fn advance_from(self, shown: Version) {
        match self.present.try_with_untracked(|present| present.version) {
            Some(_) if self.earlier.read_untracked().iter().any(|game| game.last == shown) => self.playing.set(false),
            Some(_) if self.recap_ends.get_untracked().is_some_and(|end| shown + 1 >= end) => self.leave(),
            Some(latest) if shown < latest => self.go_to(shown + 1),
            Some(_) => self.leave(),
            None => {}
        }
    }

    async fn fetch(self, mut at: Version) {
        loop {
            let fetched = view_at(self.live.room(), at).await;
            let began = self.present.try_with_untracked(|present| present.game.procedure.started_at);
            if began.is_some_and(|began| {
                at < began && self.earlier.read_untracked().first().is_none_or(|game| game.last + 1 < began)
            }) {
                self.load_earlier_games().await;
            }
            let Some(Some(wanted)) = self.wanted.try_get_untracked() else { return };
            let (snapshot, history) = match fetched {
                Ok(moment) => moment,
                Err(problem) => {
                    self.live.refusal.set(Some(problem));
                    return self.leave();
                }
            };
            let Some(view) =
                RoomView::<Conquest>::of(&snapshot.state).filter(|view| view.game.table.stage != Stage::Lobby)
            else {
                return self.leave();
            };
            let events =
                history.actions.first().map(|action| events_of::<Conquest>(&action.events)).unwrap_or_default();
            let is_next = self.past.read_untracked().as_ref().is_some_and(|past| past.version + 1 == at);
            if !is_next {
                self.feed.clear_screen();
            }
            untrack(|| self.feed.show(&view, &events));
            self.lines.set(narrate(at, &events, Names::of(&view)));
            self.past.set(Some(view));
            if wanted == at {
                return self.show_in_address(Some(at).filter(|_| self.recap_ends.get_untracked().is_none()));
            }
            at = wanted;
        }
    }

    /// So that the address is a link to this moment. The router is not told, since it would load the room again.
    fn show_in_address(self, at: Option<Version>) {
        let address = self.live.room().page() + &at.map(|at| format!("?at={at}")).unwrap_or_default();
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&address)));
    }
}
