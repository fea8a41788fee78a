//! Settings, and the host's say over the room.

use leptos::prelude::*;
use parlor_actions::{
    room::{pause, update_settings},
    rpsls::{end_match, reset_scores},
};
use parlor_games::{room::Settings, rpsls::Mode};
use serde_json::{Value, json};

use super::Scene;
use crate::{
    room::{
        AccountLink, ActionButton, BigScreenLink, EarlierRooms, HostTools, Invite, InviteOpponents, KeepTable,
        LeaveButton, Live, NextGame, PublicSetting, ReportButton, SoundSetting, Tonight, TournamentLink,
    },
    widgets::{ConfirmButton, Segments, Sheet},
};

#[component]
pub fn Menu(open: RwSignal<bool>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let private = live.roster.with_untracked(|roster| !roster.open_to_all && roster.referee.is_none());
    view! {
        <Sheet title="This room" open>
            <Invite />
            <Show when=move || live.roster.read().you_host()>
                <MatchControls />
            </Show>
            {private.then(|| view! { <RoomControls /> })}
            <BigScreenLink />
            <Tonight />
            <TournamentLink />
            <KeepTable />
            <NextGame />
            <EarlierRooms />
            <SoundSetting />
            <AccountLink />
            <Show when=move || scene.you.get().is_some()>
                <LeaveButton />
            </Show>
            <ReportButton />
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
        <Show when=move || !unstarted.get()>
            <ConfirmButton
                label="End the match"
                question="End the match now?"
                consequence="It goes to the podium as it stands."
                yes="Yes, end it"
                on_confirm=move || live.send_at_once(end_match)
            />
        </Show>
    }
}

fn set(live: Live, name: &str, value: Value) {
    live.send_at_once(|room| update_settings(room, Settings::from_iter([(name.to_owned(), value)])));
}

/// The host's choice of the next match, which everyone sees.
#[component]
pub fn Modes() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let offer = move |(mode, title, pitch): (Mode, &'static str, &'static str)| {
        view! {
            <button
                type="button"
                disabled=move || !scene.live.roster.read().you_host()
                aria-pressed=move || scene.table(|table| table.settings.mode == mode).to_string()
                on:click=move |_| set(scene.live, "mode", json!(mode))
            >
                <b>{title}</b>
                <small>{pitch}</small>
            </button>
        }
    };
    let modes =
        [(Mode::Points, "Points", "Everyone, every round"), (Mode::Knockout, "Knockout", "Half drop out each round")];
    view! {
        <div class="formats" role="group" aria-label="Kind of match">
            {modes.map(offer)}
        </div>
    }
}

#[component]
pub fn RoomControls() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let settings = Memo::new(move |_| scene.table(|table| table.settings));
    let set = move |name: &str, value: Value| set(live, name, value);
    let full = Signal::derive(move || scene.is_full());
    view! {
        <HostTools full />
        <InviteOpponents />
        <fieldset class="flex min-w-0 flex-col gap-1" disabled=move || !live.roster.read().you_host()>
            <Show when=move || settings.get().mode == Mode::Points>
                <p class="label">"Wins to end the match"</p>
                <Segments
                    label="Wins to end the match"
                    choices=vec![(None, "None"), (Some(1), "1"), (Some(3), "3"), (Some(5), "5"), (Some(10), "10")]
                    chosen=Signal::derive(move || settings.get().first_to)
                    on_choose=move |wins| set("firstTo", json!(wins))
                />
            </Show>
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
            <p class="label mt-2">"Who can find this room"</p>
            <PublicSetting public=Signal::derive(move || settings.get().public) />
            <p class="label mt-2">"Reactions on the TV"</p>
            <Segments
                label="Reactions on the TV"
                choices=vec![(true, "On"), (false, "Off")]
                chosen=Signal::derive(move || settings.get().reactions)
                on_choose=move |allowed| set("reactions", json!(allowed))
            />
        </fieldset>
    }
}

/// Why no round is under way.
pub fn idle_reason(scene: Scene) -> String {
    scene.room(|room| match (room.roster.host, room.game.table.started) {
        _ if room.roster.moved_to.is_some() => "The table has moved on".to_owned(),
        (Some(_), false) if room.roster.you_host() => "Start when everyone is here".to_owned(),
        (Some(host), false) => format!("Waiting for {} to start", scene.names(&[host])),
        _ if room.roster.paused && room.roster.you_host() => "The game is paused".to_owned(),
        (Some(host), _) if room.roster.paused => format!("Paused, until {} resumes", scene.names(&[host])),
        _ if room.game.table.present(&room.roster).is_empty() => "Waiting for players".to_owned(),
        _ => "Waiting for one more player".to_owned(),
    })
}
