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
    widgets::{ConfirmButton, LanguagePicker, Segments, Sheet},
};

#[component]
pub fn Menu(open: RwSignal<bool>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let private = live.roster.with_untracked(|roster| !roster.open_to_all && roster.referee.is_none());
    view! {
        <Sheet title=t!("party-room") open>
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
            <LanguagePicker />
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
                {move || if paused() { t!("party-resume") } else { t!("party-pause") }}
            </ActionButton>
            <ConfirmButton
                label=t!("party-reset")
                question=t!("party-reset-question")
                consequence=t!("party-reset-detail")
                yes=t!("party-reset-yes")
                on_confirm=move || live.send_at_once(reset_scores)
            />
        </div>
        <Show when=move || !unstarted.get()>
            <ConfirmButton
                label=t!("party-end")
                question=t!("party-end-question")
                consequence=t!("party-end-detail")
                yes=t!("party-end-yes")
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
    let modes = [
        (Mode::Points, t!("party-points"), t!("party-points-pitch")),
        (Mode::Knockout, t!("party-knockout"), t!("party-knockout-pitch")),
    ];
    view! {
        <div class="formats" role="group" aria-label=t!("party-mode")>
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
                <p class="label">{t!("party-first-to")}</p>
                <Segments
                    label=t!("party-first-to")
                    choices=vec![
                        (None, t!("party-first-to-none")),
                        (Some(1), "1"),
                        (Some(3), "3"),
                        (Some(5), "5"),
                        (Some(10), "10"),
                    ]
                    chosen=Signal::derive(move || settings.get().first_to)
                    on_choose=move |wins| set("firstTo", json!(wins))
                />
            </Show>
            <p class="label mt-2">{t!("party-seconds")}</p>
            <Segments
                label=t!("party-seconds")
                choices=vec![(5, "5"), (10, "10"), (20, "20"), (30, "30"), (60, "60")]
                chosen=Signal::derive(move || settings.get().throw_seconds)
                on_choose=move |seconds| set("throwSeconds", json!(seconds))
            />
            <p class="label mt-2">{t!("party-rejoin")}</p>
            <Segments
                label=t!("party-rejoin-label")
                choices=vec![(true, t!("party-rejoin-on")), (false, t!("party-rejoin-off"))]
                chosen=Signal::derive(move || settings.get().rejoin_by_name)
                on_choose=move |allowed| set("rejoinByName", json!(allowed))
            />
            <p class="label mt-2">{t!("party-public")}</p>
            <PublicSetting public=Signal::derive(move || settings.get().public) />
            <p class="label mt-2">{t!("party-reactions")}</p>
            <Segments
                label=t!("party-reactions")
                choices=vec![(true, t!("party-reactions-on")), (false, t!("party-reactions-off"))]
                chosen=Signal::derive(move || settings.get().reactions)
                on_choose=move |allowed| set("reactions", json!(allowed))
            />
        </fieldset>
    }
}

/// Why no round is under way.
pub fn idle_reason(scene: Scene) -> String {
    scene.room(|room| match (room.roster.host, room.game.table.started) {
        _ if room.roster.moved_to.is_some() => t!("party-moved-on").to_owned(),
        (Some(_), false) if room.roster.you_host() => t!("party-start-when").to_owned(),
        (Some(host), false) => t!("party-wait-host", host = scene.names(&[host])),
        _ if room.roster.paused && room.roster.you_host() => t!("party-paused").to_owned(),
        (Some(host), _) if room.roster.paused => t!("party-paused-by", host = scene.names(&[host])),
        _ if room.game.table.present(&room.roster).is_empty() => t!("party-wait-players").to_owned(),
        _ => t!("party-wait-one").to_owned(),
    })
}
