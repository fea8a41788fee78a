use leptos::prelude::*;
use parlor_actions::conquest::submit_bid;
use parlor_games::conquest::{TurnOrder, YEARS};

use super::Heading;
use crate::{conquest::Scene, room::ActionButton, widgets::Stepper};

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
        TurnOrder::HighestFirst => "The highest goes first. Everyone pays.",
        TurnOrder::Choose => "The highest picks a place first. Everyone pays.",
    };
    view! {
        <Heading title="Bid for the turn order" hint />
        <Stepper label="Bid" value=amount most on_change=move |bid| amount.set(bid) />
        <ActionButton class="button primary" on_press=seal>
            {move || format!("Seal a bid of {} energy", amount.get())}
        </ActionButton>
    }
}

/// The places themselves are in the bids' overlay.
#[component]
pub fn PickPlace() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let hidden = scene.bids_hidden;
    let advice = move || match scene.table(|table| table.year) {
        YEARS => "This is the last year: nobody can answer whoever goes last.",
        _ => "Go early to collect and strike before the others do, or late to answer them.",
    };
    view! {
        <Heading title="Pick your place in the order" hint="Any free place can be yours." />
        <p class="text-sm">{advice}</p>
        <button
            type="button"
            class=move || if hidden.get() { "button primary" } else { "button" }
            on:click=move |_| hidden.update(|hidden| *hidden = !*hidden)
        >
            {move || if hidden.get() { "Show the places" } else { "See the map first" }}
        </button>
    }
}
