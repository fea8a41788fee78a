//! The turns of a game that the whole table should look up for.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{Board, Conquest, Event, Owner, ProcedureEvent, RegionId, Stage, YEARS},
    room::{RoomView, Version},
};

use super::{
    Scene,
    narration::isolated,
    tokens::{Badge, owner_class},
};

use crate::widgets::counted;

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
        let (seat, title, detail) = events.iter().rev().find_map(|event| match *event {
            Event::BiddingStarted { year: YEARS } | Event::Ruling(ProcedureEvent::LastYearCalled { .. }) => {
                let rule = if game.table.counts_by_turn() {
                    "You bank your points as your turn ends"
                } else {
                    "The most points win"
                };
                Some((None, "The last year".to_owned(), rule.to_owned()))
            }
            Event::PointsCounted { seat, points } if game.table.turn().is_some() => {
                let who =
                    if is_you(seat) { "You bank".to_owned() } else { format!("{} banks", isolated(roster.name(seat))) };
                Some((
                    Some(seat),
                    format!("{who} {}", counted(points, "point")),
                    "Only Prestige is still to come".to_owned(),
                ))
            }
            Event::BiddingStarted { year } => Some((None, format!("Year {year}"), format!("of {YEARS}"))),
            Event::PlayerEliminated { seat, .. } => {
                let title = if is_you(seat) {
                    "You are out".to_owned()
                } else {
                    format!("{} is out", isolated(roster.name(seat)))
                };
                Some((Some(seat), title, "The last piece has fallen".to_owned()))
            }
            _ => region_taken(event, &game.table.board).map(|(seat, region)| {
                let ruler =
                    if is_you(seat) { "You rule".to_owned() } else { format!("{} rules", isolated(roster.name(seat))) };
                (
                    Some(seat),
                    format!("{ruler} {}", map[region]),
                    format!("+{} points, energy and units", map[region].bonus),
                )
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
        <div class="contents" role="status" aria-label="News">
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
