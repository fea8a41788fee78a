//! The game on a TV or projector.

use leptos::prelude::*;
use parlor_games::conquest::{Stage, YEARS};

use super::{
    Scene, battle::DiceTray, bids::BidsOverlay, cards::Announcements, dock::headline, log::Ticker, map::Map,
    notices::Bulletin, players::Stats, poster::Poster, standings::Standings, tokens::Badge, tools::TurnClock,
};
use crate::room::{JoinSign, Seats};

#[component]
pub fn BigScreen() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let lobby = || {
        view! {
            <main class="big-screen">
                <section class="stage">
                    <Poster />
                </section>
                <aside>
                    <JoinSign title="Conquest" />
                    <section class="card">
                        <Seats badge=|seat| view! { <Badge seat /> }.into_any() />
                    </section>
                </aside>
            </main>
        }
    };
    let year = move || {
        scene
            .table(|table| if table.year == 0 { "Setup".to_owned() } else { format!("Year {} of {YEARS}", table.year) })
    };
    view! {
        <Show when=move || scene.table(|table| table.stage != Stage::Lobby) fallback=lobby>
            <main class="big-screen war-room">
                <div class="game-board">
                    <div class="overlays">
                        <Bulletin />
                        <BidsOverlay />
                        <Announcements />
                        <DiceTray />
                        <Standings />
                    </div>
                    <Map />
                </div>
                <aside>
                    <header>
                        <div class="label flex justify-between">
                            <p>{year} " · room " {scene.live.room().to_string()}</p>
                            <TurnClock />
                        </div>
                        <h1 class="text-2xl font-black leading-tight">{move || headline(scene)}</h1>
                    </header>
                    <Stats />
                    <Ticker />
                </aside>
            </main>
        </Show>
    }
}
