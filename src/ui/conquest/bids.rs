//! Who has bid, and what.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{Bidding, Stage, dice::Die},
};

use super::{Scene, battle::DieFace, scene::Tray, step::Step, tokens::Badge};
use crate::widgets::{Glyph, Icon, IconButton, figures};

pub fn places() -> [&'static str; 8] {
    [
        t!("dock-order-1"),
        t!("dock-order-2"),
        t!("dock-order-3"),
        t!("dock-order-4"),
        t!("dock-order-5"),
        t!("dock-order-6"),
        t!("dock-order-7"),
        t!("dock-order-8"),
    ]
}

/// On show while a year's order is being settled and just after, and again whenever the player asks.
#[component]
pub fn Bids() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let is_settled = Memo::new(move |_| scene.table(|table| table.stage != Stage::Bidding));
    let shown = move || {
        let is_fresh = scene.feed.year_just_started.get() && scene.step.get() != Step::Over;
        scene.tray.get().map_or(is_fresh || !is_settled.get(), |tray| tray == Tray::Bids)
    };
    let bidding = Memo::new(move |_| scene.table(|table| table.bidding.clone().unwrap_or_default()));
    let order = Memo::new(move |_| {
        scene.table(|table| match table.picker() {
            Some(_) => bidding.read().ranking.clone(),
            None => table.turn_order.iter().copied().filter(|&seat| !table.is_out(seat)).collect(),
        })
    });
    let bidders = move || {
        let (bidding, is_settled) = (bidding.get(), is_settled.get());
        let placed = order.get().into_iter().zip(places());
        placed.map(|(seat, place)| bidder(scene, &bidding, seat, is_settled.then_some(place))).collect_view()
    };
    let hide = move || {
        scene.feed.year_just_started.set(false);
        scene.tray.set(None);
    };
    view! {
        <Show when=shown>
            <section class="tray bids" aria-label=t!("dock-bids")>
                <ol>{bidders}</ol>
                <Show when=move || is_settled.get()>
                    <IconButton glyph=Glyph::Close label=t!("dock-bids-hide") on_press=hide />
                </Show>
            </section>
        </Show>
    }
}

fn bidder(scene: Scene, bidding: &Bidding, seat: Seat, place: Option<&'static str>) -> impl IntoView + use<> {
    let own_bid = scene.view.read_untracked().game.own_bid.filter(|_| scene.you.get() == Some(seat));
    let bid = match bidding.bids.get(&seat).copied().or(own_bid) {
        Some(amount) => view! {
            <b class="energy flip">
                <Icon glyph=Glyph::Bolt />
                {amount}
            </b>
        }
        .into_any(),
        None if bidding.waiting.contains(&seat) => {
            view! { <span class="sr-only">{t!("dock-bids-deciding")}</span> }.into_any()
        }
        None => view! {
            <span class="sealed">
                <Icon glyph=Glyph::Check />
                <span class="sr-only">{t!("dock-bids-sealed")}</span>
            </span>
        }
        .into_any(),
    };
    let player = untrack(|| scene.table(|table| table.players[seat]));
    let purse = (!bidding.waiting.is_empty() && own_bid.is_none() && !player.fogged)
        .then(|| t!("dock-bids-purse", energy = player.energy));
    let d20 = bidding
        .tiebreaks
        .get(&seat)
        .and_then(|rolls| rolls.last())
        .map(|&roll| view! { <DieFace die=Die { sides: 20, roll } /> });
    let head_start = place.map(|_| untrack(|| scene.table(|table| table.head_start_of(seat))));
    let head_start = head_start.filter(|&units| units > 0).map(|units| {
        let unit = t!("dock-bids-unit", count = units);
view! { <span class="text-gold">" " {figures(format!("+{units}"))} <span class="sr-only">" " {unit}</span></span> }
    });
    view! {
        <li>
            {place.map(|place| view! { <b class="place">{place}{head_start}</b> })} <span class="who">
                <Badge seat />
                <bdi>{scene.name(seat)}</bdi>
            </span> <span class="what">{purse}{d20}{bid}</span>
        </li>
    }
}
