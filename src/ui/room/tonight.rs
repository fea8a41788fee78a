//! The night's score, and its earlier games.

use std::cmp::Reverse;

use leptos::prelude::*;
use parlor_games::room::{EarlierRoom, Person, Roster};

use super::Live;
use crate::{
    game_page::Games,
    widgets::{Avatar, called},
};

const LEADERS: usize = 6;

/// The leaders and, wherever they are, the viewer. Nobody is shown until someone has scored.
fn shown(roster: &Roster<Person>) -> Vec<(Person, u32)> {
    let mut scorers = Vec::from_iter(roster.evening.companions.iter().filter(|one| one.points > 0));
    scorers.sort_by_key(|one| Reverse(one.points));
    let leaders = scorers.into_iter().take(LEADERS);
    let mut shown = Vec::from_iter(leaders.map(|one| (one.player.clone(), one.points)));
    if !shown.is_empty() && !shown.iter().any(|(player, _)| player.you) {
        let seated = || roster.you().map(|seat| (roster.members[seat].player.clone(), 0));
        shown.extend(roster.you_as_companion().map(|you| (you.player.clone(), you.points)).or_else(seated));
    }
    shown
}

#[component]
pub fn Tonight() -> impl IntoView {
    let roster = expect_context::<Live>().roster;
    let scorers = Memo::new(move |_| shown(&roster.read()));
    let chip = |(player, points): (Person, u32)| {
        view! {
            <li class:own=player.you>
                <Avatar person=player.clone() />
                <bdi>{called(&player.name)}</bdi>
                <b>{points}</b>
            </li>
        }
    };
    move || {
        let scorers = Some(scorers.get()).filter(|scorers| !scorers.is_empty())?;
        Some(view! {
            <section class="tonight" aria-label=t!("night-score")>
                <h2 class="label">{t!("night-points")}</h2>
                <ol>{scorers.into_iter().map(chip).collect_view()}</ol>
            </section>
        })
    }
}

#[component]
pub fn EarlierRooms() -> impl IntoView {
    let (roster, games) = (expect_context::<Live>().roster, Games::hosted());
    let link = |EarlierRoom { id, game, .. }| {
        view! {
            <a href=format!("/game/{id}?stay=1") rel="external" class="button">
                {games.named(&game).map(|game| game.title)}
                <span class="code text-sm text-dim" dir="ltr">
                    {id.clone()}
                </span>
            </a>
        }
    };
    let earlier = roster.read_untracked().evening.earlier.clone();
    (!earlier.is_empty()).then(|| {
        view! {
            <details class="more">
                <summary>{t!("night-earlier")}</summary>
                <div class="flex flex-col gap-1">{earlier.into_iter().rev().map(link).collect_view()}</div>
            </details>
        }
    })
}
