use std::time::Duration;

use leptos::prelude::*;
use parlor_games::{Millis, conquest::Clock};

use super::Scene;
use crate::widgets::duration;

const TICK: Duration = Duration::from_millis(200);
const URGENT: Millis = 15_000;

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
            <p class="turn-clock" class:urgent=urgent role="timer" aria-label=t!("dock-time-left")>
                {text}
            </p>
        </Show>
    }
}
