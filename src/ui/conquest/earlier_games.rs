use leptos::{prelude::*, task::spawn_local};
use parlor_actions::earlier_games::EarlierGame;

use super::Scene;
use crate::widgets::{isolated, listed};

/// Each leads to the end of its replay.
#[component]
pub fn EarlierGames(on_pick: Callback<()>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    spawn_local(scene.replay.load_earlier_games());
    let row = move |(number, game): (usize, &EarlierGame)| {
        let winners: Vec<_> = game.winners.iter().map(|name| isolated(name)).collect();
        let label = match winners.len() {
            0 => t!("board-earlier-given-up", number = number),
            count => t!("board-earlier-won", number = number, winners = listed(&winners), count = count),
        };
        let last = game.last;
        let show = move |_| {
            scene.standings_hidden.set(false);
            scene.replay.go_to(last);
            on_pick.run(());
        };
        view! {
            <button type="button" class="button" on:click=show>
                {label}
            </button>
        }
    };
    move || {
        let games = scene.replay.earlier.read();
        let rows = (1..=games.len()).rev().zip(games.iter()).map(row).collect_view();
        (!games.is_empty()).then(|| {
            view! {
                <section class="flex flex-col gap-1">
                    <h3 class="label">{t!("board-earlier")}</h3>
                    {rows}
                </section>
            }
        })
    }
}
