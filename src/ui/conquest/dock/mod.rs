//! The sheet under the thumb: whose turn it is, what to do, and the controls to do it.

mod bid;
mod command;
mod force;
mod invitation;
mod march;
mod place;
mod shield;
mod shop;
mod side;
mod timeline;
mod tools;
mod trays;
mod watch;

use leptos::prelude::*;
use parlor_games::conquest::{Owner, Phase, TerritoryId};
pub use watch::headline;

use super::{
    Scene,
    lessons::Lesson,
    map::Camera,
    step::{March, Step},
    tokens::{OwnerBadge, owner_class},
};
use crate::room::{ActionButton, keep_focus};

#[component]
pub fn Dock() -> impl IntoView {
    let (scene, camera) = (expect_context::<Scene>(), expect_context::<Camera>());
    let panel = move || match scene.step.get() {
        Step::Watch => watch::Waiting().into_any(),
        Step::StoodIn => watch::StoodIn().into_any(),
        Step::Invited => invitation::Invited().into_any(),
        Step::Replay => timeline::Timeline().into_any(),
        Step::Recap => timeline::Recap().into_any(),
        Step::Over => watch::GameOver().into_any(),
        Step::Bid => bid::BidPanel().into_any(),
        Step::PickPlace => bid::PickPlace().into_any(),
        Step::PlaceUnits => place::PlaceUnits().into_any(),
        Step::Place(purchase) => view! { <place::PlacePurchase purchase /> }.into_any(),
        Step::Shop => shop::Shop().into_any(),
        Step::Hand => command::HandPanel().into_any(),
        Step::Aim(card) => view! { <command::AimPanel card /> }.into_any(),
        Step::PickSource(march) => view! { <march::PickSource march /> }.into_any(),
        Step::PickEnd(march, from) => view! { <march::PickEnd march from /> }.into_any(),
        Step::PickForce(March::Attack, from, to) => view! { <march::Attack from to /> }.into_any(),
        Step::PickForce(March::Fortify, from, to) => view! { <march::Fortify from to /> }.into_any(),
        Step::Advance(open) => view! { <march::AdvancePanel open /> }.into_any(),
        Step::Assault => march::Assault().into_any(),
        Step::Ending => march::Ending().into_any(),
    };
    let class = Memo::new(move |_| {
        let acting = if scene.awaits_you() { scene.you.get() } else { scene.table(|table| table.on_turn()) };
        format!("dock {}", owner_class(acting.map(Owner::Player)))
    });
    watch::resume_pace_after_skips(scene);
    let element = NodeRef::new();
    keep_focus(element, move || _ = scene.step.get());
    // Outside the panels, since a screen reader follows only a region that stays.
    let turn = Memo::new(move |_| match scene.step.get() {
        Step::Over => headline(scene),
        _ if scene.awaits_you() => t!("dock-your-turn", topic = Lesson::of(scene).title()),
        _ => scene
            .table(|table| table.on_turn())
            .map(|seat| t!("dock-is-playing", player = scene.name(seat)))
            .unwrap_or_default(),
    });
    let battle = move || {
        let battle = scene.feed.battle.get()?;
        let place = scene.place(battle.to);
        Some(if battle.won { t!("dock-falls", place = place) } else { t!("dock-holds", place = place) })
    };
    let is_busy = move || (scene.live.is_pending() || scene.errands.shown.get().is_some()).then_some("true");
    view! {
        <div node_ref=camera.dock class=class>
            <trays::Trays />
            <tools::Tools />
            <section node_ref=element class="panel" aria-label=t!("dock-your-move") aria-busy=is_busy tabindex="-1">
                {panel}
            </section>
            <side::Side />
            <shield::Shield />
        </div>
        <p class="sr-only" aria-live="polite" data-testid="announcer">
            <span>{turn}</span>
            <span>{battle}</span>
        </p>
    }
}

/// A panel's first row. Its children stand in the corner.
#[component]
fn Heading(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] hint: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <header>
            <div>
                <h2 class="dock-title">{title}</h2>
                <p class="dock-hint">{hint}</p>
            </div>
            {children.map(|children| children())}
        </header>
    }
}

/// The lit territories again, in reach of the thumb.
#[component]
fn Choices(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    // A new step brings a new panel, but only after this one would have redrawn its chips for nothing.
    let step = scene.step.get_untracked();
    let choices = Memo::new(move |shown: Option<&Vec<TerritoryId>>| {
        shown.filter(|_| scene.step.get() != step).cloned().unwrap_or_else(|| scene.choices.get())
    });
    let board = Memo::new(move |_| scene.board());
    let waiting = move || (matches!(step, Step::Place(_)) && scene.live.is_busy()).then_some("true");
    let chip = move |id: TerritoryId| {
        let (owner, name) = untrack(|| (board.read()[id].owner, scene.place(id)));
        let aimed = move || matches!(step, Step::Aim(_)).then(|| scene.aimed_at().contains(&id).to_string());
        view! {
            <button type="button" class="chip" aria-disabled=waiting aria-pressed=aimed on:click=move |_| scene.tap(id)>
                {name}
                <span class="tally">
                    {owner.map(|owner| view! { <OwnerBadge owner /> })} {move || board.read()[id].pieces()}
                </span>
            </button>
        }
    };
    view! {
        <div class="chips" role="group" aria-label=t!("dock-choices")>
            {children.map(|children| children())}
            <For each=move || choices.get() key=|id| *id children=chip />
        </div>
    }
}

#[component]
fn EndPhase(phase: Phase, label: &'static str, #[prop(default = "button")] class: &'static str) -> impl IntoView {
    let scene = expect_context::<Scene>();
    view! {
        <ActionButton class on_press=move || scene.end_phase(phase)>
            {label}
        </ActionButton>
    }
}
