use leptos::prelude::*;
use parlor_games::{
    Game, Preset, Seat,
    conquest::{Conquest, Owner, RegionId, Terrain},
};

use super::{map::outline_path, tokens::owner_class};
use crate::widgets::PresetButton;

#[component]
pub fn HomeCard() -> impl IntoView {
    view! {
        <Poster />
        <div class="grid grid-cols-[4fr_3fr] gap-2 p-3">
            <PresetButton game=Conquest::NAME preset="bots" class="button primary" label="Play against bots" />
            <PresetButton game=Conquest::NAME preset=Preset::FRIENDS label="Open a room" />
            <PresetButton game=Conquest::NAME preset="guide" label="Learn in 5 minutes" />
            <a href="/rules" class="button">
                "Rule book"
            </a>
        </div>
    }
}

#[component]
pub fn Poster() -> impl IntoView {
    let continents =
        RegionId::all().filter(|region| region.terrain() == Terrain::Land).zip(0..).map(|(region, seat)| {
            let class = format!("territory {}", owner_class(Some(Owner::Player(Seat(seat)))));
            view! { <path class=class d=outline_path(region.territories()) /> }
        });
    view! {
        <div class="poster">
            <svg viewBox="0 0 1760 900" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
                {continents.collect_view()}
            </svg>
            <h2 class="text-3xl font-black">"Conquest"</h2>
            <p class="text-sm">"Five years to take Earth, its seas and the Moon. For 2 to 5 players."</p>
        </div>
    }
}
