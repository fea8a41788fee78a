use leptos::prelude::*;
use parlor_games::conquest::{Commander, Face, Role};

use super::{art::Picture, deck_class};
use crate::{
    conquest::tokens::{commander_glyph, commander_title},
    widgets::{Glyph, Icon},
    words::say,
};

/// A whole card. Its children are a note along the bottom.
#[component]
pub fn CardFace(face: Face, #[prop(into)] cost: Signal<u32>, children: Children) -> impl IntoView {
    let deck = t!("card-deck", deck = commander_title(face.deck()));
    let price = (face.role() != Role::Kept).then(|| {
        view! {
            <b class="energy">
                <Icon glyph=Glyph::Bolt />
                {cost}
                <span class="sr-only">{t!("card-energy")}</span>
            </b>
        }
    });
    // Nuclear cards of one name differ only in their terrain.
    let tag = match face.role() {
        Role::Trap => Some(t!("card-trap").to_owned()),
        _ => face.terrain().filter(|_| face.deck() == Commander::Nuclear).map(|terrain| say(&terrain.wording())),
    };
    view! {
        <span class=format!("playing-card {}", deck_class(face.deck()))>
            <b class="card-name">{say(&face.kind().wording())}</b>
            <span class="card-art">
                <Picture face />
                {price}
                <span class="card-deck" role="img" title=deck.clone() aria-label=deck>
                    <Icon glyph=commander_glyph(face.deck()) />
                </span>
                {tag.map(|tag| view! { <span class="card-role">{tag}</span> })}
            </span>
            <span class="card-text">{say(&face.wording())}</span>
            {children()}
        </span>
    }
}
