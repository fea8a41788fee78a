//! A table that is kept: its lasting link, and its record.

mod record;
mod tools;

use std::time::Duration;

use leptos::prelude::*;
use leptos_router::{NavigateOptions, components::Redirect};
use parlor_actions::clubs::{club_door, club_record};
use parlor_protocol::clubs::{ClubDoor, club_record_page};

use super::{
    trouble::{loaded, path_id},
    widgets::{LanguagePicker, Logo, PlainTitle, keep_fresh},
};

const REFRESH_EVERY: Duration = Duration::from_secs(3);

#[component]
pub fn DoorPage() -> impl IntoView {
    let id = path_id();
    loaded(Resource::new(move || id.get_value(), club_door), move |first| door(id, first))
}

#[component]
pub fn RecordPage() -> impl IntoView {
    let id = path_id();
    loaded(Resource::new(move || id.get_value(), club_record), move |first| record::page(id, first))
}

fn door(id: StoredValue<String>, first: ClubDoor) -> AnyView {
    let regulars_page = first.is_regular.then(|| club_record_page(&id.read_value()));
    if let Some(path) = first.room.as_ref().map(|room| room.page()).or(regulars_page) {
        return view! {
            <Redirect
                path
                options=NavigateOptions {
                    replace: true,
                    ..NavigateOptions::default()
                }
            />
        }
        .into_any();
    }
    let (name, door) = (first.name.clone(), RwSignal::new(first));
    keep_fresh(door, REFRESH_EVERY, move || club_door(id.get_value()));
    Effect::new(move || _ = door.get().room.inspect(|room| _ = window().location().replace(&room.page())));
    view! {
        <PlainTitle text=name.clone() />
        <main class="page justify-center">
            <Logo />
            <h1 class="text-3xl font-black">
                <bdi>{name}</bdi>
            </h1>
            <p>{t!("club-idle")}</p>
            <a href="/" class="button">
                {t!("club-home")}
            </a>
            <LanguagePicker />
        </main>
    }
    .into_any()
}
