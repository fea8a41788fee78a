//! The game on a TV or projector.

use leptos::prelude::*;
use parlor_games::conquest::Stage;

use super::{
    Scene, atlas::plate_of, bar::Year, bids::Bids, dock::headline, game::BoardArea, latecomers::seats_on_offer,
    log::Ticker, map::provide_camera, players::Stats, standings::Standings, step::Step, teams::Teams, tokens::Badge,
};
use crate::{
    room::{JoinSign, Seats, SoundPrompt, Tonight},
    widgets::figures,
};

#[component]
pub fn BigScreen() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let full = Signal::derive(move || {
        scene.live.roster.read().members.len() as u32 >= scene.table(|table| table.settings.seats)
    });
    let watching = move || {
        let count = scene.live.roster.read().evening.watchers().count();
        (count > 0).then(|| view! { <p class="text-center text-dim">{t!("board-watching", count = count)}</p> })
    };
    let lobby = move || {
        view! {
            <main class="big-screen">
                <section class="stage">
                    <div class="plate">{move || plate_of(&scene.map.read())}</div>
                    <Teams />
                    <Tonight />
                </section>
                <aside>
                    <JoinSign title="Conquest" full />
                    <section class="card">
                        <Seats badge=|seat| view! { <Badge seat /> }.into_any() />
                        {watching}
                    </section>
                </aside>
            </main>
        }
    };
    view! {
        <Show when=move || scene.table(|table| table.stage != Stage::Lobby) fallback=lobby>
            <WarRoom />
        </Show>
        <SoundPrompt />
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
                <Show when=move || !scene.live.roster.read().locked && !seats_on_offer(scene).is_empty()>
                    <p class="text-dim">
                        {t!("board-late-sign", site = figures(scene.live.site()))} " · " <b class="code" dir="ltr">
                            {scene.live.room().to_string()}
                        </b>
                    </p>
                </Show>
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
