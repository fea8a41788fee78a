//! Settings, and the host's say over the room.

use leptos::prelude::*;
use parlor_actions::{
    room::{pause, update_settings},
    rpsls::reset_scores,
};
use parlor_games::{Game, room::Settings, rpsls::Rpsls};
use serde_json::{Value, json};

use super::Scene;
use crate::{
    room::{AccountLink, ActionButton, BigScreenLink, HostTools, Invite, LeaveButton, NextGame, SoundSetting},
    widgets::{ConfirmButton, Segments, Sheet},
};

#[component]
pub fn Menu(open: RwSignal<bool>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let private = !live.roster.read_untracked().open_to_all;
    view! {
        <Sheet title="This room" open>
            <Invite />
            <Show when=move || live.roster.read().you_host()>
                <MatchControls />
            </Show>
            {private.then(|| view! { <RoomControls /> })}
            <BigScreenLink />
            <NextGame />
            <SoundSetting />
            <AccountLink />
            <Show when=move || scene.you.get().is_some()>
                <LeaveButton />
            </Show>
        </Sheet>
    }
}

#[component]
fn MatchControls() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let paused = move || live.roster.read().paused;
    let unstarted = Signal::derive(move || !scene.table(|table| table.started));
    view! {
        <div class="grid grid-cols-2 gap-2">
            <ActionButton disabled=unstarted on_press=move || live.send(|room| pause(room, !untrack(paused)))>
                {move || if paused() { "Resume" } else { "Pause" }}
            </ActionButton>
            <ConfirmButton
                label="Reset scores"
                question="Reset the scores?"
                consequence="Everyone’s wins and losses go back to 0."
                yes="Yes, reset"
                on_confirm=move || live.send_at_once(reset_scores)
            />
        </div>
    }
}

#[component]
pub fn RoomControls() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let settings = Memo::new(move |_| scene.table(|table| table.settings));
    let set = move |name: &str, value: Value| {
        live.send_at_once(|room| update_settings(room, Settings::from_iter([(name.to_owned(), value)])));
    };
    let full = Signal::derive(move || {
        live.roster.read().members.iter().filter(|member| !member.left).count() >= Rpsls::MAX_PLAYERS
    });
    view! {
        <HostTools full />
        <fieldset class="flex min-w-0 flex-col gap-1" disabled=move || !live.roster.read().you_host()>
            <p class="label">"Wins to end the match"</p>
            <Segments
                label="Wins to end the match"
                choices=vec![(None, "None"), (Some(1), "1"), (Some(3), "3"), (Some(5), "5"), (Some(10), "10")]
                chosen=Signal::derive(move || settings.get().first_to)
                on_choose=move |wins| set("firstTo", json!(wins))
            />
            <p class="label mt-2">"Seconds to throw"</p>
            <Segments
                label="Seconds to throw"
                choices=vec![(5, "5"), (10, "10"), (20, "20"), (30, "30"), (60, "60")]
                chosen=Signal::derive(move || settings.get().throw_seconds)
                on_choose=move |seconds| set("throwSeconds", json!(seconds))
            />
            <p class="label mt-2">"Rejoin by name from another phone"</p>
            <Segments
                label="Rejoin by name"
                choices=vec![(true, "Allowed"), (false, "Off")]
                chosen=Signal::derive(move || settings.get().rejoin_by_name)
                on_choose=move |allowed| set("rejoinByName", json!(allowed))
            />
        </fieldset>
    }
}

/// Why no round is under way.
pub fn idle_reason(scene: Scene) -> String {
    scene.room(|room| match (room.roster.host, room.game.table.started) {
        (Some(_), false) if room.roster.you_host() => "Start when everyone is here".to_owned(),
        (Some(host), false) => format!("Waiting for {} to start", scene.names(&[host])),
        _ if room.roster.paused => "The host has paused the game".to_owned(),
        _ if room.game.table.present(&room.roster).is_empty() => "Waiting for players".to_owned(),
        _ => "Waiting for one more player".to_owned(),
    })
}
