use leptos::prelude::*;
use parlor_actions::conquest::{choose_place, submit_bid};
use parlor_games::conquest::{TurnOrder, YEARS};

use super::Heading;
use crate::{
    conquest::{Scene, bids::PLACES, tokens::Badge},
    room::ActionButton,
    widgets::Stepper,
};

#[component]
pub fn BidPanel() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let amount = RwSignal::new(0);
    let most = Signal::derive(move || scene.energy().unwrap_or_default());
    let seal = move || {
        let year = untrack(|| scene.table(|table| table.year.into()));
        scene.live.send(|room| submit_bid(room, amount.get_untracked(), Some(year)));
    };
    let hint = match untrack(|| scene.table(|table| table.settings.turn_order)) {
        TurnOrder::HighestFirst => "The highest goes first. Every bid is paid.",
        TurnOrder::Choose => "The highest picks a place first. Every bid is paid.",
    };
    view! {
        <Heading title="Bid for the turn order" hint />
        <div class="dock-buttons">
            <Stepper label="Bid" value=amount most on_change=move |bid| amount.set(bid) />
            <ActionButton class="button primary narrow w-32" on_press=seal>
                {move || format!("Seal a bid of {}", amount.get())}
            </ActionButton>
        </div>
    }
}

#[component]
pub fn PickPlace() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (year, bidding) = untrack(|| scene.table(|table| (table.year, table.bidding.clone().unwrap_or_default())));
    let hint = match year {
        YEARS => "Nobody can answer whoever goes last this year.",
        _ => "Go early to strike first, or late to answer the others.",
    };
    let slot = |(place, name): (u32, &'static str)| match bidding.holder_of(place) {
        Some(seat) => view! {
            <span class="order-place">
                <Badge seat />
                {name}
                <span class="sr-only">": "{untrack(|| scene.name(seat))}</span>
            </span>
        }
        .into_any(),
        None => view! {
            <ActionButton class="button primary" on_press=move || scene.live.send(|room| choose_place(room, place))>
                {name}
            </ActionButton>
        }
        .into_any(),
    };
    view! {
        <Heading title="Pick your place in the order" hint />
        <div class="dock-buttons" role="group" aria-label="Places">
            {(0..bidding.ranking.len() as u32).zip(PLACES).map(slot).collect_view()}
        </div>
    }
}
