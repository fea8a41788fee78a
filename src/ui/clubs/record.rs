//! What a table's regulars see.

use leptos::prelude::*;
use parlor_actions::clubs::{begin_at_club, club_record};
use parlor_games::room::{FORMER_PLAYER, Person};
use parlor_protocol::clubs::{ClubGame, ClubRecord, Rivalry, Season, SeasonLine};

use super::{REFRESH_EVERY, tools::Tools};
use crate::{
    game_page::{GamePage, Games},
    widgets::{AsyncTask, Avatar, CopyLink, Glyph, Icon, PlainTitle, ago, counted, go_to, isolated, keep_fresh},
};

pub fn page(id: StoredValue<String>, first: ClubRecord) -> AnyView {
    let (title, link, games, now) = (first.name.clone(), first.link.clone(), Games::hosted(), first.now);
    let record = RwSignal::new(first);
    // With the time kept still, nothing is drawn again unless something has happened.
    keep_fresh(
        record,
        REFRESH_EVERY,
        move || async move { Ok(ClubRecord { now, ..club_record(id.get_value()).await? }) },
    );
    view! {
        <PlainTitle text=title />
        <main class="page wide">
            <header class="-ml-3 flex items-center">
                <a href="/" class="icon-button" aria-label="Back">
                    <Icon glyph=Glyph::Back />
                </a>
                <h1 class="text-2xl font-black">
                    <bdi>{move || record.read().name.clone()}</bdi>
                </h1>
            </header>
            <div class="column">
                <Tonight id record />
                {move || standings(&record.read())}
                {move || rivalries(&record.read())}
                {move || history(&record.read(), games)}
            </div>
            <div class="column">
                <section class="card flex flex-col gap-2" aria-label="The table’s link">
                    <h2 class="label">"This always leads to what is being played"</h2>
                    <div class="qr-code" role="img" aria-label="QR code of the link" inner_html=link.qr_code />
                    <CopyLink label="The table’s link" link=link.url />
                </section>
                <Tools id record />
            </div>
        </main>
    }
    .into_any()
}

#[component]
fn Tonight(id: StoredValue<String>, record: RwSignal<ClubRecord>) -> impl IntoView {
    let (games, task, room) = (Games::hosted(), AsyncTask::default(), Memo::new(move |_| record.read().room.clone()));
    let button = move |game: &'static GamePage| {
        let begin = move |_| {
            let call = begin_at_club(id.get_value(), game.name.to_owned(), record.read().last_room.clone());
            task.run(call, |room| go_to(&room.page()))
        };
        let class = move || if room.read().is_some() { "button" } else { "button primary" };
        view! {
            <button type="button" class=class on:click=begin>
                "Begin "
                {game.title}
            </button>
        }
    };
    view! {
        {move || {
            room
                .get()
                .map(|room| {
                    view! {
                        <a href=room.page() rel="external" class="button primary">
                            "Go to the table"
                        </a>
                    }
                })
        }}
        <div class="grid grid-cols-2 gap-2">{games.0.iter().map(button).collect_view()}</div>
        {task.alert()}
    }
}

fn person(record: &ClubRecord, regular: u32) -> Person {
    let former = || Person { name: FORMER_PLAYER.to_owned(), ..Person::default() };
    record.regulars.get(regular as usize).cloned().flatten().unwrap_or_else(former)
}

fn section(title: String, rows: Vec<AnyView>) -> AnyView {
    view! {
        <section class="card flex flex-col gap-1" aria-label=title.clone()>
            <h2 class="label">{title.clone()}</h2>
            <ol class="rows">{rows}</ol>
        </section>
    }
    .into_any()
}

fn standings(record: &ClubRecord) -> Option<AnyView> {
    let Season { number, standings } = record.seasons.first()?;
    let row = |&SeasonLine { regular, points, won, played }: &SeasonLine| {
        let place = 1 + standings.iter().filter(|other| (other.points, other.won) > (points, won)).count();
        let person = person(record, regular);
        view! {
            <li class:own=person.you>
                <b class="w-5 text-center text-dim">{place}</b>
                <Avatar person=person.clone() />
                <span class="min-w-0 flex-1 leading-tight">
                    <bdi class="block font-bold">{person.name.clone()}</bdi>
                    <span class="text-sm text-dim">{format!("Won {won} of {played}")}</span>
                </span>
                <b class="text-xl text-gold">{points}</b>
            </li>
        }
        .into_any()
    };
    let empty = || {
        view! { <li class="text-dim">"No games yet. The first three places earn 3, 2 and 1 points."</li> }.into_any()
    };
    let rows = standings.iter().map(row).chain(standings.is_empty().then(empty));
    Some(section(format!("Season {number}"), rows.collect()))
}

fn rivalries(record: &ClubRecord) -> Option<AnyView> {
    let row = |&Rivalry { regulars, wins: [won, lost] }: &Rivalry| {
        let [leader, other] = regulars.map(|regular| person(record, regular));
        view! {
            <li class:own=leader.you || other.you>
                <bdi class="min-w-0 flex-1 text-right font-bold">{leader.name.clone()}</bdi>
                <b class="tag">{format!("{won} – {lost}")}</b>
                <bdi class="min-w-0 flex-1">{other.name.clone()}</bdi>
            </li>
        }
        .into_any()
    };
    (!record.rivalries.is_empty())
        .then(|| section("Who has beaten whom".to_owned(), record.rivalries.iter().map(row).collect()))
}

fn history(record: &ClubRecord, games: Games) -> AnyView {
    let names = |regulars: &mut dyn Iterator<Item = u32>| {
        Vec::from_iter(regulars.map(|regular| isolated(&person(record, regular).name))).join(", ")
    };
    let row = |title: String, detail: String| {
        view! {
            <li>
                <span class="min-w-0 leading-tight">
                    <b class="block">{title}</b>
                    <span class="text-sm text-dim">{detail}</span>
                </span>
            </li>
        }
        .into_any()
    };
    let game = |ClubGame { game, at, ranks }: &ClubGame| {
        let [winners, rest] =
            [true, false].map(|won| names(&mut ranks.iter().filter(|one| (one.1 == 1) == won).map(|one| one.0)));
        let title = format!("{} won at {}", if winners.is_empty() { "A bot" } else { &winners }, games.title_of(game));
        let when = ago(*at, record.now);
        row(title, if rest.is_empty() { when } else { format!("Ahead of {rest} · {when}") })
    };
    let season = |Season { number, standings }: &Season| {
        let best = standings.chunk_by(|one, other| (one.points, one.won) == (other.points, other.won)).next()?;
        Some(row(
            format!("Season {number}: {}", names(&mut best.iter().map(|line| line.regular))),
            counted(best[0].points, "point"),
        ))
    };
    let lists = [
        ("Results", Vec::from_iter(record.games.iter().map(game))),
        ("Past champions", record.seasons.iter().skip(1).filter_map(season).collect()),
    ];
    lists
        .into_iter()
        .filter(|(_, rows)| !rows.is_empty())
        .map(|(title, rows)| section(title.to_owned(), rows))
        .collect_view()
        .into_any()
}
