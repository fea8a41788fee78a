use leptos::prelude::*;
use parlor_games::{
    Game, Preset,
    rpsls::{Gesture, Rpsls},
};

use super::gestures::GestureIcon;
use crate::widgets::PresetButton;

#[component]
pub fn HomeCard() -> impl IntoView {
    view! {
        <Poster />
        <div class="grid grid-cols-[4fr_3fr] gap-2 p-3 pt-0">
            <PresetButton game=Rpsls::NAME preset="everyone" class="button primary" label=t!("home-rpsls-everyone") />
            <PresetButton game=Rpsls::NAME preset=Preset::TABLE label=t!("home-rpsls-room") />
        </div>
    }
}

#[component]
pub fn Poster() -> impl IntoView {
    view! {
        <div class="rpsls-poster">
            <div class="flex justify-between">
                {Gesture::all().map(|gesture| view! { <GestureIcon gesture /> }).collect_view()}
            </div>
            <h2 class="text-[1.3rem] font-black leading-tight">{t!("poster-rpsls-title")}</h2>
            <p class="text-sm">{t!("poster-rpsls-pitch")}</p>
        </div>
    }
}
