//! Putting units, commanders and bases on the map.

use leptos::prelude::*;
use parlor_actions::conquest::auto_place;
use parlor_games::conquest::{Stage, Table};

use super::{Choices, Heading, shop::purpose};
use crate::{
    conquest::{
        Scene,
        step::{Picks, Purchase},
    },
    room::ActionButton,
    widgets::{Segments, counted},
};

fn in_setup(scene: Scene) -> bool {
    scene.table(|table| matches!(table.stage, Stage::Setup(_)))
}

#[component]
pub fn PlaceUnits() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let title =
        Signal::derive(move || format!("Your turn: place {}", counted(scene.table(Table::units_to_place), "unit")));
    let hint = Signal::derive(move || {
        let reserve = scene.table(|table| table.on_turn().map_or(0, |seat| table.players[seat].reserve));
        if in_setup(scene) {
            format!("Tap your lit territories. {reserve} left in all.")
        } else {
            "Tap your lit territories.".to_owned()
        }
    });
    let handfuls = vec![(1, "+1"), (3, "+3"), (u32::MAX, "All")];
    view! {
        <Heading title hint />
        <Choices />
        <div class="dock-buttons">
            <Segments
                label="Units for each tap"
                choices=handfuls
                chosen=scene.handful
                on_choose=move |count| scene.handful.set(count)
            />
            <ActionButton class="button primary" on_press=move || scene.live.send(auto_place)>
                "Auto-place"
            </ActionButton>
        </div>
    }
}

#[component]
pub fn PlacePurchase(purchase: Purchase) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let title = match purchase {
        Purchase::Commander(commander) => format!("Place your {commander} commander"),
        Purchase::Base => "Place your space base".to_owned(),
    };
    let cancel = move || {
        view! {
            <button type="button" class="button" on:click=move |_| scene.picks.set(Picks::default())>
                "Cancel"
            </button>
        }
    };
    view! {
        <Heading title hint=purpose(purchase) />
        <Choices />
        <Show when=move || in_setup(scene) fallback=cancel>
            <ActionButton on_press=move || scene.live.send(auto_place)>"Auto-place the rest"</ActionButton>
        </Show>
    }
}
