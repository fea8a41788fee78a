//! The screen of a game in progress: a bar, the board, and the dock.

use leptos::prelude::*;

use super::{
    Scene,
    bar::Bar,
    cards::{Announcements, CardsAtWork},
    charts::Charts,
    dock::Dock,
    lessons::{Lesson, RuleBook},
    log::Log,
    map::{MapView, provide_camera},
    menu::{Menu, Restart},
    moments::{Banner, Confetti},
    notices::Bulletin,
    pings::show_pings,
    players::Stats,
    recap::recap_on_return,
    seats::SeatTools,
};
use crate::widgets::Sheet;

#[component]
pub fn GameScreen() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let [menu_open, players_open, log_open] = [(); 3].map(|()| RwSignal::new(false));
    provide_camera(scene);
    recap_on_return(scene);
    show_pings(scene);
    view! {
        <main class="game">
            <Bar menu_open players_open />
            <Dock />
            // Last, so that the keyboard reaches the rest before the territories.
            <BoardArea />
            <Sheet title="Conquest" open=menu_open>
                <Menu log_open on_done=move || menu_open.set(false) />
            </Sheet>
            <Sheet title=t!("board-how-to-play") open=scene.rules_open>
                <RuleBook
                    first=untrack(|| Lesson::of(scene))
                    rules=untrack(|| scene.table(|table| table.settings.rules))
                />
            </Sheet>
            <Sheet title=t!("board-players") open=players_open>
                <Stats />
                <SeatTools on_asked=move || players_open.set(false) />
            </Sheet>
            <Sheet title=t!("board-charts") open=scene.charts_open>
                <Charts />
            </Sheet>
            <Sheet title=t!("board-new-game") open=scene.restart_open>
                <Restart on_sent=move || {
                    [scene.restart_open, menu_open, scene.standings_hidden].into_iter().for_each(|open| open.set(false))
                } />
            </Sheet>
            <Sheet title=t!("board-happened") open=log_open>
                <Log />
            </Sheet>
        </main>
    }
}

/// The map, and the news that passes over it. None of that takes a tap.
#[component]
pub fn BoardArea() -> impl IntoView {
    view! {
        <div class="game-board">
            <MapView />
            <div class="captions">
                <CardsAtWork />
                <Bulletin />
                <Announcements />
                <Banner />
            </div>
            <Confetti />
        </div>
    }
}
