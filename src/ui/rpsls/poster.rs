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
            <PresetButton game=Rpsls::NAME preset="everyone" class="button primary" label="Play with everyone" />
            <PresetButton game=Rpsls::NAME preset=Preset::TABLE label="Private room" />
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
            <h2 class="text-[1.3rem] font-black leading-tight">"Rock Paper Scissors Lizard Spock"</h2>
            <p class="text-sm">"Up to 1,000 players throw at once."</p>
        </div>
    }
}
