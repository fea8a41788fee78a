//! Attacking, advancing and fortifying.

use leptos::prelude::*;
use parlor_actions::conquest::{advance, attack_territory, fortify_territory};
use parlor_games::conquest::{self, Advance, Phase, Rolls, TerritoryId, dice::Pool};

use super::{
    Choices, EndPhase, Heading,
    force::{ForceButton, ForcePicker},
};
use crate::{
    conquest::{Scene, aim::percent, log::Ticker, step::March},
    room::ActionButton,
    widgets::{Glyph, IconButton},
};

fn airlifts(scene: Scene) -> usize {
    scene.table(|table| table.effects.iter().filter(|&&effect| effect == conquest::Effect::Airlift).count())
}

fn nobody_goes(scene: Scene) -> Signal<bool> {
    Signal::derive(move || scene.force().pieces() == 0)
}

/// The attacks end on the left, where no button that leads to them is, and the turn on the right.
#[component]
fn ChoicesOrEnd(march: March) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let class = if scene.choices.read_untracked().is_empty() { "button primary narrow" } else { "button narrow" };
    view! {
        <div class="dock-buttons">
            {(march == March::Attack)
                .then(|| view! { <EndPhase phase=Phase::Invade label=t!("dock-end-attacks") class /> })} <Choices />
            {(march == March::Fortify)
                .then(|| view! { <EndPhase phase=Phase::Fortify label=t!("dock-end-turn") class /> })}
        </div>
    }
}

#[component]
pub fn PickSource(march: March) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let hint = Signal::derive(move || match (march, scene.choices.read().is_empty()) {
        (March::Attack, false) => t!("dock-attack-hint").to_owned(),
        (March::Attack, true) => t!("dock-attack-none").to_owned(),
        (March::Fortify, false) if airlifts(scene) > 0 => t!("dock-fortify-airlift", count = airlifts(scene) + 1),
        (March::Fortify, false) => t!("dock-fortify-hint").to_owned(),
        (March::Fortify, true) => t!("dock-fortify-none").to_owned(),
    });
    view! {
        <Heading title=if march == March::Attack { t!("dock-attack-title") } else { t!("dock-fortify-title") } hint />
        <ChoicesOrEnd march />
    }
}

#[component]
pub fn PickEnd(march: March, from: TerritoryId) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (title, hint) = match (march, untrack(|| scene.place(from))) {
        (March::Attack, from) => (t!("dock-attack-from", place = from), t!("dock-attack-target")),
        (March::Fortify, from) => (t!("dock-fortify-from", place = from), t!("dock-fortify-target")),
    };
    view! {
        <Heading title hint>
            <IconButton glyph=Glyph::Close label=t!("dock-back") on_press=move || scene.pick(Vec::new()) />
        </Heading>
        <ChoicesOrEnd march />
    }
}

#[component]
fn BackToEnds(from: TerritoryId) -> impl IntoView {
    let scene = expect_context::<Scene>();
    view! { <IconButton glyph=Glyph::Close label=t!("dock-back") on_press=move || scene.pick(vec![from]) /> }
}

