//! The small buttons that float on the map, and the clock.

use std::time::Duration;

use leptos::prelude::*;
use parlor_actions::conquest::undo;
use parlor_games::{
    Millis,
    conquest::{BotPace, Clock},
};

use super::{Scene, coach::HintButton, settings::set_pace};
use crate::{
    room::{ActionButton, Chat},
    widgets::{Glyph, Icon, IconButton, duration},
};

const TICK: Duration = Duration::from_millis(200);
const URGENT: Millis = 15_000;

#[component]
pub fn Tools() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let can_undo = move || scene.awaits_you() && scene.table(|table| table.undo_to.is_some());
    view! {
        <div class="table-tools">
            <IconButton glyph=Glyph::Help label="Help" on_press=move || scene.help_open.set(true) />
            <Chat />
            <IconButton glyph=Glyph::History label="Replay" on_press=move || scene.replay.step(0) />
        </div>
        <div class="move-tools">
            <Show when=can_undo>
                <ActionButton on_press=move || scene.live.send_at_once(undo)>
                    <Icon glyph=Glyph::Undo />
                    "Undo"
                </ActionButton>
            </Show>
            <HintButton />
            <Hurry />
        </div>
    }
}

/// The host can speed the bots up, or skip to the next human's move.
#[component]
fn Hurry() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let pace = move || scene.table(|table| table.settings.bot_pace);
    let bots_turn = Memo::new(move |_| {
        let view = scene.replay.present.read();
        view.game
            .table
            .on_turn()
            .is_some_and(|seat| view.game.procedure.bot_in(seat, &view.game.table, &view.roster).is_some())
    });
    let pace_before_skip = StoredValue::new(None);
    Effect::new(move || {
        if !bots_turn.get()
            && let Some(Some(pace)) = pace_before_skip.try_update_value(Option::take)
        {
            set_pace(scene.live, pace);
        }
    });
    let skip = move |_| {
        pace_before_skip.set_value(Some(untrack(pace)));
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
                class="button"
                on:click=move |_| set_pace(scene.live, if untrack(is_fast) { BotPace::Normal } else { BotPace::Fast })
            >
                {move || if is_fast() { "Slower" } else { "Faster" }}
            </button>
            <button type="button" class="button" on:click=skip>
                <Icon glyph=Glyph::SkipForward />
                "Skip the bots"
            </button>
        </Show>
    }
}

/// The time left until a deadline, by the server's clock.
pub fn time_until(scene: Scene, deadline: Memo<Option<Millis>>) -> Memo<Option<Millis>> {
    let now = scene.live.ticking(TICK, move || deadline.get().is_some());
    Memo::new(move |_| Some((deadline.get()? - now.get()?).max(0)))
}

#[component]
pub fn TurnClock() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let clock = Memo::new(move |_| scene.procedure(|procedure| procedure.clock));
    let running = time_until(scene, Memo::new(move |_| clock.get().deadline()));
    let left =
        move || if let Clock::Stopped { time_left_ms } = clock.get() { Some(time_left_ms) } else { running.get() };
    let text = Memo::new(move |_| left().map(duration));
    let urgent = move || running.get().is_some_and(|left| left < URGENT);
    view! {
        <Show when=move || text.read().is_some()>
            <p class="turn-clock" class:urgent=urgent role="timer" aria-label="Time left">
                {text}
            </p>
        </Show>
    }
}
