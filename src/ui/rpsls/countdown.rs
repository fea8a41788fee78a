use leptos::prelude::*;
use parlor_games::{Millis, rpsls::COUNTDOWN};

use super::{Scene, callouts::Callouts};
use crate::room::{Cue, Sound};

const URGENT: Millis = 3000;

/// "4.2"
pub fn tenths(time: Millis) -> String {
    format!("{}{}{}", time / 1000, t!("decimal-mark"), time % 1000 / 100)
}

#[component]
pub fn GetReady() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let second = Memo::new(move |_| scene.time_left().map(|left| ((left + 999) / 1000).clamp(1, COUNTDOWN / 1000)));
    let sound = expect_context::<Sound>();
    Effect::new(move || {
        second.get().into_iter().filter(|_| scene.live.is_big_screen()).for_each(|_| sound.play(Cue::Tick))
    });
    view! {
        <div class="get-ready">
            <h2>{t!("throw-get-ready")}</h2>
            {move || {
                second
                    .get()
                    .map(|second| {
                        // Each second is a new element, which restarts the animation.
                        view! {
                            <For each=move || [second] key=|second| *second let:second>
                                <p role="timer">{second}</p>
                            </For>
                        }
                    })
            }}
            <Callouts />
        </div>
    }
}

/// The time left to throw, as a figure and a draining bar.
#[component]
pub fn Timer() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let whole = Memo::new(move |_| scene.table(|table| table.settings.throwing_time(table.tiebreak)));
    let share = move || scene.time_left().map_or(1000, |left| (left * 1000 / whole.get()).min(1000));
    view! {
        <div class="timer" class:urgent=move || scene.time_left().is_some_and(|left| left < URGENT)>
            <progress max="1000" value=share aria-hidden="true" />
            <span role="timer" aria-label=t!("throw-seconds-left")>
                {move || scene.time_left().map(tenths)}
            </span>
        </div>
    }
}
