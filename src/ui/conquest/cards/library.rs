use leptos::prelude::*;
use parlor_games::conquest::{Commander, Face, Map, Rules};

use super::face::CardFace;
use crate::{conquest::tokens::commander_title, widgets::Segments};

/// Every card of a deck that a map has a use for.
#[component]
pub fn Library(deck: RwSignal<Commander>, map: Map, rules: Rules) -> impl IntoView {
    let choices = map.commanders().map(|deck| (deck, commander_title(deck))).collect();
    let cards = move || {
        let faces = map.faces_under(rules).filter(|face| face.deck() == deck.get());
        let size: u32 = faces.clone().map(Face::copies).sum();
        let card = move |face: Face| {
            view! {
                <CardFace face cost=face.cost()>
                    <span class="card-note">{t!("card-copies", copies = face.copies(), size = size)}</span>
                </CardFace>
            }
        };
        faces.map(card).collect_view()
    };
    view! {
        <div>
            <Segments label=t!("card-deck-picker") choices chosen=deck on_choose=move |chosen| deck.set(chosen) />
        </div>
        <div class="card-grid" tabindex="0">
            {cards}
        </div>
    }
}
