use leptos::prelude::*;
use parlor_actions::conquest::{choose_place, submit_bid};
use parlor_games::conquest::{Table, TurnOrder};

use super::Heading;
use crate::{
    conquest::{Scene, bids::places, guide::opening_bid, tokens::Badge},
    room::ActionButton,
    widgets::{Stepper, figures},
};

#[component]
pub fn BidPanel() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let amount = RwSignal::new(untrack(|| opening_bid(scene).min(scene.energy().unwrap_or_default())));
    let most = Signal::derive(move || scene.energy().unwrap_or_default());
    let seal = move || {
        let year = untrack(|| scene.table(|table| table.year.into()));
        scene.live.send(|room| submit_bid(room, amount.get_untracked(), Some(year)));
    };
    let hint = untrack(|| scene.table(stakes));
    view! {
        <Heading title=t!("dock-bid-title") hint />
        <div class="dock-buttons">
            <Stepper label=t!("dock-bid") value=amount most on_change=move |bid| amount.set(bid) />
            <ActionButton class="button primary narrow w-32" on_press=seal>
                {move || t!("dock-bid-seal", amount = amount.get())}
            </ActionButton>
        </div>
    }
}

fn stakes(table: &Table) -> String {
    match (table.settings.turn_order, table.head_starts().first()) {
        _ if table.counts_by_turn() => t!("dock-bid-early").to_owned(),
        (_, Some(units @ 1..)) => t!("dock-bid-head-start", units = *units),
        (TurnOrder::HighestFirst, _) => t!("dock-bid-first").to_owned(),
        (TurnOrder::Choose, _) => t!("dock-bid-choose").to_owned(),
    }
}

#[component]
pub fn PickPlace() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (is_last, bidding) =
        untrack(|| scene.table(|table| (table.is_last_year(), table.bidding.clone().unwrap_or_default())));
    let head_starts = untrack(|| scene.table(Table::head_starts));
    let hint = match is_last {
        true if untrack(|| scene.table(Table::counts_by_turn)) => t!("dock-order-bank"),
        true => t!("dock-order-last-year"),
        _ if head_starts.first() > Some(&0) => t!("dock-order-units"),
        _ => t!("dock-order-strike"),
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
                {(units > 0).then(|| format!(" {}", figures(format!("+{units}"))))}
            </ActionButton>
        }
        .into_any(),
    };
    view! {
        <Heading title=t!("dock-order-title") hint />
        <div class="dock-buttons flex-wrap" role="group" aria-label=t!("dock-order-places")>
            {(0..bidding.ranking.len() as u32)
                .zip(places())
                .zip(head_starts.into_iter().chain([0; 8]))
                .map(slot)
                .collect_view()}
        </div>
    }
}
