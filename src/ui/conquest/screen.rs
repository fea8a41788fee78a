//! The game on a TV or projector.

use leptos::prelude::*;
use parlor_games::conquest::Stage;

use super::{
    Scene, atlas::plate_of, bar::Year, bids::Bids, dock::headline, game::BoardArea, log::Ticker, map::provide_camera,
    players::Stats, standings::Standings, step::Step, teams::Teams, tokens::Badge,
};
use crate::room::{JoinSign, Seats};

#[component]
pub fn BigScreen() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let lobby = move || {
        view! {
                    <main class="big-screen">
                        <section class="stage">
                            <div class="plate">{move || plate_of(&scene.map.read())}</div>
                        </section>
                        <aside>
                            <JoinSign title="Conquest" />
                            <section class="card">
                                <Seats badge=|seat| view! { <Badge seat /> }.into_any() />
                            <Teams />
        </section>
        </aside>
                    </main>
                }
    };

    view! {
        <Show when=move || scene.table(|table| table.stage != Stage::Lobby) fallback=lobby>
            <WarRoom />
        </Show>
    }
}

#[component]
fn WarRoom() -> impl IntoView {
    let scene = expect_context::<Scene>();
    provide_camera(scene);
    let is_over = Memo::new(move |_| scene.step.get() == Step::Over);
    view! {
        <main class="big-screen war-room">
            <header>
                <div class="year">
                    <Year />
                </div>
                <h1>{move || headline(scene)}</h1>
                <p class="code text-dim">{scene.live.room().to_string()}</p>
            </header>
            <BoardArea />
            <aside>
                <Standings />
                <Show when=move || !is_over.get()>
                    <Bids />
                    <Stats />
                </Show>
                <Ticker />
            </aside>
        </main>
    }
}
