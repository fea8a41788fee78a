//! Putting units, commanders and bases on the map.

use leptos::prelude::*;
use parlor_actions::conquest::auto_place;
use parlor_games::conquest::Table;

use super::{Choices, Heading, shop::purpose};
use crate::{
    conquest::{Scene, step::Purchase},
    room::ActionButton,
    widgets::{Glyph, IconButton, Segments},
};

fn in_setup(scene: Scene) -> bool {
    scene.table(Table::is_setting_up)
}

#[component]
pub fn PlaceUnits() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let allowance = move || scene.you.get().map_or(0, |you| scene.table(|table| table.allowance_of(you)));
    let on_turn = move || scene.table(Table::on_turn);
    let title = Signal::derive(move || match on_turn() {
        Some(_) => t!("dock-place-turn", count = allowance()),
        None => t!("dock-place-units", count = allowance()),
    });
    let hint = Signal::derive(move || match on_turn() {
        None => t!("dock-place-together").to_owned(),
        Some(seat) if in_setup(scene) => {
            t!("dock-place-reserve", count = scene.table(|table| table.players[seat].reserve))
        }
        Some(_) => t!("dock-place-hint").to_owned(),
    });
    let handfuls = vec![(1, t!("dock-handful-1")), (3, t!("dock-handful-3")), (u32::MAX, t!("dock-handful-all"))];
    let class = if untrack(|| in_setup(scene)) { "button primary narrow" } else { "button narrow" };
    view! {
        <Heading title hint>
            <Segments
                label=t!("dock-handful")
                choices=handfuls
                chosen=scene.handful
                on_choose=move |count| scene.handful.set(count)
            />
        </Heading>
        <div class="dock-buttons">
            <Choices />
            <ActionButton class on_press=move || scene.live.send(auto_place)>
                {t!("dock-auto-place")}
            </ActionButton>
        </div>
    }
}

#[component]
pub fn PlacePurchase(purchase: Purchase) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let title = match purchase {
        Purchase::Commander(commander) => t!("dock-place-commander", commander = commander.wording()),
        Purchase::Base => t!("dock-place-base").to_owned(),
    };
    let is_free = untrack(|| in_setup(scene));
    let cancel = move || scene.change_picks(|picks| picks.purchase = None);
    view! {
        <Heading title hint=purpose(purchase) />
        <div class="dock-buttons">
            {(!is_free).then(|| view! { <IconButton glyph=Glyph::Close label=t!("dock-cancel") on_press=cancel /> })}
            <Choices />
            {is_free
                .then(|| {
                    view! {
                        <ActionButton class="button narrow" on_press=move || scene.live.send(auto_place)>
                            {t!("dock-auto-place")}
                        </ActionButton>
                    }
                })}
        </div>
    }
}
