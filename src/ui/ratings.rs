//! The leaderboard, and a player's profile.

use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::hooks::use_params_map;
use parlor_actions::ratings::{leaderboard, profile};
use parlor_protocol::ratings::{PlayedGame, Profile, Ranked};

use super::{
    trouble::loaded,
    widgets::{Avatar, PageHeader, PlainTitle, ago, counted},
};

#[component]
pub fn LeaderboardPage() -> impl IntoView {
    let ranked = Resource::new(|| (), |()| leaderboard());
    let row = |(Ranked { person, profile, rating, rated_games }, place): (Ranked, u32)| {
        view! {
            <li>
                <a href=profile class="card flex items-center gap-2 py-2" class:own-card=person.you>
                    <b class="w-7 text-center text-dim">{place}</b>
                    <Avatar person=person.clone() />
                    <span class="min-w-0 flex-1">
                        <bdi class="block truncate font-bold">{person.name}</bdi>
                        <span class="text-sm text-dim">{counted(rated_games, "rated game")}</span>
                    </span>
                    <b class="text-xl text-gold">{rating}</b>
                </a>
            </li>
        }
    };
    let page = move |ranked: Vec<Ranked>| {
        view! {
            <main class="page">
                <PageHeader title="Conquest leaderboard" back="/" />
                <p class="text-dim">
                    {ranked.is_empty().then_some("Nobody is rated yet. ")}
                    "Sign in and finish a game without hints, a chosen seed or a rewind to get a rating."
                </p>
                <ol class="flex flex-col gap-2" aria-label="Leaderboard">
                    {ranked.into_iter().zip(1..).map(row).collect_view()}
                </ol>
            </main>
        }
        .into_any()
    };
    (view! { <Title text="Conquest leaderboard" /> }, loaded(ranked, page))
}

#[component]
pub fn ProfilePage() -> impl IntoView {
    let params = use_params_map();
    loaded(Resource::new(move || params.read().get("slug").unwrap_or_default(), profile), record)
}

fn record(Profile { person, rating, played, won, games, now }: Profile) -> AnyView {
    let figures = [
        ("Rating", rating.map_or_else(|| "None".to_owned(), |rating| rating.to_string())),
        ("Played", played.to_string()),
        ("Won", won.to_string()),
    ];
    let game = |PlayedGame { room, last_action, at, players, rank, score, rating_change }| {
        let result =
            if rank == 1 { format!("Won, of {players} players") } else { format!("Place {rank} of {players}") };
        view! {
            <li>
                <a
                    href=room.map(|room| format!("{}?at={last_action}", room.page()))
                    class="card flex items-center gap-2 py-2"
                >
                    <span class="flex-1">
                        <b class="block">{result}</b>
                        <span class="text-sm text-dim">
                            {format!("{} · {}", counted(score, "point"), ago(at, now))}
                        </span>
                    </span>
                    <span class="tag">
                        {rating_change.map_or_else(|| "unrated".to_owned(), |change| format!("{change:+}"))}
                    </span>
                </a>
            </li>
        }
    };
    view! {
        <PlainTitle text=format!("{} on Parlor", person.name) />
        <main class="page">
            <PageHeader title="Conquest record" back="/leaderboard" />
            <h2 class="flex items-center gap-3 text-3xl font-black">
                <Avatar person=person.clone() />
                <bdi class="min-w-0">{person.name}</bdi>
            </h2>
            <dl class="card grid grid-cols-3 text-center">
                {figures
                    .map(|(name, figure)| {
                        view! {
                            <div>
                                <dt class="label">{name}</dt>
                                <dd class="text-2xl font-black text-gold">{figure}</dd>
                            </div>
                        }
                    })}
            </dl>
            {games.is_empty().then(|| view! { <p class="text-dim">"No finished games yet."</p> })}
            <ol class="flex flex-col gap-2" aria-label="Games">
                {games.into_iter().map(game).collect_view()}
            </ol>
        </main>
    }
    .into_any()
}
