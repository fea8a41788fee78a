//! A player's own rooms.

use leptos::prelude::*;
use parlor_games::{Millis, Progress};
use parlor_protocol::{RoomId, RoomListing};

use crate::{
    game_page::Games,
    widgets::{Glyph, Icon, ago, duration, isolated, separated},
};

/// A listing in words, which change far less often than its times.
#[derive(Clone, PartialEq)]
pub struct Line {
    id: RoomId,
    title: &'static str,
    company: String,
    news: Option<String>,
    status: &'static str,
    is_urgent: bool,
    time_left: Option<String>,
}

fn names(all: &[String]) -> String {
    separated(&Vec::from_iter(all.iter().map(|name| isolated(name))))
}

fn waited(since: Millis, now: Millis) -> String {
    match u32::try_from((now - since) / 60_000).unwrap_or_default() {
        0 => t!("home-under-a-minute").to_owned(),
        minutes @ ..60 => t!("home-minutes", minutes = minutes),
        _ => duration(now - since),
    }
}

impl Line {
    pub fn of(room: &RoomListing, games: Games, now: Millis) -> Line {
        let (ended, wait) =
            (ago(room.finished_at.unwrap_or(room.updated_at), now), room.waiting_since.map(|at| waited(at, now)));
        let (status, news) = match room.progress {
            Progress::Lobby => (t!("home-tag-lobby"), None),
            Progress::Playing if room.bot_has_seat => {
                (t!("home-tag-come-back"), Some(t!("home-bot-has-seat").to_owned()))
            }
            _ if room.waiting_on_you => {
                (t!("home-tag-your-turn"), wait.map(|wait| t!("home-waiting-for-you", time = wait)))
            }
            Progress::Playing => (
                t!("home-tag-playing"),
                wait.map(|wait| t!("home-waiting-for", players = names(&room.waiting_for), time = wait)),
            ),
            Progress::Finished if room.you_won => (t!("home-tag-won"), Some(t!("home-you-won", ago = ended))),
            Progress::Finished if room.winners.is_empty() => {
                (t!("home-tag-finished"), Some(t!("home-ended", ago = ended)))
            }
            Progress::Finished => {
                let news =
                    t!("home-others-won", winners = names(&room.winners), count = room.winners.len(), ago = ended);
                (t!("home-tag-finished"), Some(news))
            }
        };
        let is_on_the_clock = room.waiting_since.is_some() && !room.bot_has_seat;
        Line {
            id: room.id.clone(),
            title: games.title_of(&room.game),
            company: if room.others.is_empty() {
                t!("home-alone").to_owned()
            } else {
                t!("home-with", players = names(&room.others))
            },
            news,
            status,
            is_urgent: room.waiting_on_you || room.bot_has_seat,
            time_left: room
                .time_left_ms
                .filter(|_| is_on_the_clock)
                .map(|left| t!("home-time-left", time = duration(left))),
        }
    }
}

/// A row stays the same element while its words change, so that no tap or focus is lost.
#[component]
pub fn Rooms(title: &'static str, lines: Memo<Vec<Line>>) -> impl IntoView {
    let row = move |first: Line| {
        let (page, code, game) = (first.id.page(), first.id.to_string(), first.title);
        let line = Memo::new(move |_| lines.read().iter().find(|line| line.id == first.id).unwrap_or(&first).clone());
        let tone = move || if line.read().is_urgent { "tag bg-gold text-night" } else { "tag" };
        view! {
            <li>
                <a href=page class="card flex items-center gap-2 py-2">
                    <span class="min-w-0 flex-1">
                        <span class="block font-bold">
                            {game} " " <span class="code text-sm text-dim" dir="ltr">
                                {code}
                            </span>
                        </span>
                        <span class="block truncate text-sm text-dim">{move || line.get().company}</span>
                        <span class="block text-sm">{move || line.get().news}</span>
                    </span>
                    <span class="flex flex-col items-end gap-0.5">
                        <span class=tone>{move || line.read().status}</span>
                        <span class="whitespace-nowrap text-xs text-dim">{move || line.get().time_left}</span>
                    </span>
                    <Icon glyph=Glyph::Forward />
                </a>
            </li>
        }
    };
    view! {
        <Show when=move || !lines.read().is_empty()>
            <section class="flex flex-col gap-1">
                <h2 class="label">{title}</h2>
                <ul class="flex flex-col gap-2">
                    <For each=move || lines.get() key=|line| line.id.clone() children=row />
                </ul>
            </section>
        </Show>
    }
}
