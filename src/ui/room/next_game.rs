//! One evening, one code: the host takes the whole table to another game.

use leptos::prelude::*;
use leptos_router::hooks::use_query_map;
use parlor_actions::room::move_table_to;
use parlor_games::Preset;

use super::Live;
use crate::{
    game_page::{GamePage, Games},
    widgets::{AsyncTask, ConfirmButton},
};

#[component]
pub fn NextGame() -> impl IntoView {
    let live = expect_context::<Live>();
    let (games, task) = (Games::hosted(), AsyncTask::default());
    let offer = move |game: &'static GamePage| {
        let go = move || task.run(move_table_to(live.room(), game.name.to_owned(), Preset::TABLE.to_owned()), drop);
        view! {
            <ConfirmButton
                label=format!("Take everyone to {}", game.title)
                question="Move the whole table?"
                consequence="Everyone’s page goes to a new room. This one is kept."
                yes="Yes, move"
                on_confirm=go
            />
        }
    };
    let others = move || {
        games.0.iter().filter(|game| game.name != live.arrival.read_value().snapshot.game).map(offer).collect_view()
    };
    view! {
        <Show when=move || live.roster.read().you_host()>{others()}{task.alert()}</Show>
        {move || {
            live.roster
                .get()
                .moved_to
                .map(|room| {
                    view! {
                        <a href=format!("/game/{room}") rel="external" class="button primary">
                            "Go to where the table moved"
                        </a>
                    }
                })
        }}
    }
}

/// Pages that are open go along. So do latecomers; a player who comes back to the old game is only told.
#[component]
pub fn FollowTable() -> impl IntoView {
    let live = expect_context::<Live>();
    let wants_the_past = use_query_map().get_untracked().get_str("at").is_some();
    let moved_to = Memo::new(move |_| live.roster.read().moved_to.clone());
    let stays = wants_the_past || live.roster.read_untracked().you().is_some();
    let known = moved_to.get_untracked().filter(|_| stays);
    let notice = known.clone().map(|room| {
        view! {
            <a href=format!("/game/{room}") rel="external" class="toast notice">
                "The table has moved on. Tap to follow."
            </a>
        }
    });
    Effect::new(move || {
        if let Some(room) = moved_to.get().filter(|room| Some(room) != known.as_ref()) {
            // A whole load, since the router would keep this page's effects running on a room that has gone.
            let _ = window()
                .location()
                .replace(&format!("/game/{room}{}", if live.is_big_screen() { "/screen" } else { "" }));
        }
    });
    notice
}
