use leptos::prelude::*;
use parlor_actions::entry::WITH_STRANGERS;
use parlor_games::{
    Game, Preset, Seat,
    conquest::{Conquest, Owner, map::WORLD},
};

use super::{
    map::picture,
    tokens::{owner_class, shape},
};
use crate::widgets::PresetButton;

#[component]
pub fn HomeCard() -> impl IntoView {
    view! {
        <Poster />
        <div class="grid grid-cols-[4fr_3fr] gap-2 p-3">
            <PresetButton game=Conquest::NAME preset="solo" class="button primary" label=t!("home-conquest-solo") />
            <PresetButton game=Conquest::NAME preset=Preset::TABLE label=t!("home-conquest-room") />
            <PresetButton game=Conquest::NAME preset="guide" label=t!("home-conquest-guide") />
            <a href="/rules" class="button">
                {t!("home-conquest-rules")}
            </a>
            <a href="/maps" class="button">
                {t!("home-conquest-maps")}
            </a>
            <PresetButton game=Conquest::NAME preset=WITH_STRANGERS label=t!("home-conquest-online") />
        </div>
    }
}

#[component]
fn Poster() -> impl IntoView {
    let token = |seat, pieces: u32, x: i32, y: i32| {
        let owner = Owner::Player(Seat(seat));
        view! {
            <g class=owner_class(Some(owner)) transform=format!("translate({x} {y}) scale(.85)")>
                <path class="token" d=shape(owner) />
                <text class="count" y="8.5">
                    {pieces}
                </text>
            </g>
        }
    };
    view! {
        <div class="poster">
            <img src=picture(WORLD) alt="" />
            <svg viewBox="0 0 360 120" text-anchor="middle" aria-hidden="true">
                <path class="arrow" d="M118 58q44-34 96-20l4-9 17 22-28 4 4-8q-48-14-95 16z" />
                {token(0, 9, 100, 72)}
                {token(1, 4, 256, 60)}
            </svg>
            <h2>"Conquest"</h2>
            <p>{t!("home-conquest-pitch")}</p>
        </div>
    }
}