#[component]
pub fn Attack(from: TerritoryId, to: TerritoryId) -> impl IntoView {
    let (scene, open) = (expect_context::<Scene>(), RwSignal::new(false));
    // A new step brings a new panel, but only after this one has seen the new route.
    let route = Memo::new(move |_| {
        Some(scene.route.get()).filter(|route| route.starts_with(&[from, to])).unwrap_or(vec![from, to])
    });
    let defenders = Memo::new(move |_| {
        scene.table(|table| route.read()[1..].iter().map(|&id| table.board[id].pieces()).sum::<u32>())
    });
    let is_one_battle = Memo::new(move |_| route.read().len() == 2);
    let title = Signal::derive(move || match &route.read()[..] {
        [_, between @ .., last] if !between.is_empty() => {
            t!("dock-route-via", from = scene.place(from), count = between.len(), to = scene.place(*last))
        }
        _ => t!("dock-route", from = scene.place(from), to = scene.place(to)),
    });
    let hint = Signal::derive(move || {
        let (force, target) = (scene.force(), scene.table(|table| table.board[to]));
        let dice = |pool: Pool| pool.sides().map(|sides| t!("dock-die", sides = sides)).collect::<Vec<_>>().join(" ");
        let (attack, defence) = (
            Pool::storming(force, scene.map.read().crossing(from, to)),
            Pool::defending(target.force(), target.space_base),
        );
        let rolled = (target.pieces() > 0 && is_one_battle.get())
            .then(|| t!("dock-dice", attack = dice(attack), defence = dice(defence)));
        let sides = match defenders.get() {
            0 => t!("dock-undefended").to_owned(),
            defenders => t!("dock-against", attackers = force.pieces(), defenders = defenders),
        };
        match scene.prize(&route.read()[1..]).or(rolled) {
            Some(detail) => format!("{sides} · {detail}"),
            None => sides,
        }
    });
    let attack = move |rolls| match untrack(|| (route.get(), scene.force())) {
        (route, force) if route.len() > 2 => scene.assault(&route, force),
        (_, force) => scene.live.send(|room| attack_territory(room, from, to, force, rolls)),
    };
    let label = move || match (route.read().len() - 1, defenders.get()) {
        (1, 0) => t!("dock-move-in").to_owned(),
        (1, _) => t!("dock-attack").to_owned(),
        (targets, _) => t!("dock-attack-all", count = targets),
    };
    view! {
        <Heading title hint>
            <b class="chance" data-testid="chance" title=t!("dock-chance")>
                {move || percent(scene.chance_along(&route.read()))}
            </b>
        </Heading>
        <ForcePicker from open />
        <div class="dock-buttons">
            <BackToEnds from />
            <Show when=move || is_one_battle.get()>
                <ForceButton open />
            </Show>
            <Show when=move || is_one_battle.get() && defenders.get() != 0>
                <ActionButton class="button narrow" disabled=nobody_goes(scene) on_press=move || attack(Rolls::One)>
                    {t!("dock-roll-once")}
                </ActionButton>
            </Show>
            <ActionButton class="button primary" disabled=nobody_goes(scene) on_press=move || attack(Rolls::All)>
                {label}
            </ActionButton>
        </div>
    }
}

#[component]
pub fn Assault() -> impl IntoView {
    let scene = expect_context::<Scene>();
    view! {
        <Heading title=t!("dock-assault-title") hint=t!("dock-assault-hint") />
        <div class="dock-buttons">
            <button type="button" class="button narrow w-24" on:click=move |_| scene.errands.cancel()>
                {t!("dock-stop")}
            </button>
            <Ticker />
        </div>
    }
}

#[component]
pub fn AdvancePanel(open: Advance) -> impl IntoView {
    let (scene, unfolded) = (expect_context::<Scene>(), RwSignal::new(false));
    let send = move || scene.live.send(|room| advance(room, untrack(|| scene.force())));
    let decline = move |_| scene.change_picks(|picks| (picks.declined, picks.force) = (Some(open), None));
    view! {
        <Heading
            title=t!("dock-advance-title", place = untrack(|| scene.place(open.to_id)))
            hint=t!("dock-advance-hint")
        />
        <ForcePicker from=open.from_id open=unfolded />
        <div class="dock-buttons">
            <button type="button" class="button narrow" on:click=decline>
                {t!("dock-no-more")}
            </button>
            <ForceButton open=unfolded />
            <ActionButton class="button primary" disabled=nobody_goes(scene) on_press=send>
                {move || t!("dock-advance", count = scene.force().pieces())}
            </ActionButton>
        </div>
    }
}

#[component]
pub fn Fortify(from: TerritoryId, to: TerritoryId) -> impl IntoView {
    let (scene, open) = (expect_context::<Scene>(), RwSignal::new(false));
    let is_last = untrack(|| airlifts(scene) == 0);
    let send = move || {
        let force = untrack(|| scene.force());
        scene.live.send(|room| async move {
            let sent = fortify_territory(room, from, to, force).await;
            sent.inspect(|_| scene.forget_picks())
        });
    };
    let hint = Signal::derive(move || {
        let left = scene.table(|table| table.board[from].pieces()).saturating_sub(scene.force().pieces());
        t!("dock-stay", count = left)
    });
    let label = move || {
        let count = scene.force().pieces();
        if is_last { t!("dock-move-and-end", count = count) } else { t!("dock-move", count = count) }
    };
    view! {
        <Heading title=untrack(|| t!("dock-route", from = scene.place(from), to = scene.place(to))) hint />
        <ForcePicker from open />
        <div class="dock-buttons">
            <BackToEnds from />
            <ForceButton open />
            <ActionButton class="button primary" disabled=nobody_goes(scene) on_press=send>
                {label}
            </ActionButton>
        </div>
    }
}

#[component]
pub fn Ending() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let hint = untrack(|| scene.leftover.get().map(|(_, leftover)| leftover.sentence(scene))).unwrap_or_default();
    view! {
        <Heading title=t!("dock-ending") hint />
        <div class="dock-buttons">
            <button type="button" class="button primary narrow" on:click=move |_| scene.errands.cancel()>
                {t!("dock-take-back")}
            </button>
            <span class="fuse" />
        </div>
    }
}
