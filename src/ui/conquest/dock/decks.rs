//! Buying cards.

use leptos::prelude::*;
use parlor_actions::conquest::buy_cards;
use parlor_games::conquest::{CARD_PRICE, Commander, MAX_PURCHASE, Phase, Refusal};

use super::{Heading, Onward};
use crate::{
    conquest::{
        Scene,
        cards::deck_class,
        tokens::{commander_glyph, commander_title},
    },
    room::ActionButton,
    widgets::{Icon, counted},
};

fn speciality(deck: Commander) -> &'static str {
    match deck {
        Commander::Diplomat => "Prestige, cheap bases, truces and levies.",
        Commander::Land => "Troops and traps for your land.",
        Commander::Naval => "Troops, traps and salvage at sea.",
        Commander::Space => "Lunar troops and traps, and drop pods.",
        Commander::Nuclear => "Strikes anywhere, which cost energy to play.",
    }
}

#[component]
pub fn Decks() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let basket = RwSignal::new(Vec::<Commander>::new());
    let hint = RwSignal::new(format!("Tap a deck for each card: {CARD_PRICE} energy, up to {MAX_PURCHASE}."));
    let add = move |deck: Commander| {
        let Some(you) = scene.you.get() else { return };
        let wanted = [basket.get(), vec![deck]].concat();
        scene.browsed_deck.set(deck);
        match scene.table(|table| table.check_deck(you, deck).and_then(|()| table.check_purchase(you, &wanted))) {
            Ok(()) => {
                basket.set(wanted);
                hint.set(speciality(deck).to_owned());
            }
            Err(refusal) => hint.set(refusal.to_string()),
        }
    };
    let pile = move |deck: Commander| {
        let closed = Memo::new(move |_| scene.table(|table| table.check_deck(scene.you.get()?, deck).err()));
        let taken = move || basket.read().iter().filter(|&&other| other == deck).count();
        let note = move || match (closed.get(), taken()) {
            (Some(Refusal::DeckEmpty(_)), _) => "empty".to_owned(),
            (Some(_), _) => "not hired".to_owned(),
            (None, 0) => "open".to_owned(),
            (None, taken) => format!("take {taken}"),
        };
        let class = move || {
            let state = if closed.get().is_some() {
                "closed"
            } else if taken() > 0 {
                "taken"
            } else {
                ""
            };
            format!("offer pile {} {state}", deck_class(deck))
        };
        view! {
            <button type="button" class=class title=speciality(deck) on:click=move |_| untrack(|| add(deck))>
                <b>{commander_title(deck)}</b>
                <span class="flex items-center gap-0.5">
                    <Icon glyph=commander_glyph(deck) />
                    {move || format!("{} left", scene.table(|table| table.decks[deck]))}
                </span>
                <span class="pile-note">{note}</span>
            </button>
        }
    };
    let browsing = move || {
        view! {
            <button type="button" class="button narrow" on:click=move |_| scene.library_open.set(true)>
                "Card list"
            </button>
            <Onward phase=Phase::BuyCards />
        }
    };
    view! {
        <Heading title="Buy cards" hint />
        <div class="grid grid-cols-5 gap-1" role="group" aria-label="Decks">
            {Commander::ALL.map(pile)}
        </div>
        <div class="dock-buttons">
            <Show when=move || !basket.read().is_empty() fallback=browsing>
                <button type="button" class="button narrow" on:click=move |_| basket.write().clear()>
                    "Put back"
                </button>
                <ActionButton
                    class="button primary"
                    on_press=move || scene.live.send(|room| buy_cards(room, basket.get_untracked()))
                >
                    {move || {
                        let count = basket.read().len() as u32;
                        format!("Buy {} for {} energy", counted(count, "card"), count * CARD_PRICE)
                    }}
                </ActionButton>
            </Show>
        </div>
    }
}
