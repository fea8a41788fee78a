//! When there is nothing to do.

use leptos::prelude::*;
use parlor_actions::{
    conquest::{auto_place, take_back_seat},
    room::pause,
};
use parlor_games::{
    conquest::{BotPace, Phase, SetupPhase, Stage, Table, View},
    room::RoomView,
};

use super::{
    Heading,
    invitation::{PlayWithout, holding_up},
};
use crate::{
    conquest::{
        Scene,
        log::Ticker,
        narration::{isolated, listed},
        settings::set_pace,
        standings::verdict,
    },
    room::{ActionButton, AfterRefereedGame},
};

const MOST_NAMED: usize = 3;

#[component]
pub fn Waiting() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let paused = move || live.roster.read().paused;
    let title = Signal::derive(move || if paused() { "Paused".to_owned() } else { headline(scene) });
    let hint = Signal::derive(move || {
        let hint = match scene.you.get() {
            Some(you) if paused() && scene.table(|table| table.awaited().contains(&you)) => {
                "The host has paused the game. It is your move when it goes on."
            }
            _ if paused() => "The host has paused the game.",
            _ if holding_up(scene).is_some() => "They are invited, and play only if they accept.",
            _ if scene.view.with(|view| view.game.procedure.is_deserted(&view.game.table, &view.roster)) => {
                "The game waits for a player to come back."
            }
            None => "You are watching. Tap a territory for details.",
            Some(you) if scene.table(|table| table.is_out(you)) => "You are out, but you can watch to the end.",
            Some(you) if scene.table(|table| table.resigned.contains(&you)) => {
                "You have resigned, but you can watch to the end."
            }
            Some(you) if scene.table(|table| table.counted(you).is_some()) => {
                "Your points are banked. Prestige comes at the end."
            }
            Some(_) if scene.live.talk.has_team.get() => "Tap a territory for details, or to show it to your team.",
            Some(_) => "Tap a territory for details.",
        };
        hint.to_owned()
    });
    let placing_by_hand = move || {
        let in_setup = |table: &Table| matches!(table.stage, Stage::Setup(_));
        scene.you.get().is_some_and(|you| {
            scene.table(|table| in_setup(table) && !table.players[you].auto_placing && !table.resigned.contains(&you))
        })
    };
    view! {
        <Heading title hint />
        <div class="dock-buttons">
            <Ticker />
            <PlayWithout />
            <Show when=move || placing_by_hand() && !paused() fallback=Hurry>
                <ActionButton class="button narrow" on_press=move || live.send(auto_place)>
                    "Auto-place"
                </ActionButton>
            </Show>
        </div>
        <Show when=move || live.roster.with(|roster| roster.paused && roster.you_host())>
            <ActionButton class="button primary" on_press=move || live.send(|room| pause(room, false))>
                "Resume the game"
            </ActionButton>
        </Show>
    }
}

fn is_a_bots_turn(scene: Scene) -> bool {
    let RoomView { roster, game: View { table, procedure, .. }, .. } = &*scene.replay.present.read();
    table.on_turn().is_some_and(|seat| procedure.bot_in(seat, table, roster).is_some())
}

pub fn resume_pace_after_skips(scene: Scene) {
    Effect::new(move || {
        if !is_a_bots_turn(scene)
            && let Some(Some(pace)) = scene.pace_before_skip.try_update_value(Option::take)
        {
            set_pace(scene.live, pace);
        }
    });
}

/// The host can speed the bots up, or skip to the next human's move.
#[component]
fn Hurry() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let pace = move || scene.table(|table| table.settings.bot_pace);
    let bots_turn = Memo::new(move |_| is_a_bots_turn(scene));

    let skip = move |_| {
        scene.pace_before_skip.set_value(Some(untrack(pace)));
        set_pace(scene.live, BotPace::Instant);
    };
    let offered = move || {
        bots_turn.get() && scene.live.roster.read().you_host() && pace() != BotPace::Instant && !scene.replay.is_on()
    };
    let is_fast = move || pace() == BotPace::Fast;
    view! {
        <Show when=offered>
            <button
                type="button"
                class="button narrow"
                on:click=move |_| set_pace(scene.live, if untrack(is_fast) { BotPace::Normal } else { BotPace::Fast })
            >
                {move || if is_fast() { "Slower" } else { "Faster" }}
            </button>
            <button type="button" class="button narrow" aria-label="Skip the bots" on:click=skip>
                "Skip"
            </button>
        </Show>
    }
}

#[component]
pub fn StoodIn() -> impl IntoView {
    let live = expect_context::<Scene>().live;
    view! {
        <Heading title="A bot is playing your seat" hint="It keeps whatever you had done." />
        <ActionButton class="button primary" on_press=move || live.send(take_back_seat)>
            "Take my seat back"
        </ActionButton>
    }
}

/// Who is doing what, or who has won.
pub fn headline(scene: Scene) -> String {
    if let Stage::Finished(outcome) = scene.table(|table| table.stage.clone()) {
        return verdict(scene, &outcome);
    }
    if let Some(seat) = holding_up(scene) {
        return format!("Waiting for {}", isolated(&scene.name(seat)));
    }
    let names: Vec<_> = scene.table(Table::awaited).into_iter().map(|seat| isolated(&scene.name(seat))).collect();
    let who = if names.len() > MOST_NAMED { format!("{} players", names.len()) } else { listed(&names) };
    format!("{who} {} {}", if names.len() == 1 { "is" } else { "are" }, scene.table(activity))
}

fn activity(table: &Table) -> &'static str {
    match table.stage {
        Stage::Setup(setup) => match setup.phase {
            SetupPhase::Units => "placing units",
            SetupPhase::LandCommander | SetupPhase::DiplomatCommander => "placing a commander",
            SetupPhase::SpaceBase => "placing a base",
        },
        Stage::Placing { .. } => "setting up",
        Stage::Playing(_) if !table.shows_turn() => "moving in the fog",
        Stage::Playing(turn) => match turn.phase {
            Phase::Deploy => "deploying",
            Phase::Build => "hiring",
            Phase::BuyCards => "buying cards",
            Phase::PlayCards => "playing cards",
            Phase::Invade => "attacking",
            Phase::Fortify => "fortifying",
        },
        Stage::Bidding if table.picker().is_some() => "picking a place",
        Stage::Lobby | Stage::Bidding | Stage::Finished(_) => "bidding",
    }
}

#[component]
pub fn GameOver() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let title = Signal::derive(move || headline(scene));
    let hint = match untrack(|| scene.table(|table| table.teams.is_empty())) {
        true => "The war is over. Ties go to energy, then to pieces.",
        false => "The war is over. Teams score by the member.",
    };
    let hidden = scene.standings_hidden;
    view! {
        <Heading title hint />
        <div class="dock-buttons">
            <button type="button" class="button" on:click=move |_| hidden.update(|hidden| *hidden = !*hidden)>
                {move || if hidden.get() { "Standings" } else { "Map" }}
            </button>
            <button type="button" class="button" on:click=move |_| scene.charts_open.set(true)>
                "Charts"
            </button>
            <a href="/" class="button">
                "Home"
            </a>
            <AfterRefereedGame />
            <Show when=move || scene.you.get().is_some() && scene.live.roster.read().referee.is_none()>
                <button type="button" class="button primary" on:click=move |_| scene.restart_open.set(true)>
                    "Rematch"
                </button>
            </Show>
        </div>
    }
}
