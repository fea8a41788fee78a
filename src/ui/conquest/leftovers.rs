//! What a player would plainly regret having left undone, and the way back to it.

use std::time::Duration;

use leptos::prelude::*;
use parlor_actions::conquest::{end_phase, undo};
use parlor_games::{
    Seat,
    conquest::{Card, Kind, Move, Phase, Role, TerritoryId, View},
};

use super::{
    Scene,
    aim::percent,
    errands::Errand,
    step::{March, Step},
};
use crate::room::ActionButton;

/// An attack with these odds is plainly worth making.
const SURE_THING: f64 = 0.9;
const FEWEST_IDLE: u32 = 3;
/// The end of a turn cannot be undone, so it is held back for this long. `--grace` in the styles is the same.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
pub enum Leftover {
    Card(Kind),
    Attack(TerritoryId, f64),
    /// Pieces that have nothing to attack or to guard.
    Idle(TerritoryId, u32),
}

impl Leftover {
    pub fn of(View { table, hand, .. }: &View, seat: Seat) -> Option<Leftover> {
        let board = &table.board;
        let spare = |id: TerritoryId| board[id].force().all_but_one();
        match table.turn()?.phase {
            Phase::PlayCards => {
                let is_ready = |card: &&Card| match card.face.role() {
                    Role::Trap => hand.trap(card.id).is_none(),
                    _ => table.check_playable(seat, card.face).is_ok(),
                };
                hand.cards.iter().find(is_ready).map(|card| Leftover::Card(card.face.kind()))
            }
            Phase::Invade => {
                let attacks = board.held_by(seat).flat_map(|from| table.targets(seat, from).map(move |to| [from, to]));
                let rated = attacks.map(|route| (route[1], board.chance_to_take(spare(route[0]), &route)));
                let (to, chance) = rated.max_by(|one, other| one.1.total_cmp(&other.1))?;
                (chance >= SURE_THING).then_some(Leftover::Attack(to, chance))
            }
            Phase::Fortify if table.counts_by_turn() => None,
            Phase::Fortify => {
                let sources = March::Fortify.sources(table, seat);
                let from = sources.into_iter().find(|&id| !table.is_frontier(id) && !board[id].space_base)?;
                (spare(from).pieces() >= FEWEST_IDLE).then(|| Leftover::Idle(from, spare(from).pieces()))
            }
            Phase::Deploy | Phase::Build | Phase::BuyCards => None,
        }
    }

    pub fn sentence(self, scene: Scene) -> String {
        match self {
            Leftover::Card(kind) => t!("dock-left-card", card = kind.wording()),
            Leftover::Attack(id, chance) => {
                t!("dock-left-attack", place = scene.place(id), chance = percent(chance))
            }
            Leftover::Idle(id, count) => {
                t!("dock-left-idle", count = count, place = scene.place(id))
            }
        }
    }
}

impl Scene {
    pub fn end_phase(self, phase: Phase) {
        let undone = untrack(|| self.you.get().and_then(|you| Leftover::of(&self.view.read().game, you)));
        self.feed.battle.set(None);
        let (occasion, earlier) = untrack(|| (self.occasion.get(), self.undone()));
        match undone.or(earlier) {
            Some(leftover) if phase == Phase::Fortify => {
                if undone.is_some() {
                    self.leftover.set(Some((occasion, leftover)));
                }
                self.send_showing(Step::Ending, [Errand::Wait(GRACE), Errand::Make(Move::EndPhase { phase })].into());
            }
            _ => self.live.send(|room| {
                self.leftover.set(undone.map(|leftover| (occasion, leftover)));
                end_phase(room, phase)
            }),
        }
    }

    /// What the phase before this one left undone, while an undo would still lead back to it.
    fn undone(self) -> Option<Leftover> {
        let (((turn, ended), leftover), (now, phase)) =
            (self.leftover.get().and_then(|(when, what)| Some((when?, what)))?, self.occasion.get()?);
        (turn == now && ended < phase && self.table(|table| table.undo_to.is_some())).then_some(leftover)
    }
}

#[component]
pub fn TakeBack() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let undone = Memo::new(move |_| scene.undone().filter(|_| matches!(scene.step.get(), Step::PickSource(_))));
    let notice = move |leftover: Leftover| {
        view! {
            <div class="tray notice-row" role="status">
                <p>{untrack(|| leftover.sentence(scene))}</p>
                <ActionButton on_press=move || scene.live.send_at_once(undo)>{t!("dock-go-back")}</ActionButton>
            </div>
        }
    };
    move || undone.get().map(notice)
}
