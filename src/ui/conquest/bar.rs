//! The bar above the board.

use leptos::prelude::*;
use parlor_games::conquest::Table;

use super::{Scene, players::ScoreStrip, scene::Tray, turn_clock::TurnClock};
use crate::{
    room::Chat,
    widgets::{Glyph, IconButton},
};

#[component]
pub fn Bar(menu_open: RwSignal<bool>, players_open: RwSignal<bool>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let in_setup = Memo::new(move |_| scene.table(|table| table.year == 0));
    view! {
        <header class="game-bar">
            <h1>
                <button
                    type="button"
                    class="year"
                    title=t!("board-bids")
                    disabled=in_setup
                    on:click=move |_| scene.toggle(Tray::Bids)
                >
                    <Year />
                </button>
            </h1>
            <button
                type="button"
                class="score-strip"
                aria-label=t!("board-players")
                on:click=move |_| players_open.set(true)
            >
                <ScoreStrip />
            </button>
            <Chat />
            <IconButton glyph=Glyph::Menu label=t!("board-menu") on_press=move || menu_open.set(true) />
        </header>
    }
}

/// With a mark for each year, or the clock if there is one.
#[component]
pub fn Year() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let year = Memo::new(move |_| scene.table(|table| table.year));
    let last = Memo::new(move |_| scene.table(Table::last_year));
    let title = move || match year.get() {
        0 => t!("board-setup").to_owned(),
        _ if scene.table(|table| table.ends_early.is_some()) => t!("board-last-year").to_owned(),
        year => t!("board-year", year = year),
    };
    let mark = move |nth: u8| view! { <i class=move || (nth <= year.get()).then_some("done") /> };
    view! {
        {title}
        <TurnClock />
        <span class="marks">{move || (1..=last.get()).map(mark).collect_view()}</span>
    }
}
