//! The player's own cards: laid out in phase 4, and a tap away at any other time.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{self, Card, Refusal, Role, Targets, Trap, View},
};

use super::{Art, face::CardFace, guarded, report::describe_effect};
use crate::{
    conquest::{Scene, narration::Names, step::Step},
    words::say,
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
        let explain = |refusal: Refusal| say(&refusal.wording(table.map()));
        match (face.role(), hand.trap(id)) {
            (Role::Kept, _) if table.board.commanders_of(seat).contains(face.deck()) => {
                Status::AtWork(t!("card-scores").to_owned())
            }
            (Role::Kept, _) => Status::Hindered(explain(Refusal::NoCommander(face.deck()))),
            (Role::Trap, Some(trap)) => {
                let sites = guarded(trap, table.map());
                match table.check_armed(seat, face) {
                    Ok(()) => Status::AtWork(t!("card-set", sites = sites)),
                    Err(refusal) => Status::Hindered(t!("card-set-hindered", sites = sites, reason = explain(refusal))),
                }
            }
            (Role::Trap, None) if in_phase => Status::Ready(t!("card-set-it").to_owned()),
            (Role::Trap, None) => Status::Hindered(t!("card-not-set").to_owned()),
            (Role::Played(_), _) => match table.check_playable(seat, face) {
                Ok(()) => Status::Ready(t!("card-play-it").to_owned()),
                Err(_) if !in_phase => Status::Hindered(t!("card-play-earlier").to_owned()),
                Err(refusal) => Status::Hindered(explain(refusal)),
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
            let aimed = scene.view.read_untracked().game.hand.trap(card.id).map(Trap::sites).unwrap_or_default();
            scene.targets.set(Targets::territories(aimed.iter()));
            scene.change_picks(|picks| picks.card = Some(card.id));
        }
    };
    let note = move || {
        let (class, text) = match status.get()? {
            Status::Ready(text) => ("card-note ready", text),
            Status::AtWork(text) => ("card-note set", text),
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
pub fn HeldCards() -> impl IntoView {
    let scene = expect_context::<Scene>();
    // Those that wait for nothing come last, so that a long hand need not be scrolled past them.
    let cards = move || {
        let hand = &scene.view.read().game.hand;
        let mut cards = hand.cards.clone();
        cards.sort_by_key(|card| (card.face.role() == Role::Kept, hand.trap(card.id).is_some()));
        cards
    };
    view! {
        <div class="card-row" role="group" aria-label=t!("card-hand")>
            <For each=cards key=|card| card.id children=|card| view! { <HeldCard card /> } />
        </div>
    }
}

#[component]
pub fn CardsAtWork() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let effects = Memo::new(move |_| scene.table(|table| table.effects.clone()));
    let tag = move |effect: conquest::Effect| {
        view! {
            <li class="tag">
                <Art kind=effect.kind() />
                {describe_effect(effect, Names::of(&scene.view.read_untracked()))}
            </li>
        }
    };
    view! {
        <ul class="at-work" aria-label=t!("card-at-work")>
            {move || effects.get().into_iter().map(tag).collect_view()}
        </ul>
    }
}
