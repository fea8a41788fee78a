//! The player's own cards: laid out in phase 4, and a tap away at any other time.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{self, Card, Refusal, Role, Targets, View},
};

use super::{Art, face::CardFace, report::describe_effect};
use crate::{
    conquest::{Scene, flourish::Flourish, step::Step},
    widgets::{Sheet, counted},
};

/// What a card can do now.
#[derive(Clone, PartialEq)]
enum Status {
    Ready(String),
    AtWork(String),
    Hindered(String),
}

impl Status {
    fn of(View { table, hand, .. }: &View, seat: Seat, Card { id, face }: Card) -> Status {
        let in_phase = table.check_card_phase(seat).is_ok();
        match (face.role(), hand.trap(id)) {
            (Role::Kept, _) if table.board.commanders_of(seat).contains(face.deck()) => {
                Status::AtWork("Scores at the end".to_owned())
            }
            (Role::Kept, _) => Status::Hindered(Refusal::NoCommander(face.deck()).to_string()),
            (Role::Trap, Some(trap)) => {
                let set = trap.territory_id.map_or("Set everywhere".to_owned(), |id| format!("Set on {id}"));
                match table.check_armed(seat, face) {
                    Ok(()) => Status::AtWork(set),
                    Err(refusal) => Status::Hindered(format!("{set}. {refusal}")),
                }
            }
            (Role::Trap, None) if in_phase => Status::Ready("Set it".to_owned()),
            (Role::Trap, None) => Status::Hindered("Not set. Set it in your turn, before attacking.".to_owned()),
            (Role::Played(_), _) => match table.check_playable(seat, face) {
                Ok(()) => Status::Ready("Play it".to_owned()),
                Err(_) if !in_phase => Status::Hindered("Play it in your turn, before attacking.".to_owned()),
                Err(refusal) => Status::Hindered(refusal.to_string()),
            },
        }
    }
}

#[component]
fn HeldCard(card: Card) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let status = Memo::new(move |_| Some(Status::of(&scene.view.read().game, scene.you.get()?, card)));
    let in_phase = move || scene.step.get() == Step::Hand;
    let usable =
        move || in_phase() && (card.face.role() == Role::Trap || matches!(status.get(), Some(Status::Ready(_))));
    let cost =
        Signal::derive(
            move || if in_phase() { scene.table(|table| table.cost_of(card.face)) } else { card.face.cost() },
        );
    let choose = move |_| {
        if untrack(usable) {
            let aimed = scene.view.read_untracked().game.hand.trap(card.id).and_then(|trap| trap.territory_id);
            scene.targets.set(aimed.map(Targets::territory).unwrap_or_default());
            scene.picks.write().card = Some(card.id);
        }
    };
    let note = move || {
        let (class, text) = match status.get()? {
            Status::Ready(text) => ("card-note ready", text),
            Status::AtWork(text) => ("card-note at-work", text),
            Status::Hindered(text) => ("card-note hindered", text),
        };
        Some(view! { <span class=class>{text}</span> })
    };
    view! {
        <button type="button" class="held-card" aria-disabled=move || (!usable()).then_some("true") on:click=choose>
            <CardFace face=card.face cost>
                {note}
            </CardFace>
        </button>
    }
}

#[component]
fn HeldCards() -> impl IntoView {
    let scene = expect_context::<Scene>();
    // Those that wait for nothing come last, so that a long hand need not be scrolled past them.
    let cards = move || {
        let hand = &scene.view.read().game.hand;
        let mut cards = hand.cards.clone();
        cards.sort_by_key(|card| (card.face.role() == Role::Kept, hand.trap(card.id).is_some()));
        cards
    };
    view! { <For each=cards key=|card| card.id children=|card| view! { <HeldCard card /> } /> }
}

#[component]
pub fn HandTray() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let card_is_playing_out =
        move || scene.feed.shows(|flourish| !matches!(flourish, Flourish::March(..) | Flourish::Conquest(_)));
    view! {
        <Show when=move || scene.step.get() == Step::Hand && !scene.view.read().game.hand.cards.is_empty()>
            <div class="hand-tray" class:ducking=card_is_playing_out>
                <div role="group" aria-label="Your cards">
                    <HeldCards />
                </div>
            </div>
        </Show>
    }
}

/// The cards at work in this turn, and the way to the player's hand.
#[component]
pub fn CardCorner() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let open = RwSignal::new(false);
    let held = Memo::new(move |_| scene.view.read().game.hand.cards.len() as u32);
    let effects = Memo::new(move |_| scene.table(|table| table.effects.clone()));
    let tags = move || {
        let roster = scene.live.roster.read();
        let tag = |effect: conquest::Effect| {
            view! {
                <li class="tag">
                    <Art kind=effect.kind() />
                    {describe_effect(effect, &roster)}
                </li>
            }
        };
        effects.get().into_iter().map(tag).collect_view()
    };
    view! {
        <div class="card-corner">
            <ul aria-label="Cards at work">{tags}</ul>
            <Show when=move || held.get() != 0 && !matches!(scene.step.get(), Step::Hand | Step::Aim(_) | Step::Over)>
                <button type="button" class="button" on:click=move |_| open.set(true)>
                    <span class="card-back" />
                    {move || counted(held.get(), "card")}
                </button>
            </Show>
        </div>
        <Sheet title="Your cards" open>
            <div class="card-grid">
                <HeldCards />
            </div>
        </Sheet>
    }
}
