//! The room on a TV or projector.

use leptos::prelude::*;
use parlor_games::rpsls::Phase;

use super::{
    Scene,
    callouts::Callouts,
    controls::idle_reason,
    countdown::{GetReady, Timer},
    gestures::{Arrows, RING, spot},
    leaderboard::{Leaderboard, standings},
    podium::Podium,
    reveal::Reveal,
    throwing::{Throwers, heading},
};
use crate::room::{FloatingReactions, JoinSign, SoundPrompt, Tonight};

#[component]
pub fn BigScreen() -> impl IntoView {
    let scene = expect_context::<Scene>();

    let content = move || match scene.phase.get() {
        Phase::Idle => view! {
            <h2 class="text-center text-3xl font-black">{move || idle_reason(scene)}</h2>
            <div class="gesture-ring" dir="ltr">
                <Arrows />
                <div>{RING.map(spot)}</div>
            </div>
            <Tonight />
        }
        .into_any(),
        Phase::Starting => view! { <GetReady /> }.into_any(),
        Phase::Throwing => view! {
            <h2 class="text-center text-6xl font-black">{move || heading(scene)}</h2>
            <Timer />
            <Callouts />
            <Throwers most_named=17 />
        }
        .into_any(),
        Phase::Results => view! { <Reveal /> }.into_any(),
        Phase::Finished => view! {
            <Podium />
            <Tonight />
        }
        .into_any(),
    };
    view! {
        <main class="big-screen">
            <section class="stage" aria-label=t!("party-round")>
                {content}
            </section>
            <aside>
                <JoinSign title="RPSLS" full=Signal::derive(move || scene.is_full()) />
                <Leaderboard standings=standings(scene) />
            </aside>
            <FloatingReactions />
            <SoundPrompt />
        </main>
    }
}
