//! The leaderboard, and a player's profile.

use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::hooks::use_params_map;
use parlor_actions::ratings::{leaderboard, profile};
use parlor_protocol::ratings::{PlayedGame, Profile, Ranked};

use super::{
    trouble::loaded,
    widgets::{Avatar, PageHeader, PlainTitle, ago, figures},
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
                        <span class="text-sm text-dim">{t!("ratings-rated-games", games = rated_games)}</span>
                    </span>
                    <b class="text-xl text-gold">{rating}</b>
                </a>
            </li>
        }
    };
    let page = move |ranked: Vec<Ranked>| {
        view! {
            <main class="page">
                <PageHeader title=t!("ratings-title") back="/" />
                <p class="text-dim">
                    {ranked.is_empty().then(|| format!("{} ", t!("ratings-nobody")))} {t!("ratings-how")}
                </p>
                <ol class="flex flex-col gap-2" aria-label=t!("ratings-leaderboard")>
                    {ranked.into_iter().zip(1..).map(row).collect_view()}
                </ol>
            </main>
        }
        .into_any()
    };
    (view! { <Title text=t!("ratings-title") /> }, loaded(ranked, page))
}

#[component]
pub fn ProfilePage() -> impl IntoView {
    let params = use_params_map();
    loaded(Resource::new(move || params.read().get("slug").unwrap_or_default(), profile), record)
}

fn record(Profile { person, rating, played, won, games, now }: Profile) -> AnyView {
    let totals = [
        (t!("ratings-rating"), rating.map_or_else(|| t!("ratings-none").to_owned(), |rating| rating.to_string())),
        (t!("ratings-played"), played.to_string()),
        (t!("ratings-won"), won.to_string()),
    ];
    let game = |PlayedGame { room, last_action, at, players, rank, score, rating_change }| {
        let result = if rank == 1 {
            t!("ratings-first-of", players = players)
        } else {
            t!("ratings-place-of", place = rank, players = players)
        };
        view! {
            <li>
                <a
                    href=room.map(|room| format!("{}?at={last_action}", room.page()))
                    class="card flex items-center gap-2 py-2"
                >
                    <span class="flex-1">
                        <b class="block">{result}</b>
                        <span class="text-sm text-dim">
                            {format!("{} · {}", t!("ratings-points", points = score), ago(at, now))}
                        </span>
                    </span>
                    <span class="tag">
                        {rating_change
                            .map_or_else(|| t!("ratings-unrated").to_owned(), |change| figures(format!("{change:+}")))}
                    </span>
                </a>
            </li>
        }
    };
    view! {
        <PlainTitle text=t!("ratings-profile-page-title", name = person.name.as_str()) />
        <main class="page">
            <PageHeader title=t!("ratings-record") back="/leaderboard" />
            <h2 class="flex items-center gap-3 text-3xl font-black">
                <Avatar person=person.clone() />
                <bdi class="min-w-0">{person.name}</bdi>
            </h2>
            <dl class="card grid grid-cols-3 text-center">
                {totals
                    .map(|(name, figure)| {
                        view! {
                            <div>
                                <dt class="label">{name}</dt>
                                <dd class="text-2xl font-black text-gold">{figure}</dd>
                            </div>
                        }
                    })}
            </dl>
            {games.is_empty().then(|| view! { <p class="text-dim">{t!("ratings-no-games")}</p> })}
            <ol class="flex flex-col gap-2" aria-label=t!("ratings-games")>
                {games.into_iter().map(game).collect_view()}
            </ol>
        </main>
    }
    .into_any()
}
