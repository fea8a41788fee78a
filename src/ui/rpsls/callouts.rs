use leptos::prelude::*;
use parlor_games::rpsls::{Callout, Phase, Table};

use super::Scene;

/// Streaks, comebacks and match point.
#[component]
pub fn Callouts() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let lines = Memo::new(move |_| {
        let on_the_round =
            scene.callout.get().filter(|_| scene.phase.get() == Phase::Results).map(|callout| match callout {
                Callout::Streak(seat, run) => t!("verdict-streak", wins = run, player = scene.names(&[seat])),
                Callout::Comeback(seat, deficit) => {
                    t!("verdict-comeback", player = scene.names(&[seat]), wins = deficit)
                }
                Callout::TakesTheLead(seat) => t!("verdict-lead", player = scene.names(&[seat])),
            });
        let poised = scene.table(Table::at_match_point);
        let match_point = (!poised.is_empty()).then(|| t!("verdict-match-point", players = scene.names(&poised)));
        Vec::from_iter(on_the_round.into_iter().chain(match_point))
    });
    view! {
        <div class="callouts">
            <For each=move || lines.get() key=String::clone let:line>
                <p>{line}</p>
            </For>
        </div>
    }
}
