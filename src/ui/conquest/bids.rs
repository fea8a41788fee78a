//! Who has bid, the reveal, and the picking of places.

use std::time::Duration;

use leptos::prelude::*;
use parlor_actions::conquest::choose_place;
use parlor_games::{
    Seat,
    conquest::{Bidding, Stage, dice::Die},
};

use super::{Scene, battle::DieFace, step::Step, tokens::Badge};
use crate::{
    room::ActionButton,
    widgets::{Glyph, Icon, IconButton},
};

const REVEAL_LASTS: Duration = Duration::from_secs(5);
pub const PLACES: [&str; 5] = ["1st", "2nd", "3rd", "4th", "5th"];

#[derive(Clone, Copy, PartialEq)]
enum Round {
    Sealing { year: u8 },
    Picking { yours: bool },
    Settled,
}

#[component]
pub fn BidsOverlay() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (settled, hidden) = (scene.feed.year_just_started, scene.bids_hidden);
    let round = Memo::new(move |_| {
        scene.table(|table| match table.picker() {
            Some(picker) => Round::Picking { yours: scene.you.get() == Some(picker) },
            None if table.stage == Stage::Bidding => Round::Sealing { year: table.year },
            None => Round::Settled,
        })
    });
    Effect::watch(move || round.track(), move |(), _, _| hidden.set(false), false);
    Effect::new(move |earlier: Option<Option<TimeoutHandle>>| {
        earlier.flatten().inspect(|timer| timer.clear());
        settled.get().then(|| set_timeout_with_handle(move || _ = settled.try_set(false), REVEAL_LASTS).ok())?
    });
    let shown =
        move || !hidden.get() && scene.step.get() != Step::Over && (round.get() != Round::Settled || settled.get());
    let bidding = Memo::new(move |_| scene.table(|table| table.bidding.clone().unwrap_or_default()));
    let order = Memo::new(move |_| match round.get() {
        Round::Picking { .. } => bidding.read().ranking.clone(),
        _ => scene.table(|table| table.turn_order.iter().copied().filter(|&seat| !table.is_out(seat)).collect()),
    });
    let rows = move || {
        let (bidding, settled) = (bidding.get(), round.get() == Round::Settled);
        order
            .get()
            .into_iter()
            .zip(PLACES)
            .map(|(seat, place)| row(scene, &bidding, seat, settled.then_some(place)))
            .collect_view()
    };
    let title = move || match round.get() {
        Round::Sealing { year } => format!("Year {year}: sealed bids"),
        Round::Picking { .. } => "Higher bids pick first".to_owned(),
        Round::Settled => "This year’s order".to_owned(),
    };
    view! {
        <Show when=shown>
            <section class="overlay pt-0" aria-label="Bids">
                <header class="-mr-3 flex items-center justify-between">
                    <h2 class="font-bold">{title}</h2>
                    <IconButton glyph=Glyph::Close label="Hide the bids" on_press=move || hidden.set(true) />
                </header>
                <ol>{rows}</ol>
                <Show when=move || matches!(round.get(), Round::Picking { .. })>
                    <Places bidding />
                </Show>
            </section>
        </Show>
    }
}

#[component]
fn Places(bidding: Memo<Bidding>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let slot = move |(place, name): (u32, &'static str)| match bidding.read().holder_of(place) {
        Some(seat) => view! {
            <span class="order-place">
                <Badge seat />
                {name}
                <span class="sr-only">": "{scene.name(seat)}</span>
            </span>
        }
        .into_any(),
        None if scene.step.get() == Step::PickPlace => view! {
            <ActionButton class="button primary" on_press=move || scene.live.send(|room| choose_place(room, place))>
                {name}
            </ActionButton>
        }
        .into_any(),
        None => view! { <span class="order-place free">{name}</span> }.into_any(),
    };
    let slots = move || (0..bidding.with(|bidding| bidding.ranking.len() as u32)).zip(PLACES).map(slot).collect_view();
    view! {
        <div class="order-places" role="group" aria-label="Places">
            {slots}
        </div>
    }
}

fn row(scene: Scene, bidding: &Bidding, seat: Seat, place: Option<&'static str>) -> impl IntoView + use<> {
    let own_bid = scene.view.read_untracked().game.own_bid.filter(|_| scene.you.get() == Some(seat));
    let energy = |amount: u32| {
        view! {
            <b class="energy flip">
                <Icon glyph=Glyph::Bolt />
                {amount}
            </b>
        }
        .into_any()
    };
    let bid = match bidding.bids.get(&seat).copied().or(own_bid) {
        Some(amount) => energy(amount),
        None if bidding.waiting.contains(&seat) => {
            view! { <span class="text-sm text-dim">"deciding…"</span> }.into_any()
        }
        None => view! {
            <span class="tag">
                <Icon glyph=Glyph::Check />
                "sealed"
            </span>
        }
        .into_any(),
    };
    let purse = untrack(|| scene.table(|table| table.players[seat].energy));
    let sealed = !bidding.waiting.is_empty();
    let d20s = bidding
        .tiebreaks
        .get(&seat)
        .into_iter()
        .flatten()
        .map(|&roll| view! { <DieFace die=Die { sides: 20, roll } /> });
    view! {
        <li class="flex h-8 items-center gap-2">
            {place.map(|place| view! { <span class="w-7 text-sm text-dim">{place}</span> })} <Badge seat />
            <bdi class="truncate font-semibold">{scene.name(seat)}</bdi>
            {sealed.then(|| view! { <span class="shrink-0 text-sm text-dim">{format!("has {purse}")}</span> })}
            <span class="ml-auto flex items-center gap-2">{d20s.collect_view()}{bid}</span>
        </li>
    }
}
