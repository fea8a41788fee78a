//! What the dock grows to hold, so that the board stays in view.

use leptos::prelude::*;

use crate::{
    conquest::{
        Scene,
        bids::Bids,
        cards::{HeldCards, Library},
        coach::HintCard,
        details::Details,
        guide::Guide,
        latecomers::{Latecomer, SeatRequest},
        leftovers::TakeBack,
        lessons::Help,
        notices::{OpenHands, ProposalPrompt},
        scene::Tray,
        standings::Standings,
        step::Step,
    },
    room::{NextWaiting, NotifyOffer},
    widgets::{Glyph, IconButton},
};

#[component]
pub fn Trays() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let asked_for = Memo::new(move |_| scene.tray.get());
    let is_playing_cards =
        Memo::new(move |_| scene.step.get() == Step::Hand && !scene.view.read().game.hand.cards.is_empty());
    let tray = move || {
        let (label, content) = match asked_for.get() {
            None if is_playing_cards.get() => {
                return view! {
                    <div class="tray">
                        <HeldCards />
                    </div>
                }
                .into_any();
            }
            None | Some(Tray::Bids) => return ().into_any(),
            Some(Tray::Hand) => (
                t!("dock-hand"),
                view! {
                    <h2 class="tray-title">{t!("dock-your-cards")}</h2>
                    <HeldCards />
                }
                .into_any(),
            ),
            Some(Tray::Help) => (t!("dock-help"), Help().into_any()),
            Some(Tray::Library) => (
                t!("dock-decks"),
                view! {
                    <h2 class="tray-title">{t!("dock-decks")}</h2>
                    <Library
                        deck=scene.browsed_deck
                        map=scene.map.get_untracked()
                        rules=untrack(|| scene.table(|table| table.settings.rules))
                    />
                }
                .into_any(),
            ),
            Some(Tray::Territory(id)) => (t!("dock-territory"), view! { <Details id /> }.into_any()),
        };
        view! {
            <section class="tray closable" aria-label=label>
                <IconButton glyph=Glyph::Close label=t!("dock-put-away") on_press=move || scene.tray.set(None) />
                {content}
            </section>
        }
        .into_any()
    };
    view! {
        <div class="trays">
            <ProposalPrompt />
            <SeatRequest />
            <Latecomer />
            <BetweenTurns />
            <HintCard />
            <Guide />
            <TakeBack />
            <OpenHands />
            <Standings />
            <Bids />
            {tray}
        </div>
    }
}

/// For a player who has done their part, in a game with people that may go on for days.
#[component]
fn BetweenTurns() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let is_free = Memo::new(move |_| {
        let has_company =
            scene.live.roster.read().members.iter().any(|member| member.bot.is_none() && !member.player.you);
        let is_unhurried = scene.table(|table| !table.settings.has_live_clock());
        scene.step.get() == Step::Watch && scene.you.get().is_some() && has_company && is_unhurried
    });
    view! {
        <Show when=move || is_free.get()>
            <Show when=move || scene.table(|table| table.settings.has_slow_clock())>
                <NotifyOffer class="tray" />
            </Show>
            <NextWaiting />
        </Show>
    }
}
