//! Pointing at a territory for one's team.

use leptos::prelude::*;
use parlor_actions::room::send_message;
use parlor_games::conquest::TerritoryId;
use parlor_protocol::{ChatMessage, NewMessage};

use super::Scene;
use crate::{
    room::ChatWording,
    widgets::{AsyncTask, isolated},
};

#[component]
pub fn PingButton(id: TerritoryId) -> impl IntoView {
    let (scene, task) = (expect_context::<Scene>(), AsyncTask::default());
    let ping = move |_| {
        let text = scene.map.read_untracked()[id].name.clone();
        let message = NewMessage { text, team: true, ping: Some(id.key().to_owned()) };
        task.run(send_message(scene.live.room(), message), move |_| scene.tray.set(None));
    };
    view! {
        <Show when=move || scene.live.talk.has_team.get()>
            <button type="button" class="button mt-1" disabled=task.busy on:click=ping>
                {t!("log-show-team")}
            </button>
            {task.alert()}
        </Show>
    }
}

pub fn show_pings(scene: Scene) {
    provide_context(ChatWording(Callback::new(move |message| untrack(|| worded(scene, &message)))));
    let pointed = scene.live.talk.pointed;
    let show = move || {
        let message = pointed.get()?;
        let (id, words) = (place_of(scene, &message)?, worded(scene, &message));
        scene.feed.point_at(id, t!("log-pinged", player = isolated(&message.name), message = isolated(&words)));
        scene.placed_on.set(Some(id));
        Some(())
    };
    Effect::watch(move || pointed.track(), move |(), _, _| _ = untrack(show), false);
}

fn place_of(scene: Scene, message: &ChatMessage) -> Option<TerritoryId> {
    TerritoryId::from_key(message.ping.as_ref()?).filter(|&id| scene.map.read().contains(id))
}

/// A ping that says nothing but its place's name is put in the reader's language.
fn worded(scene: Scene, message: &ChatMessage) -> String {
    match place_of(scene, message).filter(|&id| scene.map.read()[id].name == message.text) {
        Some(id) => t!("log-ping", place = scene.place(id)),
        None => message.text.clone(),
    }
}
