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
    conquest::{Scene, log::Ticker, settings::set_pace, standings::verdict},
    room::{ActionButton, AfterRefereedGame},
    widgets::{isolated, listed},
};

const MOST_NAMED: usize = 3;

#[component]
pub fn Waiting() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let paused = move || live.roster.read().paused;
    let title = Signal::derive(move || if paused() { t!("dock-paused").to_owned() } else { headline(scene) });
    let hint = Signal::derive(move || {
        let hint = match scene.you.get() {
            Some(you) if paused() && scene.table(|table| table.awaited().contains(&you)) => {
                t!("dock-paused-yours")
            }
            _ if paused() => t!("dock-paused-hint"),
            _ if holding_up(scene).is_some() => t!("dock-watch-invited"),
            _ if scene.view.with(|view| view.game.procedure.is_deserted(&view.game.table, &view.roster)) => {
                t!("dock-watch-deserted")
            }
            None => t!("dock-watch-guest"),
            Some(you) if scene.table(|table| table.is_out(you)) => t!("dock-watch-out"),
            Some(you) if scene.table(|table| table.resigned.contains(&you)) => t!("dock-watch-resigned"),
            Some(you) if scene.table(|table| table.counted(you).is_some()) => t!("dock-watch-banked"),
            Some(_) if scene.live.talk.has_team.get() => t!("dock-watch-team"),
            Some(_) => t!("dock-watch-hint"),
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
                    {t!("dock-auto-place")}
                </ActionButton>
            </Show>
        </div>
        <Show when=move || live.roster.with(|roster| roster.paused && roster.you_host())>
            <ActionButton class="button primary" on_press=move || live.send(|room| pause(room, false))>
                {t!("dock-resume")}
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
                {move || if is_fast() { t!("dock-slower") } else { t!("dock-faster") }}
            </button>
            <button type="button" class="button narrow" aria-label=t!("dock-skip-bots") on:click=skip>
                {t!("dock-skip")}
            </button>
        </Show>
    }
}

#[component]
pub fn StoodIn() -> impl IntoView {
    let live = expect_context::<Scene>().live;
    view! {
        <Heading title=t!("dock-stood-in") hint=t!("dock-stood-in-hint") />
        <ActionButton class="button primary" on_press=move || live.send(take_back_seat)>
            {t!("dock-seat-back")}
        </ActionButton>
    }
}

/// Who is doing what, or who has won.
pub fn headline(scene: Scene) -> String {
    if let Stage::Finished(outcome) = scene.table(|table| table.stage.clone()) {
        return verdict(scene, &outcome);
    }
    if let Some(seat) = holding_up(scene) {
        return t!("dock-waiting-for", player = isolated(&scene.name(seat)));
    }
    let names: Vec<_> = scene.table(Table::awaited).into_iter().map(|seat| isolated(&scene.name(seat))).collect();
    let count = names.len();
    let who = if count > MOST_NAMED { t!("dock-players", count = count) } else { listed(&names) };
    scene.table(|table| activity(table, &who, count))
}

fn activity(table: &Table, who: &str, count: usize) -> String {
    match table.stage {
        Stage::Setup(setup) => match setup.phase {
            SetupPhase::Units => t!("dock-busy-units", who = who, count = count),
            SetupPhase::LandCommander | SetupPhase::DiplomatCommander => {
                t!("dock-busy-commander", who = who, count = count)
            }
            SetupPhase::SpaceBase => t!("dock-busy-base", who = who, count = count),
        },
        Stage::Placing { .. } => t!("dock-busy-setup", who = who, count = count),
        Stage::Playing(_) if !table.shows_turn() => t!("dock-busy-fog", who = who, count = count),
        Stage::Playing(turn) => match turn.phase {
            Phase::Deploy => t!("dock-busy-deploy", who = who, count = count),
            Phase::Build => t!("dock-busy-hire", who = who, count = count),
            Phase::BuyCards => t!("dock-busy-buy", who = who, count = count),
            Phase::PlayCards => t!("dock-busy-play", who = who, count = count),
            Phase::Invade => t!("dock-busy-attack", who = who, count = count),
            Phase::Fortify => t!("dock-busy-fortify", who = who, count = count),
        },
        Stage::Bidding if table.picker().is_some() => t!("dock-busy-order", who = who, count = count),
        Stage::Lobby | Stage::Bidding | Stage::Finished(_) => t!("dock-busy-bid", who = who, count = count),
    }
}

fn has_equal_scores(table: &Table) -> bool {
    let Stage::Finished(outcome) = &table.stage else { return false };
    outcome.standings.windows(2).any(|pair| pair[0].score == pair[1].score)
}

#[component]
pub fn GameOver() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let title = Signal::derive(move || headline(scene));
    let hint = match untrack(|| scene.table(|table| table.teams.is_empty())) {
        true if untrack(|| scene.table(has_equal_scores)) => t!("dock-over-tied"),
        true => t!("dock-over"),
        false => t!("dock-over-teams"),
    };
    let hidden = scene.standings_hidden;
    view! {
        <Heading title hint />
        <div class="dock-buttons">
            <button type="button" class="button" on:click=move |_| hidden.update(|hidden| *hidden = !*hidden)>
                {move || if hidden.get() { t!("dock-standings") } else { t!("dock-map") }}
            </button>
            <button type="button" class="button" on:click=move |_| scene.charts_open.set(true)>
                {t!("dock-charts")}
            </button>
            <a href="/" class="button">
                {t!("dock-home")}
            </a>
            <AfterRefereedGame />
            <Show when=move || scene.you.get().is_some() && scene.live.roster.read().referee.is_none()>
                <button type="button" class="button primary" on:click=move |_| scene.restart_open.set(true)>
                    {t!("dock-rematch")}
                </button>
            </Show>
        </div>
    }
}
