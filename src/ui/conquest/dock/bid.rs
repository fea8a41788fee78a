use leptos::prelude::*;
use parlor_actions::conquest::{choose_place, submit_bid};
use parlor_games::conquest::{Table, TurnOrder};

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
    let hint = untrack(|| scene.table(stakes));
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

fn stakes(table: &Table) -> String {
    match (table.settings.turn_order, table.head_starts().first()) {
        _ if table.counts_by_turn() => "Go early: you bank your points as your turn ends.".to_owned(),
        (_, Some(units @ 1..)) => format!("First place gets +{units} units, last none. All bids are paid."),
        (TurnOrder::HighestFirst, _) => "The highest goes first. Every bid is paid.".to_owned(),
        (TurnOrder::Choose, _) => "The highest picks a place first. Every bid is paid.".to_owned(),
    }
}

#[component]
pub fn PickPlace() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (is_last, bidding) =
        untrack(|| scene.table(|table| (table.is_last_year(), table.bidding.clone().unwrap_or_default())));
    let head_starts = untrack(|| scene.table(Table::head_starts));
    let hint = match is_last {
        true if untrack(|| scene.table(Table::counts_by_turn)) => "You bank your points as your turn ends.",
        true => "Nobody can answer whoever goes last this year.",
        _ if head_starts.first() > Some(&0) => "Go early for extra units, or late to answer the others.",
        _ => "Go early to strike first, or late to answer the others.",
    };
    let slot = |((place, name), units): ((u32, &'static str), u32)| match bidding.holder_of(place) {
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
                {(units > 0).then(|| format!(" +{units}"))}
            </ActionButton>
        }
        .into_any(),
    };
    view! {
        <Heading title="Pick your place in the order" hint />
        <div class="dock-buttons flex-wrap" role="group" aria-label="Places">
            {(0..bidding.ranking.len() as u32)
                .zip(PLACES)
                .zip(head_starts.into_iter().chain([0; 8]))
                .map(slot)
                .collect_view()}
        </div>
    }
}
