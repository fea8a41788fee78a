//! Where a player goes from here: to another game that waits, or to their next table.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use parlor_actions::{entry::waiting_rooms, tournaments::tournament_table};
use parlor_games::room::Referee;
use parlor_protocol::tournaments::tournament_page;

use super::{Live, show_badge};
use crate::widgets::{go_to, keep_fresh};

/// Mount it when the player's turn is over.
#[component]
pub fn NextWaiting() -> impl IntoView {
    let (live, others) = (expect_context::<Live>(), RwSignal::new(Vec::new()));
    Effect::new(move || {
        let here = live.room();
        spawn_local(async move {
            let Ok(mut rooms) = waiting_rooms().await else { return };
            show_badge(rooms.len());
            rooms.retain(|room| *room != here);
            others.try_set(rooms);
        });
    });
    move || {
        let (next, count) = others.with(|others| Some((others.first()?.page(), others.len())))?;
        let text = if count == 1 { t!("onward-one").to_owned() } else { t!("onward-many", count = count) };
        Some(view! {
            <div class="tray notice-row">
                <p>{text}</p>
                <a href=next rel="external" class="button">
                    {t!("onward-next")}
                </a>
            </div>
        })
    }
}

/// For the end of a game that has a referee, and so no rematch. An entrant is taken to their next table.
#[component]
pub fn AfterRefereedGame() -> impl IntoView {
    let live = expect_context::<Live>();
    let Referee { tournament } = live.roster.read_untracked().referee.clone()?;
    let (path, label) = match &tournament {
        Some(id) => (tournament_page(id), t!("onward-bracket")),
        None => (format!("/play/{}", live.arrival.read_value().snapshot.game), t!("onward-again")),
    };
    if let Some(id) = tournament.map(StoredValue::new) {
        let table = RwSignal::new(None);
        keep_fresh(table, Duration::from_secs(2), move || tournament_table(id.get_value()));
        Effect::new(move || _ = table.get().filter(|room| *room != live.room()).inspect(|room| go_to(&room.page())));
    }
    Some(view! {
        <a href=path rel="external" class="button primary">
            {label}
        </a>
    })
}

#[component]
pub fn TournamentLink() -> impl IntoView {
    let id = expect_context::<Live>().roster.read_untracked().referee.clone()?.tournament?;
    Some(view! {
        <a href=tournament_page(&id) rel="external" class="button">
            {t!("onward-tournament")}
        </a>
    })
}
