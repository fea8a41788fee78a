//! The several moves that one tap can stand for. Each waits for the one before it to be on the page, and the rest are
//! dropped as soon as one no longer makes sense.

use std::{collections::VecDeque, time::Duration};

use leptos::{ev, prelude::*};
use parlor_actions::conquest::make_move;
use parlor_games::conquest::{Advance, Force, Move, Rolls, Table, TerritoryId};

use super::{Scene, step::Step};

/// Long enough to see the dice.
const BETWEEN_BATTLES: Duration = Duration::from_millis(650);
/// A route stops to ask before a battle with worse odds than this.
const LEAST_ODDS: f64 = 0.5;

#[derive(Clone, PartialEq)]
pub enum Errand {
    Make(Move),
    Pick(Vec<TerritoryId>),
    Wait(Duration),
    /// Brings all that can come into the latest conquest.
    FollowUp(TerritoryId),
    PressOn([TerritoryId; 2]),
}

#[derive(Clone, Copy, Default)]
pub struct Errands {
    waiting: RwSignal<VecDeque<Errand>>,
    timer: RwSignal<Option<TimeoutHandle>>,
    /// The step that stays on screen until they are done.
    pub shown: RwSignal<Option<Step>>,
}

impl Errands {
    /// The route that they will pick, or have yet to take.
    pub fn route(self) -> Option<Vec<TerritoryId>> {
        let mut route = Vec::new();
        for errand in &*self.waiting.read() {
            match errand {
                Errand::Pick(stops) => route.extend(stops),
                Errand::PressOn(leg) => route.extend(leg),
                _ => {}
            }
        }
        route.dedup();
        (!route.is_empty()).then_some(route)
    }

    /// Changes what they will pick at the end, and answers whether they were to.
    pub fn pick_instead(self, route: &[TerritoryId]) -> bool {
        let mut waiting = self.waiting.write();
        let Some(Errand::Pick(planned)) = waiting.back_mut() else { return false };
        *planned = route.to_vec();
        true
    }

    pub fn cancel(self) {
        self.waiting.write().clear();
        self.hurry();
    }

    fn hurry(self) {
        self.timer.write().take().inspect(|timer| timer.clear());
    }
}

impl Scene {
    /// Unless something is already under way.
    pub fn send(self, errands: impl IntoIterator<Item = Errand>) {
        self.send_showing(self.step.get_untracked(), errands.into_iter().collect());
    }

    pub fn send_showing(self, step: Step, errands: VecDeque<Errand>) {
        if untrack(|| !self.live.is_pending() && self.errands.shown.get().is_none()) {
            self.live.refusal.set(None);
            self.errands.shown.set(Some(step));
            self.errands.waiting.set(errands);
        }
    }

    /// Takes each territory of a route in turn. The last advance is left to the player, unless it has no rival use.
    pub fn assault(self, route: &[TerritoryId], force: Force) {
        let first = Errand::Make(Move::attack(route[0], route[1], force, Rolls::All));
        let later = route[1..]
            .array_windows()
            .flat_map(|&leg @ [from, _]| [Errand::Wait(BETWEEN_BATTLES), Errand::FollowUp(from), Errand::PressOn(leg)]);
        let &[.., before, last] = route else { return };
        let is_left_idle = untrack(|| {
            let is_safe = |table: &Table, id| {
                table.board[id].nuked || self.you.get().is_some_and(|you| table.is_friendly(you, id))
            };
            self.table(|table| {
                table.map()[before].neighbours.iter().all(|&id| route.contains(&id) || is_safe(table, id))
            })
        });
        let close_up = [Errand::Wait(BETWEEN_BATTLES), Errand::FollowUp(last)].into_iter().filter(|_| is_left_idle);
        self.send_showing(Step::Assault, [first].into_iter().chain(later).chain(close_up).collect());
    }

    pub(super) fn run_errands(self) {
        let Errands { waiting, timer, shown } = self.errands;
        Effect::new(move || {
            while shown.get().is_some() && !self.live.is_pending() && timer.read().is_none() {
                let next = waiting.write().pop_front().filter(|_| self.live.refusal.read_untracked().is_none());
                if next.and_then(|errand| untrack(|| self.run(errand))).is_none() {
                    waiting.write().clear();
                    shown.set(None);
                }
            }
        });
        // A phone that is put away stops its timers.
        Effect::new(move || {
            let listener = window_event_listener(ev::visibilitychange, move |_| self.errands.hurry());
            on_cleanup(move || listener.remove());
        });
    }

    /// `None` means that the rest are not to be run.
    fn run(self, errand: Errand) -> Option<()> {
        let (you, view) = (self.you.get()?, self.replay.present.get().game);
        let (board, timer) = (&view.table.board, self.errands.timer);
        let make = |chosen: Move| {
            view.check(you, &chosen).ok().map(|()| self.live.send_at_once(|room| make_move(room, chosen)))
        };
        match errand {
            Errand::Make(chosen) => make(chosen)?,
            Errand::Pick(route) => self.pick(route),
            Errand::Wait(time) => timer.set(set_timeout_with_handle(move || _ = timer.try_set(None), time).ok()),
            Errand::FollowUp(id) if !board[id].is_held_by(you) => return None,
            Errand::FollowUp(_) => {
                if let Some(Advance { from_id, .. }) = view.table.turn()?.advance {
                    make(Move::advance(board[from_id].force().all_but_one()))?;
                }
            }
            Errand::PressOn(leg @ [from, to]) => {
                let force = board[from].force().all_but_one();
                if board.chance_to_take(force, &leg) < LEAST_ODDS {
                    self.pick(leg.into());
                    return None;
                }
                make(Move::attack(from, to, force, Rolls::All))?;
            }
        }
        Some(())
    }
}
