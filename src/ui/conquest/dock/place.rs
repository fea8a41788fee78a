//! Putting units, commanders and bases on the map.

use leptos::prelude::*;
use parlor_actions::conquest::auto_place;
use parlor_games::conquest::Table;

use super::{Choices, Heading, shop::purpose};
use crate::{
    conquest::{Scene, step::Purchase},
    room::ActionButton,
    widgets::{Glyph, IconButton, Segments, counted},
};

fn in_setup(scene: Scene) -> bool {
    scene.table(Table::is_setting_up)
}

#[component]
pub fn PlaceUnits() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let allowance = move || scene.you.get().map_or(0, |you| scene.table(|table| table.allowance_of(you)));
    let on_turn = move || scene.table(Table::on_turn);
    let title = Signal::derive(move || {
        format!("{} {}", if on_turn().is_some() { "Your turn: place" } else { "Place" }, counted(allowance(), "unit"))
    });
    let hint = Signal::derive(move || match on_turn() {
        None => "Tap your land. Everyone places at once.".to_owned(),
        Some(seat) if in_setup(scene) => {
            format!("Tap your land. {} left in all.", scene.table(|table| table.players[seat].reserve))
        }
        Some(_) => "Tap your land.".to_owned(),
    });
    let handfuls = vec![(1, "+1"), (3, "+3"), (u32::MAX, "All")];
    let class = if untrack(|| in_setup(scene)) { "button primary narrow" } else { "button narrow" };
    view! {
        <Heading title hint>
            <Segments
                label="Units for each tap"
                choices=handfuls
                chosen=scene.handful
                on_choose=move |count| scene.handful.set(count)
            />
        </Heading>
        <div class="dock-buttons">
            <Choices />
            <ActionButton class on_press=move || scene.live.send(auto_place)>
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
    let is_free = untrack(|| in_setup(scene));
    let cancel = move || scene.change_picks(|picks| picks.purchase = None);
    view! {
        <Heading title hint=purpose(purchase) />
        <div class="dock-buttons">
            {(!is_free).then(|| view! { <IconButton glyph=Glyph::Close label="Cancel" on_press=cancel /> })} <Choices />
            {is_free
                .then(|| {
                    view! {
                        <ActionButton class="button narrow" on_press=move || scene.live.send(auto_place)>
                            "Auto-place"
                        </ActionButton>
                    }
                })}
        </div>
    }
}
