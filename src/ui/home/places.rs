//! The home page's other lists: invitations, open tables, kept tables and tournaments.

use leptos::{prelude::*, task::spawn_local};
use parlor_actions::{entry::Greeting, people::dismiss_invitation};
use parlor_games::{Millis, Progress};
use parlor_protocol::{
    clubs::{ClubListing, club_record_page},
    people::{Invitation, OpenTable},
    tournaments::{TournamentListing, tournament_page},
};
use serde::Deserialize;

use crate::{
    game_page::Games,
    widgets::{Glyph, Icon, IconButton, duration, isolated},
};

const OPEN_TABLES_SHOWN: usize = 8;

#[derive(Clone, PartialEq)]
pub struct Place {
    path: String,
    title: String,
    detail: String,
    tag: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Clock {
    turn_seconds: Option<Millis>,
}

pub fn open_tables(greeting: &Greeting, games: Games) -> Vec<Place> {
    let place = |OpenTable { id, game, settings, players, seats, host }: &OpenTable| {
        let Clock { turn_seconds } = serde_json::from_str(settings.get()).unwrap_or_default();
        let hosted = t!("home-hosted-by", host = isolated(host));
        let clock = turn_seconds.map(|seconds| t!("home-time-a-turn", time = duration(seconds * 1000)));
        Place {
            path: id.page(),
            title: games.title_of(game).to_owned(),
            detail: Vec::from_iter([hosted].into_iter().chain(clock)).join(" · "),
            tag: Some(t!("home-seats-taken", players = *players, seats = *seats)),
        }
    };
    let others = greeting.open_tables.iter().filter(|table| greeting.rooms.iter().all(|room| room.id != table.id));
    others.take(OPEN_TABLES_SHOWN).map(place).collect()
}

pub fn own_tables(greeting: &Greeting, _: Games) -> Vec<Place> {
    let club = |ClubListing { id, name }: &ClubListing| Place {
        path: club_record_page(id),
        title: name.clone(),
        detail: t!("home-club-detail").to_owned(),
        tag: None,
    };
    let tournament = |TournamentListing { id, name, progress }: &TournamentListing| {
        let status = match progress {
            Progress::Lobby => t!("home-tournament-open"),
            Progress::Playing => t!("home-tournament-playing"),
            Progress::Finished => t!("home-tournament-finished"),
        };
        Place {
            path: tournament_page(id),
            title: name.clone(),
            detail: t!("home-tournament-detail").to_owned(),
            tag: Some(status.to_owned()),
        }
    };
    greeting.clubs.iter().map(club).chain(greeting.tournaments.iter().map(tournament)).collect()
}

#[component]
pub fn Places(
    title: &'static str,
    greeting: RwSignal<Greeting>,
    pick: fn(&Greeting, Games) -> Vec<Place>,
) -> impl IntoView {
    let games = Games::hosted();
    let places = Memo::new(move |_| pick(&greeting.read(), games));
    let row = |Place { path, title, detail, tag }| {
        view! {
            <li>
                <a href=path class="card flex items-center gap-2 py-2">
                    <span class="min-w-0 flex-1">
                        <bdi class="block font-bold">{title}</bdi>
                        <span class="block text-sm text-dim">{detail}</span>
                    </span>
                    {tag.map(|tag| view! { <span class="tag">{tag}</span> })}
                    <Icon glyph=Glyph::Forward />
                </a>
            </li>
        }
    };
    move || {
        let places = Some(places.get()).filter(|places| !places.is_empty())?;
        Some(view! {
            <section class="flex flex-col gap-1" aria-label=title>
                <h2 class="label">{title}</h2>
                <ul class="flex flex-col gap-2">{places.into_iter().map(row).collect_view()}</ul>
            </section>
        })
    }
}

#[component]
pub fn Invitations(greeting: RwSignal<Greeting>) -> impl IntoView {
    let (games, invitations) = (Games::hosted(), Memo::new(move |_| greeting.read().invitations.clone()));
    let row = move |Invitation { room, game, from, .. }| {
        let page = room.page();
        let dismiss = move || {
            let room = room.clone();
            greeting.write().invitations.retain(|invitation| invitation.room != room);
            spawn_local(async { drop(dismiss_invitation(room).await) });
        };
        view! {
            <section class="card own-card flex items-center gap-2 py-2 pe-1" aria-label=t!("home-invitation")>
                <p class="min-w-0 flex-1">
                    {t!("home-invites-you", player = isolated(&from), game = games.title_of(&game))}
                </p>
                <a href=page class="button primary px-4">
                    {t!("home-accept")}
                </a>
                <IconButton glyph=Glyph::Close label=t!("home-decline") on_press=dismiss />
            </section>
        }
    };
    move || invitations.get().into_iter().map(row).collect_view()
}
