//! The turns of a game that the whole table should look up for.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{Board, Conquest, Event, Owner, ProcedureEvent, RegionId, Stage, YEARS},
    room::{RoomView, Version},
};

use super::{
    Scene,
    names::region_name,
    tokens::{Badge, owner_class},
};
use crate::widgets::{figures, isolated};

const CONFETTI: usize = 24;

#[derive(Clone, PartialEq)]
pub struct Moment {
    version: Version,
    seat: Option<Seat>,
    title: String,
    detail: String,
}

/// `board` is as the event left it.
pub fn region_taken(event: &Event, board: &Board) -> Option<(Seat, RegionId)> {
    let Event::TerritoryConquered { seat, to_id, .. } = *event else { return None };
    let region = board.map()[to_id].region;
    (board.ruler_of(region) == Some(seat)).then_some((seat, region))
}

impl Moment {
    /// The latest that these events hold.
    pub fn among(events: &[Event], RoomView { version, roster, game }: &RoomView<Conquest>) -> Option<Moment> {
        let (map, is_you) = (game.table.map(), |seat| roster.you() == Some(seat));
        let name = |seat| isolated(roster.name(seat));
        let (seat, title, detail) = events.iter().rev().find_map(|event| match *event {
            Event::BiddingStarted { year: YEARS } | Event::Ruling(ProcedureEvent::LastYearCalled { .. }) => {
                let rule =
                    if game.table.counts_by_turn() { t!("log-news-bank-rule") } else { t!("log-news-most-points") };
                Some((None, t!("log-news-last-year").to_owned(), rule.to_owned()))
            }
            Event::PointsCounted { seat, points } if game.table.turn().is_some() => {
                let title = if is_you(seat) {
                    t!("log-news-you-bank", points = points)
                } else {
                    t!("log-news-banks", player = name(seat), points = points)
                };
                Some((Some(seat), title, t!("log-news-prestige-left").to_owned()))
            }
            Event::BiddingStarted { year } => {
                Some((None, t!("log-year", year = year), t!("log-news-of-years", years = YEARS)))
            }
            Event::PlayerEliminated { seat, .. } => {
                let title = if is_you(seat) {
                    t!("log-news-you-out").to_owned()
                } else {
                    t!("log-news-out", player = name(seat))
                };
                Some((Some(seat), title, t!("log-news-last-piece").to_owned()))
            }
            _ => region_taken(event, &game.table.board).map(|(seat, region)| {
                let (bonus, region) = (figures(format!("+{}", map[region].bonus)), region_name(map, region));
                let title = if is_you(seat) {
                    t!("log-news-you-rule", region = region)
                } else {
                    t!("log-news-rules", player = name(seat), region = region)
                };
                (Some(seat), title, t!("log-news-bonus", bonus = bonus))
            }),
        })?;
        Some(Moment { version: *version, seat, title, detail })
    }
}

#[component]
pub fn Banner() -> impl IntoView {
    let latest = expect_context::<Scene>().feed.moment;
    let banner = move |Moment { seat, title, detail, .. }: Moment| {
        view! {
            <div
                class=format!("moment {}", seat.map_or("", |seat| owner_class(Some(Owner::Player(seat)))))
                on:animationend=move |_| latest.set(None)
            >
                <b>{seat.map(|seat| view! { <Badge seat /> })}<span>{title}</span></b>
                <p>{detail}</p>
            </div>
        }
    };
    view! {
        <div class="contents" role="status" aria-label=t!("log-news")>
            <For each=move || latest.get() key=|moment| moment.version children=banner />
        </div>
    }
}

/// In the winner's colour, over the final map.
#[component]
pub fn Confetti() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let winner = Memo::new(move |_| {
        scene.table(|table| if let Stage::Finished(outcome) = &table.stage { outcome.winners().next() } else { None })
    });
    let shower = |seat| {
        view! {
            <div class=format!(
                "confetti {}",
                owner_class(Some(Owner::Player(seat))),
            )>{(0..CONFETTI).map(|_| view! { <i /> }).collect_view()}</div>
        }
    };
    move || winner.get().map(shower)
}
