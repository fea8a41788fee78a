//! What an invitation opens: a name, a seat, and who is there. It reads nothing of the game, so that a newcomer's
//! phone can fetch the rest while they type.

use leptos::prelude::*;
use leptos_meta::Title;
use parlor_actions::room::Arrival;
use parlor_games::room::{Person, Roster, Version};
use parlor_protocol::Json;
use serde::Deserialize;

use super::{map::picture, tokens::Badge};
use crate::{
    room::{AskForm, Followed, JoinForm, Live, Seats, Status},
    screen::Screen,
    widgets::{LanguagePicker, Logo},
};

#[derive(Deserialize)]
struct Glimpse {
    version: Version,
    roster: Roster<Person>,
    game: GlimpsedView,
}

#[derive(Deserialize)]
struct GlimpsedView {
    table: GlimpsedTable,
}

#[derive(Deserialize)]
struct GlimpsedTable {
    stage: Json,
    settings: GlimpsedSettings,
}

#[derive(Deserialize)]
struct GlimpsedSettings {
    map: String,
    seats: u32,
}

impl Glimpse {
    fn is_outside(&self) -> bool {
        self.roster.you().is_none() && !self.roster.you_watch() && self.game.table.stage.get() == r#""lobby""#
    }
}

impl Followed for Glimpse {
    fn version(&self) -> Version {
        self.version
    }

    fn roster(&self) -> &Roster<Person> {
        &self.roster
    }

    fn roster_mut(&mut self) -> &mut Roster<Person> {
        &mut self.roster
    }
}

/// The door, until the visitor has a seat or there is a game to watch.
pub fn entrance(arrival: Arrival) -> Option<AnyView> {
    let admitted = RwSignal::new((!Glimpse::of(&arrival.snapshot.state)?.is_outside()).then(|| arrival.clone()));
    let screen = move || match admitted.get() {
        Some(arrival) => {
            provide_context(arrival);
            Some(Screen::ConquestRoom.view())
        }
        None => untrack(|| door(arrival.clone(), admitted)),
    };
    Some(screen.into_any())
}

fn door(arrival: Arrival, admitted: RwSignal<Option<Arrival>>) -> Option<AnyView> {
    let title = format!("Conquest {}", arrival.room);
    let (live, glimpse) = Live::follow::<Glimpse>(arrival, true)?;
    Effect::new(move || {
        if !glimpse.read().is_outside() {
            admitted.set(Some(live.arrival.get_value()));
        }
    });

    let page = view! {
        <Title text=title />
        <Status />
        <main class="page" on:focusin=|_| Screen::ConquestRoom.fetch_ahead()>
            <a href="/" class="self-start" aria-label=t!("way-home")>
                <Logo />
            </a>
            <h1 class="text-3xl font-bold leading-none">{t!("way-invited")}</h1>
            <p class="-mt-2 text-dim">{t!("way-pitch")}</p>
            <WayIn seats=Signal::derive(move || glimpse.read().game.table.settings.seats) />
            <section class="card">
                <h2 class="label">{t!("way-table")}</h2>
                <Seats badge=|seat| view! { <Badge seat /> }.into_any() />
            </section>
            <div class="plate">
                <img src=move || picture(&glimpse.read().game.table.settings.map) alt=t!("way-map") />
            </div>
            <a href="/rules" class="button">
                {t!("way-rules")}
            </a>
            <LanguagePicker />
        </main>
    };
    Some(page.into_any())
}

#[component]
pub fn WayIn(seats: Signal<u32>) -> impl IntoView {
    let roster = expect_context::<Live>().roster;
    let way = Memo::new(move |_| {
        roster.with(|roster| (roster.you_watch(), roster.shuts_you_out(), roster.members.len() >= seats.get() as usize))
    });
    let note = |text: &'static str| view! { <p class="card">{text}</p> }.into_any();
    move || match way.get() {
        (true, ..) => note(t!("way-watching")),
        (_, true, _) => note(t!("way-locked")),
        (.., true) => view! {
            {note(t!("way-full"))}
            <AskForm offers=vec![(None, t!("way-wait").to_owned())] />
        }
        .into_any(),
        _ => view! { <JoinForm label=t!("way-sit") /> }.into_any(),
    }
}
