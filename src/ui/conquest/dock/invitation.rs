//! A rematch that not everyone has accepted yet.

use leptos::prelude::*;
use parlor_actions::conquest::{answer, hand_to_bot};
use parlor_games::Seat;

use super::Heading;
use crate::{
    conquest::Scene,
    room::ActionButton,
    widgets::{ConfirmButton, isolated},
};

#[component]
pub fn Invited() -> impl IntoView {
    let live = expect_context::<Scene>().live;
    let reply = move |agree| live.send(|room| answer(room, agree));
    view! {
        <Heading title=t!("dock-invited") hint=t!("dock-invited-hint") />
        <div class="dock-buttons">
            <ActionButton on_press=move || reply(false)>{t!("dock-decline")}</ActionButton>
            <ActionButton class="button primary" on_press=move || reply(true)>
                {t!("dock-accept")}
            </ActionButton>
        </div>
    }
}

/// The invited seat that the game cannot go on without.
pub fn holding_up(scene: Scene) -> Option<Seat> {
    scene.view.with(|view| view.game.table.awaited().into_iter().find(|&seat| view.game.procedure.is_invited(seat)))
}

#[component]
pub fn PlayWithout() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let invited = Memo::new(move |_| scene.you.get().and(holding_up(scene)));
    move || {
        let seat = invited.get()?;
        let name = isolated(&scene.name(seat));
        Some(view! {
            <ConfirmButton
                label=t!("dock-without", player = name.as_str())
                question=t!("dock-without-question")
                consequence=t!("dock-without-terms", player = name.as_str())
                yes=t!("dock-without-yes")
                on_confirm=move || scene.live.send_at_once(|room| hand_to_bot(room, seat))
            />
        })
    }
}
