//! One evening, one table: the host takes everyone to another game, and their pages go along.

use leptos::prelude::*;
use leptos_router::hooks::use_query_map;
use parlor_actions::room::move_table_to;
use parlor_games::{Parting, Preset};

use super::Live;
use crate::{
    game_page::{GamePage, Games},
    widgets::{AsyncTask, ConfirmButton, paragraph},
};

#[component]
pub fn NextGame(#[prop(into, default = Parting::Ends.into())] parting: Signal<Parting>) -> impl IntoView {
    let live = expect_context::<Live>();
    let (games, task) = (Games::hosted(), AsyncTask::default());
    let is_this = move |game: &GamePage| game.name == live.arrival.read_value().snapshot.game;
    let offer = move |game: &'static GamePage| {
        let go = move || task.run(move_table_to(live.room(), game.name.to_owned(), Preset::TABLE.to_owned()), drop);
        let label = match is_this(game) {
            true => t!("night-take-new", game = game.title),
            false => t!("night-take", game = game.title),
        };
        view! {
            <ConfirmButton
                label
                question=t!("night-ask")
                consequence=Signal::derive(move || consequence(live, game, parting.get()))
                yes=t!("night-yes")
                on_confirm=go
            />
        }
    };
    // A rematch keeps the seats as they are, so those who watch need a new lobby.
    let has_watchers = Memo::new(move |_| live.roster.read().evening.watchers().next().is_some());
    let offers = move || games.0.iter().filter(|game| has_watchers.get() || !is_this(game)).map(offer).collect_view();
    let moved_to = Memo::new(move |_| live.roster.read().moved_to.clone());
    let onward = |room: String| {
        view! {
            <a href=page_of(&room, false) rel="external" class="button primary">
                {t!("night-go")}
            </a>
        }
    };
    view! {
        <Show when=move || live.roster.read().you_host() && moved_to.read().is_none()>{offers}{task.alert()}</Show>
        {move || moved_to.get().map(onward)}
    }
}

fn consequence(live: Live, GamePage { title, most_players, .. }: &GamePage, parting: Parting) -> String {
    let roster = live.roster.read();
    let players = roster.members.iter().filter(|member| member.bot.is_none() && !member.left).count();
    let people = players + roster.evening.watchers().count();
    let seats =
        (people > *most_players).then(|| t!("night-crowded", people = people, game = *title, seats = *most_players));
    let this_game = match parting {
        Parting::Ends => "",
        Parting::Waits => t!("night-paused"),
        Parting::GoesOn => t!("night-goes-on"),
    };
    paragraph(&[t!("night-along"), &seats.unwrap_or_default(), this_game])
}

pub fn page_of(room: &str, big_screen: bool) -> String {
    format!("/game/{room}{}", if big_screen { "/screen" } else { "" })
}

/// Whether the address is of this very room, wherever its table has gone.
pub fn wants_the_past() -> bool {
    use_query_map().with_untracked(|query| query.get_str("at").or(query.get_str("stay")).is_some())
}

/// A page that is open when the table moves goes along. One that is opened here on purpose is only told.
#[component]
pub fn FollowTable() -> impl IntoView {
    let live = expect_context::<Live>();
    let moved_to = Memo::new(move |_| live.roster.read().moved_to.clone());
    let plays_on = live.roster.with_untracked(|roster| roster.you().is_some() && !roster.shelved);
    let known = moved_to.get_untracked().filter(|_| plays_on || wants_the_past());
    let notice = known.as_ref().map(|room| {
        view! {
            <a href=page_of(room, live.is_big_screen()) rel="external" class="toast notice">
                {t!("night-moved")}
            </a>
        }
    });
    Effect::new(move || {
        if let Some(room) = moved_to.get().filter(|room| Some(room) != known.as_ref()) {
            // A whole load, since the router would keep this page's effects running on a room that has gone.
            let _ = window().location().replace(&page_of(&room, live.is_big_screen()));
        }
    });
    notice
}
