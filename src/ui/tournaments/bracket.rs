//! The rounds, and a league's standings.

use leptos::prelude::*;
use parlor_games::tournament::{Finish, Format, Tally};
use parlor_protocol::tournaments::{EntrantListing, TableListing, Tournament};

use super::Shown;
use crate::widgets::{Avatar, called, figures};

/// In all the rounds that a TV shows, which are the latest.
const SEATS_ON_A_TV: usize = 64;

pub fn round_title(shown: &Tournament, round: usize) -> String {
    match (shown.terms.format, shown.rounds.get(round).map_or(0, Vec::len), shown.round_count) {
        (Format::Knockout, 1, _) => t!("tournament-final").to_owned(),
        (.., Some(count)) => t!("tournament-round-of", round = round + 1, rounds = count),
        _ => t!("tournament-round", round = round + 1),
    }
}

pub fn entrant(EntrantListing { person, bot, .. }: &EntrantListing) -> impl IntoView + use<> {
    view! {
        <Avatar person=person.clone() />
        <bdi class="min-w-0 truncate font-semibold">{called(&person.name)}</bdi>
        {bot.then(|| view! { <span class="tag">{t!("tournament-bot")}</span> })}
    }
}

/// Everyone who has entered, for the TV.
#[component]
pub fn Field(shown: Shown) -> impl IntoView {
    let chips = move || shown.read().entrants.iter().map(|one| view! { <li>{entrant(one)}</li> }).collect_view();
    view! {
        <section class="tonight flex-1" aria-label=t!("tournament-entrants")>
            <h2 class="label">{move || t!("tournament-scan-count", entrants = shown.read().entrants.len())}</h2>
            <ol>{chips}</ol>
        </section>
    }
}

#[component]
pub fn Standings(shown: Shown) -> impl IntoView {
    move || {
        let Tournament { standings, entrants, .. } = &*shown.read();
        let row = |&Tally { entrant: one, points, wins }: &Tally| {
            let listing = entrants.get(one)?;
            let is_ahead =
                |other: &&Tally| !entrants[other.entrant].withdrawn && (other.points, other.wins) > (points, wins);
            let place = (!listing.withdrawn).then(|| 1 + standings.iter().filter(is_ahead).count());
            Some(view! {
                <li class:own=listing.person.you class:beaten=listing.withdrawn>
                    <b class="w-6 flex-none text-center text-dim">{place}</b>
                    {entrant(listing)}
                    <span class="ms-auto whitespace-nowrap text-sm text-dim">{t!("tournament-wins", wins = wins)}</span>
                    <b class="w-7 flex-none text-end text-gold">{points}</b>
                </li>
            })
        };
        let rows = Vec::from_iter(standings.iter().filter_map(row));
        (!rows.is_empty()).then(|| {
            view! {
                <section class="card league flex flex-col gap-1" aria-label=t!("tournament-standings")>
                    <h2 class="label">{t!("tournament-standings")}</h2>
                    <ol class="rows">{rows}</ol>
                </section>
            }
        })
    }
}

/// A phone has the latest round first, and a TV has it last.
#[component]
pub fn Rounds(shown: Shown, #[prop(optional)] on_a_tv: bool) -> impl IntoView {
    let steady = Memo::new(move |_| Tournament { next_round_in_ms: None, ..shown.get() });
    move || {
        let (shown, mut seats) = (steady.read(), 0);
        let latest = shown.rounds.iter().enumerate().rev().take_while(|(round, tables)| {
            seats += tables.iter().map(|table| table.entrants.len() + 1).sum::<usize>();
            let is_latest = round + 1 == shown.rounds.len();
            !on_a_tv || is_latest || (shown.standings.is_empty() && seats <= SEATS_ON_A_TV)
        });
        let rounds = latest.map(|(round, tables)| {
            let title = round_title(&shown, round);
            view! {
                <section class="round" aria-label=title.clone()>
                    <h2 class="label">{title.clone()}</h2>
                    <div>{tables.iter().map(|one| table(&shown, one)).collect_view()}</div>
                </section>
            }
        });
        let (rounds, is_crowded) = (Vec::from_iter(rounds), shown.entrants.len() > 16);
        (!rounds.is_empty()).then(|| {
            view! {
                <div class="rounds" class:crowded=is_crowded>
                    {rounds}
                </div>
            }
        })
    }
}

fn table(shown: &Tournament, TableListing { entrants, room, result }: &TableListing) -> AnyView {
    let is_final = shown.rounds.last().is_some_and(|round| round.len() == 1 && round[0].room == *room);
    let row = |one: usize, finish: Option<&Finish>| {
        let listing = shown.entrants.get(one)?;
        let is_by_rank = is_final || shown.terms.format == Format::League;
        let did_well =
            finish.map(|finish| !finish.absent && if is_by_rank { finish.rank == 1 } else { finish.through });
        let mark = finish.map(|finish| match (finish.absent, entrants.len()) {
            (true, _) => t!("tournament-absent").to_owned(),
            (_, 1) => t!("tournament-bye").to_owned(),
            _ => figures(format!("#{}", finish.rank)),
        });
        Some(view! {
            <li class:own=listing.person.you class:beaten=did_well == Some(false)>
                {entrant(listing)}
                <b class="ms-auto flex-none text-sm" class:text-gold=did_well == Some(true)>
                    {mark}
                </b>
            </li>
        })
    };
    let rows: Vec<_> = match result {
        Some(finishes) => finishes.iter().filter_map(|finish| row(finish.entrant, Some(finish))).collect(),
        None => entrants.iter().filter_map(|&one| row(one, None)).collect(),
    };
    let status = (room.is_some() && result.is_none())
        .then(|| view! { <p class="label text-end">{t!("tournament-playing")}</p> });
    view! {
        <a href=room.as_ref().map(|room| room.page()) rel="external" class="card fixture">
            <ol class="rows">{rows}</ol>
            {status}
        </a>
    }
    .into_any()
}
