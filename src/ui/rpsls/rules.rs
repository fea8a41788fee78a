use leptos::prelude::*;
use parlor_games::rpsls::{Gesture, RELATIONS};

use super::gestures::{Arrows, RING, colour, spot};
use crate::widgets::Sheet;

#[component]
pub fn Rules(open: RwSignal<bool>) -> impl IntoView {
    let relation = |(winner, verb, loser): (Gesture, &str, Gesture)| {
        view! {
            <li>
                <b class=colour(winner)>{winner.to_string()}</b>
                {format!(" {verb} {loser}")}
            </li>
        }
    };
    view! {
        <Sheet title="How to play" open>
            <p>"Everyone throws at once, and your throw meets every other. Beat the most players to win the round."</p>
            <div class="gesture-ring small">
                <Arrows />
                <div>{RING.map(spot)}</div>
            </div>
            <ul class="relations" aria-label="What beats what">
                {RELATIONS.map(relation)}
            </ul>
            <p class="text-sm text-dim">
                "You can take a throw back for 3 seconds. Players tied at the top throw again, faster, while the \
                 rest sit out."
            </p>
            <p class="text-sm text-dim">
                "In a knockout the lower half drops out each round, until two play a final to three wins. Those who \
                 are out call each round’s winner, for points of their own."
            </p>
        </Sheet>
    }
}
