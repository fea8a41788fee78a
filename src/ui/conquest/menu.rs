use leptos::prelude::*;
use parlor_actions::{
    conquest::{resign, restart_game_with_nuking},
    room::pause,
};
use parlor_games::{
    conquest::{Stage, View},
    room::RoomView,
};

use super::{
    Scene,
    earlier_games::EarlierGames,
    map::Camera,
    settings::{NukeCount, PaceSetting, turn_hints_on},
    short_of_time::ShortOfTime,
};
use crate::{
    room::{
        AccountLink, ActionButton, BigScreenLink, ClaimHost, EarlierRooms, Invite, KeepTable, LeaveButton, NextGame,
        NotifyButton, ReportButton, SoundSetting, Tonight, TournamentLink,
    },
    widgets::{ConfirmButton, Glyph, Icon, LanguagePicker, Segments, paragraph},
};

#[component]
pub fn Menu(log_open: RwSignal<bool>, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let following = expect_context::<Camera>().following;
    let leading_to = move |glyph: Glyph, label: &'static str, open: Callback<()>| {
        let go = move |_| {
            on_done.run(());
            open.run(());
        };
        view! {
            <button type="button" class="button" on:click=go>
                <Icon glyph />
                {label}
            </button>
        }
    };
    view! {
        <div class="dock-buttons">
            {leading_to(Glyph::List, t!("board-log"), Callback::new(move |()| log_open.set(true)))}
            {leading_to(Glyph::History, t!("board-replay"), Callback::new(move |()| scene.replay.step(0)))}
            {leading_to(Glyph::Help, t!("board-rules"), Callback::new(move |()| scene.rules_open.set(true)))}
        </div>
        <Show when=move || scene.you.get().is_some()>
            <OwnControls on_done />
        </Show>
        <Segments
            label=t!("board-camera")
            choices=vec![(true, t!("board-camera-follow")), (false, t!("board-camera-still"))]
            chosen=following
            on_choose=move |chosen| following.set(chosen)
        />
        <EarlierGames on_pick=on_done />
        <SoundSetting />
        <LanguagePicker />
        <Invite />
        <BigScreenLink />
        <Tonight />
        <TournamentLink />
        <KeepTable />
        <NextGame parting=Signal::derive(move || scene.replay.present.read().game.table.parting()) />
        <EarlierRooms />
        <Show when=move || scene.live.roster.read().you_watch()>
            <LeaveButton />
        </Show>
        <p class="break-all text-xs text-dim">
            {move || t!("board-dice-hash", hash = scene.table(|table| table.seed_hash.clone()).unwrap_or_default())}
        </p>
        <ReportButton />
        <AccountLink />
        <a href="/" class="button">
            {t!("board-home")}
        </a>
    }
}

#[component]
fn OwnControls(on_done: Callback<()>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (live, present) = (scene.live, scene.replay.present);
    let paused = move || live.roster.read().paused;
    let is_refereed = live.roster.read_untracked().referee.is_some();
    let hosting = move || live.roster.read().you_host();
    let in_play = move || !matches!(present.read().game.table.stage, Stage::Finished(_));
    let contending =
        move || scene.you.get().is_some_and(|you| present.read().game.table.contenders().any(|seat| seat == you));
    let may_turn_hints_on = move || {
        let alone = live.roster.read().members.iter().filter(|member| member.bot.is_none()).count() == 1;
        alone && present.with(|view| view.game.procedure.is_rated(&view.game.table))
    };
    view! {
        <Show when=in_play fallback=|| view! { <LeaveButton /> }>
            <Show when=hosting fallback=|| view! { <ClaimHost /> }>
                <PaceSetting />
            </Show>
            <div class="dock-buttons">
                <Show when=hosting>
                    <ActionButton on_press=move || {
                        live.send(|room| pause(room, !untrack(paused)))
                    }>{move || if paused() { t!("board-resume") } else { t!("board-pause") }}</ActionButton>
                </Show>
                <Show when=move || !is_refereed>
                    <button type="button" class="button" on:click=move |_| scene.restart_open.set(true)>
                        {t!("board-restart")}
                    </button>
                </Show>
                <Show when=contending>
                    <ConfirmButton
                        label=t!("board-resign")
                        question=t!("board-resign-question")
                        consequence=t!("board-resign-consequence")
                        yes=t!("board-resign-yes")
                        on_confirm=move || live.send_at_once(resign)
                    />
                </Show>
            </div>
            <Show when=move || contending() && !is_refereed>
                <ShortOfTime on_asked=on_done />
            </Show>
            <Show when=may_turn_hints_on>
                <ConfirmButton
                    label=t!("board-hints")
                    question=t!("board-hints-question")
                    consequence=t!("board-hints-consequence")
                    yes=t!("board-hints-yes")
                    on_confirm=move || turn_hints_on(scene.live)
                />
            </Show>
            <NotifyButton />
        </Show>
    }
}

/// A rematch, or in mid-game a request to start again.
#[component]
pub fn Restart(#[prop(into)] on_sent: Callback<()>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let RoomView { roster, game: View { table, procedure, .. }, .. } = scene.replay.present.get_untracked();
    let terms = match roster.you() {
        _ if matches!(table.stage, Stage::Finished(_))
            && roster.members.iter().all(|member| member.bot.is_some() || member.player.you) =>
        {
            ""
        }
        _ if matches!(table.stage, Stage::Finished(_)) => t!("board-restart-invites"),
        Some(you) if procedure.restart_forfeits(you, &table, &roster) => t!("board-restart-forfeits"),
        _ => t!("board-restart-no-result"),
    };
    let nukes = RwSignal::new(table.settings.nuke_count);
    let restart = move || {
        scene.live.send(|room| restart_game_with_nuking(room, Some(nukes.get_untracked())));
        scene.replay.leave();
        on_sent.run(());
    };
    view! {
        <p>{paragraph(&[t!("board-restart-note"), terms])}</p>
        <NukeCount count=nukes on_change=move |count| nukes.set(count) />
        <ActionButton class="button primary" on_press=restart>
            {t!("board-restart-start")}
        </ActionButton>
    }
}
