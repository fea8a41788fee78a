//! Attacking, advancing and fortifying.

use leptos::prelude::*;
use parlor_actions::conquest::{advance, attack_territory, fortify_territory};
use parlor_games::conquest::{self, Advance, Phase, Rolls, TerritoryId, dice::Pool, odds::conquest_chance};

use super::{
    Choices, EndPhase, Heading,
    force::{ForcePicker, Muster},
    percent,
};
use crate::{
    conquest::{Scene, step::March},
    room::ActionButton,
    widgets::{Glyph, IconButton, counted},
};

fn airlifts(scene: Scene) -> usize {
    scene.table(|table| table.effects.iter().filter(|&&effect| effect == conquest::Effect::Airlift).count())
}

#[component]
fn Finish(march: March, #[prop(default = "button")] class: &'static str) -> impl IntoView {
    match march {
        March::Attack => view! { <EndPhase phase=Phase::Invade label="End attacks" class /> },
        March::Fortify => view! { <EndPhase phase=Phase::Fortify label="End turn" class /> },
    }
}

#[component]
pub fn PickSource(march: March) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let stuck = Memo::new(move |_| scene.choices.read().is_empty());
    let hint = Signal::derive(move || match (march, stuck.get()) {
        (March::Attack, false) => "Pick where to attack from.".to_owned(),
        (March::Attack, true) => "No attack is left: each needs 2 pieces by an enemy.".to_owned(),
        (March::Fortify, false) if airlifts(scene) > 0 => {
            format!("You have {} moves, with Airlift. From where?", airlifts(scene) + 1)
        }
        (March::Fortify, false) => "Move pieces once, if you like. From where?".to_owned(),
        (March::Fortify, true) => "No pieces can be moved.".to_owned(),
    });
    view! {
        <Heading title=if march == March::Attack { "Your turn: attack" } else { "Your turn: fortify" } hint />
        <Choices />
        {move || view! { <Finish march class=if stuck.get() { "button primary" } else { "button" } /> }}
    }
}

#[component]
pub fn PickEnd(march: March, from: TerritoryId) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (title, hint) = match march {
        March::Attack => (format!("Attack from {from}"), "Pick a lit target."),
        March::Fortify => (format!("Move from {from}"), "Pick where the pieces go."),
    };
    view! {
        <Heading title hint />
        <Choices />
        <div class="dock-buttons">
            <button type="button" class="button" on:click=move |_| scene.pick(None, None)>
                "Back"
            </button>
            <Finish march />
        </div>
    }
}

#[component]
fn BackToEnds(from: TerritoryId) -> impl IntoView {
    let scene = expect_context::<Scene>();
    view! { <IconButton glyph=Glyph::Back label="Back" on_press=move || scene.pick(Some(from), None) /> }
}

#[component]
pub fn Attack(from: TerritoryId, to: TerritoryId) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let muster = Muster::from(scene, from);
    let target = Memo::new(move |_| scene.table(|table| table.board[to]));
    let defended = move || target.get().pieces() > 0;
    let hint = Signal::derive(move || {
        let (force, target) = (muster.force(), target.get());
        let dice = |pool: Pool| pool.sides().map(|sides| format!("d{sides}")).collect::<Vec<_>>().join(" ");
        let (attack, defence) = (Pool::attacking(force, from, to), Pool::defending(target.force(), target.space_base));
        match target.pieces() {
            0 => format!("Nobody defends it. Send {}.", counted(force.pieces(), "piece")),
            defenders => format!("{} against {defenders} · {} v {}", force.pieces(), dice(attack), dice(defence)),
        }
    });
    let attack =
        move |rolls| scene.live.send(|room| attack_territory(room, from, to, untrack(|| muster.force()), rolls));
    view! {
        <Heading title=format!("{from} → {to}") hint>
            <p class="text-right text-xs leading-none text-dim">
                <b class="block text-2xl leading-7 text-gold" data-testid="chance">
                    {move || percent(conquest_chance(muster.force(), from, to, &target.get()))}
                </b>
                "to win"
            </p>
        </Heading>
        <ForcePicker muster />
        <div class="dock-buttons">
            <BackToEnds from />
            <Show when=defended>
                <ActionButton disabled=muster.is_empty() on_press=move || attack(Rolls::One)>
                    "Roll once"
                </ActionButton>
            </Show>
            <ActionButton class="button primary" disabled=muster.is_empty() on_press=move || attack(Rolls::All)>
                {move || if defended() { "Roll to the end" } else { "Move in" }}
            </ActionButton>
        </div>
    }
}

#[component]
pub fn AdvancePanel(open: Advance) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let muster = Muster::from(scene, open.from_id);
    let send = move || scene.live.send(|room| advance(room, untrack(|| muster.force())));
    view! {
        <Heading title=format!("{} is yours!", open.to_id) hint=format!("Bring more pieces from {}?", open.from_id) />
        <ForcePicker muster />
        <div class="dock-buttons">
            <button type="button" class="button" on:click=move |_| scene.picks.write().declined = Some(open)>
                "No more"
            </button>
            <ActionButton class="button primary" disabled=muster.is_empty() on_press=send>
                {move || format!("Advance {}", muster.force().pieces())}
            </ActionButton>
        </div>
    }
}

#[component]
pub fn Fortify(from: TerritoryId, to: TerritoryId) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let muster = Muster::from(scene, from);
    let is_last = untrack(|| airlifts(scene) == 0);
    let send = move || {
        scene.live.send(|room| {
            let force = untrack(|| muster.force());
            if !is_last {
                scene.pick(None, None);
            }
            fortify_territory(room, from, to, force)
        });
    };
    view! {
        <Heading title=format!("{from} → {to}") hint="One piece stays behind." />
        <ForcePicker muster />
        <div class="dock-buttons">
            <BackToEnds from />
            <ActionButton class="button primary" disabled=muster.is_empty() on_press=send>
                {move || format!("Move {}{}", muster.force().pieces(), if is_last { " and end turn" } else { "" })}
            </ActionButton>
        </div>
    }
}
