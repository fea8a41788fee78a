//! Pointing at a territory for one's team.

use leptos::prelude::*;
use parlor_actions::room::send_message;
use parlor_games::conquest::TerritoryId;
use parlor_protocol::NewMessage;

use super::Scene;
use crate::widgets::{AsyncTask, isolated};

#[component]
pub fn PingButton(id: TerritoryId) -> impl IntoView {
    let (scene, task) = (expect_context::<Scene>(), AsyncTask::default());
    let ping = move |_| {
        let message =
            NewMessage { text: t!("log-ping", place = scene.place(id)), team: true, ping: Some(id.key().to_owned()) };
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
    let pointed = scene.live.talk.pointed;
    let show = move || {
        let message = pointed.get()?;
        let id = TerritoryId::from_key(&message.ping?).filter(|&id| scene.map.read().contains(id))?;
        scene.feed.point_at(id, t!("log-pinged", player = isolated(&message.name), message = isolated(&message.text)));
        scene.placed_on.set(Some(id));
        Some(())
    };
    Effect::watch(move || pointed.track(), move |(), _, _| _ = untrack(show), false);
}
