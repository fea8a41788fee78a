//! The phase bar under the thumb: whose turn it is, what to do, and the controls to do it.

mod bid;
mod command;
mod decks;
mod force;
mod invitation;
mod march;
mod place;
mod shop;
mod timeline;
mod watch;

use leptos::prelude::*;
use parlor_actions::conquest::end_phase;
use parlor_games::conquest::{Owner, Phase, TerritoryId, odds::conquest_chance};

use super::{
    Scene,
    lessons::Lesson,
    step::{March, Step},
    tokens::{OwnerBadge, owner_class},
};
use crate::{
    room::{ActionButton, keep_focus},
    widgets::{Glyph, Icon},
};
pub use watch::headline;

#[component]
pub fn Dock() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let panel = move || match scene.step.get() {
        Step::Watch => watch::Waiting().into_any(),
        Step::StoodIn => watch::StoodIn().into_any(),
        Step::Invited => invitation::Invited().into_any(),
        Step::Replay => timeline::Timeline().into_any(),
        Step::Over => watch::GameOver().into_any(),
        Step::Bid => bid::BidPanel().into_any(),
        Step::PickPlace => bid::PickPlace().into_any(),
        Step::PlaceUnits => place::PlaceUnits().into_any(),
        Step::Place(purchase) => view! { <place::PlacePurchase purchase /> }.into_any(),
        Step::Shop => shop::Shop().into_any(),
        Step::Decks => decks::Decks().into_any(),
        Step::Hand => command::HandPanel().into_any(),
        Step::Aim(card) => view! { <command::AimPanel card /> }.into_any(),
        Step::PickSource(march) => view! { <march::PickSource march /> }.into_any(),
        Step::PickEnd(march, from) => view! { <march::PickEnd march from /> }.into_any(),
        Step::PickForce(March::Attack, from, to) => view! { <march::Attack from to /> }.into_any(),
        Step::PickForce(March::Fortify, from, to) => view! { <march::Fortify from to /> }.into_any(),
        Step::Advance(open) => view! { <march::AdvancePanel open /> }.into_any(),
    };
    let class = move || {
        let acting = if scene.awaits_you() { scene.you.get() } else { scene.table(|table| table.on_turn()) };
        format!("dock {}", owner_class(acting.map(Owner::Player)))
    };
    let element = NodeRef::new();
    keep_focus(element, move || scene.step.track());
    // Outside the panels, since a screen reader follows only a region that stays.
    let turn = Memo::new(move |_| match scene.step.get() {
        Step::Over => headline(scene),
        _ if scene.awaits_you() => format!("Your turn: {}.", Lesson::of(scene).title()),
        _ => scene
            .table(|table| table.on_turn())
            .map(|seat| format!("{} is playing.", scene.name(seat)))
            .unwrap_or_default(),
    });
    let battle = move || {
        scene.feed.battle.get().map(|battle| format!("{} {}.", battle.to, if battle.won { "falls" } else { "holds" }))
    };
    view! {
        <section node_ref=element class=class aria-label="Your move" tabindex="-1">
            {panel}
        </section>
        <p class="sr-only" aria-live="polite" data-testid="announcer">
            <span>{turn}</span>
            <span>{battle}</span>
        </p>
    }
}

/// A panel's first row. The corner holds the player's energy unless it is given something else.
#[component]
fn Heading(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] hint: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let energy = move || {
        scene.energy().map(|energy| {
            view! {
                <b class="energy" title="Your energy">
                    <Icon glyph=Glyph::Bolt />
                    {energy}
                    <span class="sr-only">" energy"</span>
                </b>
            }
        })
    };
    view! {
        <header class="flex items-start gap-2">
            <div class="min-w-0 flex-1">
                <h2 class="dock-title">{title}</h2>
                <p class="dock-hint">{hint}</p>
            </div>
            {children.map_or_else(|| energy.into_any(), |children| children())}
        </header>
    }
}

/// The lit territories again, in reach of the thumb.
#[component]
fn Choices() -> impl IntoView {
    let scene = expect_context::<Scene>();
    // A new step brings a new panel, but only after this one would have redrawn its chips for nothing.
    let step = scene.step.get_untracked();
    let choices = Memo::new(move |shown: Option<&Vec<TerritoryId>>| {
        shown.filter(|_| scene.step.get() != step).cloned().unwrap_or_else(|| scene.choices.get())
    });
    let board = Memo::new(move |_| scene.board());
    let chip = move |id: TerritoryId| {
        let holding = Memo::new(move |_| board.read()[id]);
        let chance = move || {
            let Step::PickEnd(March::Attack, from) = step else { return None };
            let force = scene.table(|table| table.board[from].force().all_but_one());
            Some(view! { <span class="text-gold">{percent(conquest_chance(force, from, id, &holding.get()))}</span> })
        };
        let aimed = move || matches!(step, Step::Aim(_)).then(|| scene.aimed_at().contains(&id).to_string());
        view! {
            <button type="button" class="chip" aria-pressed=aimed on:click=move |_| scene.tap(id)>
                {id.name()}
                <span class="flex items-center gap-0.5">
                    {move || holding.get().owner.map(|owner| view! { <OwnerBadge owner /> })}
                    {move || holding.get().pieces()}
                </span>
                {chance}
            </button>
        }
    };
    view! {
        <div class="chips" role="group" aria-label="Choices">
            <For each=move || choices.get() key=|id| *id children=chip />
        </div>
    }
}

#[component]
fn EndPhase(phase: Phase, label: &'static str, #[prop(default = "button")] class: &'static str) -> impl IntoView {
    let live = expect_context::<Scene>().live;
    view! {
        <ActionButton class on_press=move || live.send(|room| end_phase(room, phase))>
            {label}
        </ActionButton>
    }
}

/// Ends one of the phases before the attacks, and says which comes next.
#[component]
fn Onward(phase: Phase) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let label = move || match scene.table(|table| table.phase_after(scene.you.get()?, phase)) {
        Some(Phase::BuyCards) => "Done, on to buying cards",
        Some(Phase::PlayCards) => "Done, on to your hand",
        _ => "Done, on to attacking",
    };
    view! {
        <ActionButton class="button primary" on_press=move || scene.live.send(|room| end_phase(room, phase))>
            {label}
        </ActionButton>
    }
}

/// Never rounds a doubt up to a certainty, or a hope down to none.
fn percent(chance: f64) -> String {
    match (chance * 100.0).round() as u32 {
        100 if chance < 1.0 => ">99%".to_owned(),
        0 if chance > 0.0 => "<1%".to_owned(),
        whole => format!("{whole}%"),
    }
}
