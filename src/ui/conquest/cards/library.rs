use leptos::prelude::*;
use parlor_games::conquest::{Commander, Face};

use super::face::CardFace;
use crate::{conquest::tokens::commander_title, widgets::Segments};

/// Every card of a deck.
#[component]
pub fn Library(deck: RwSignal<Commander>) -> impl IntoView {
    let choices = Commander::ALL.map(|deck| (deck, commander_title(deck))).to_vec();
    let cards = move || {
        let size: u32 = Face::in_deck(deck.get()).map(Face::copies).sum();
        let card = move |face: Face| {
            view! {
                <CardFace face cost=face.cost()>
                    <span class="card-note">{format!("{} of the {size}", face.copies())}</span>
                </CardFace>
            }
        };
        Face::in_deck(deck.get()).map(card).collect_view()
    };
    view! {
        <div>
            <Segments label="Deck" choices chosen=deck on_choose=move |chosen| deck.set(chosen) />
        </div>
        <div class="card-grid" tabindex="0">
            {cards}
        </div>
    }
}
