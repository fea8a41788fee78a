//! What a table's regulars see.

use leptos::prelude::*;
use parlor_actions::clubs::{begin_at_club, club_record};
use parlor_games::room::Person;
use parlor_protocol::clubs::{ClubGame, ClubRecord, Rivalry, Season, SeasonLine};

use super::{REFRESH_EVERY, tools::Tools};
use crate::{
    game_page::{GamePage, Games},
    widgets::{AsyncTask, Avatar, CopyLink, Glyph, Icon, PlainTitle, ago, go_to, isolated, keep_fresh, separated},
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
            <header class="-ms-3 flex items-center">
                <a href="/" class="icon-button" aria-label=t!("club-back")>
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
                <section class="card flex flex-col gap-2" aria-label=t!("club-link")>
                    <h2 class="label">{t!("club-link-about")}</h2>
                    <div class="qr-code" role="img" aria-label=t!("club-qr-code") inner_html=link.qr_code />
                    <CopyLink label=t!("club-link") link=link.url />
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
                {t!("club-begin", game = game.title)}
            </button>
        }
    };
    view! {
        {move || {
            room.get()
                .map(|room| {
                    view! {
                        <a href=room.page() rel="external" class="button primary">
                            {t!("club-go")}
                        </a>
                    }
                })
        }}
        <div class="grid grid-cols-2 gap-2">{games.0.iter().map(button).collect_view()}</div>
        {task.alert()}
    }
}

fn person(record: &ClubRecord, regular: u32) -> Person {
    let former = || Person { name: t!("former-player").to_owned(), ..Person::default() };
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
                    <span class="text-sm text-dim">{t!("club-won-of", won = won, played = played)}</span>
                </span>
                <b class="text-xl text-gold">{points}</b>
            </li>
        }
        .into_any()
    };
    let empty = || view! { <li class="text-dim">{t!("club-no-games")}</li> }.into_any();
    let rows = standings.iter().map(row).chain(standings.is_empty().then(empty));
    Some(section(t!("club-season", season = *number), rows.collect()))
}

fn rivalries(record: &ClubRecord) -> Option<AnyView> {
    let row = |&Rivalry { regulars, wins: [won, lost] }: &Rivalry| {
        let [leader, other] = regulars.map(|regular| person(record, regular));
        // The score is mirrored with the row, so that each figure stays beside its name.
        view! {
            <li class:own=leader.you || other.you>
                <span class="min-w-0 flex-1 text-end font-bold">
                    <bdi>{leader.name.clone()}</bdi>
                </span>
                <b class="tag">{format!("{won} – {lost}")}</b>
                <span class="min-w-0 flex-1">
                    <bdi>{other.name.clone()}</bdi>
                </span>
            </li>
        }
        .into_any()
    };
    (!record.rivalries.is_empty())
        .then(|| section(t!("club-rivalries").to_owned(), record.rivalries.iter().map(row).collect()))
}

fn history(record: &ClubRecord, games: Games) -> AnyView {
    let names = |regulars: &mut dyn Iterator<Item = u32>| {
        Vec::from_iter(regulars.map(|regular| isolated(&person(record, regular).name)))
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
        let title = match winners.len() {
            0 => t!("club-bot-won", game = games.title_of(game)),
            count => t!("club-won", winners = separated(&winners), count = count, game = games.title_of(game)),
        };
        let when = ago(*at, record.now);
        row(title, if rest.is_empty() { when } else { t!("club-ahead-of", others = separated(&rest), ago = when) })
    };
    let season = |Season { number, standings }: &Season| {
        let best = standings.chunk_by(|one, other| (one.points, one.won) == (other.points, other.won)).next()?;
        let champions = separated(&names(&mut best.iter().map(|line| line.regular)));
        Some(row(
            t!("club-season-champions", season = *number, champions = champions),
            t!("club-points", points = best[0].points),
        ))
    };
    let lists = [
        (t!("club-results"), Vec::from_iter(record.games.iter().map(game))),
        (t!("club-champions"), record.seasons.iter().skip(1).filter_map(season).collect()),
    ];
    lists
        .into_iter()
        .filter(|(_, rows)| !rows.is_empty())
        .map(|(title, rows)| section(title.to_owned(), rows))
        .collect_view()
        .into_any()
}
