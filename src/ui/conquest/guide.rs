//! The guided first game, which says what to try at each step of the first year.

use leptos::prelude::*;
use parlor_games::conquest::{CARD_PRICE, Commander, Commanders, GUIDED_BID, GUIDED_SEED, Rules};

use super::{
    Scene,
    lessons::Lesson,
    step::{March, Step},
};
use crate::room::preference;

fn task(scene: Scene) -> Option<(Lesson, &'static str)> {
    let (in_setup, year, rules) = scene.table(|table| (table.is_setting_up(), table.year, table.settings.rules));
    let commanders = scene.you.get().map(|you| scene.table(|table| table.board.commanders_of(you))).unwrap_or_default();
    let energy = scene.energy().unwrap_or_default();
    let has_had_a_turn =
        year > 1 || scene.table(|table| table.milestones.iter().rev().skip(1).any(|turn| turn.seat == scene.you.get()));
    Some(match scene.step.get() {
        Step::Replay | Step::Recap | Step::Over | Step::StoodIn | Step::Invited => return None,
        _ if has_had_a_turn && rules == Rules::Standard => (Lesson::Win, t!("guide-win")),
        _ if has_had_a_turn => (Lesson::Win, t!("guide-win-classic")),
        Step::Watch => return None,
        _ if in_setup => (Lesson::Place, t!("guide-setup")),
        Step::Bid | Step::PickPlace => (Lesson::Bid, t!("guide-bid")),
        Step::PlaceUnits => (Lesson::Place, t!("guide-place")),
        Step::Shop if commanders.contains(Commander::Naval) || energy < rules.commander_cost() => {
            (Lesson::Cards, purchase(commanders, energy))
        }
        Step::Shop | Step::Place(_) => (Lesson::Hire, t!("guide-hire")),

        Step::Hand | Step::Aim(_) => (Lesson::Cards, t!("guide-play")),
        Step::PickSource(March::Attack) | Step::PickEnd(March::Attack, _) => (Lesson::Attack, t!("guide-attack")),
        Step::PickForce(March::Attack, ..) => (Lesson::Attack, t!("guide-odds")),
        Step::Advance(_) | Step::Assault => (Lesson::Attack, t!("guide-advance")),
        Step::PickSource(_) | Step::PickEnd(..) | Step::PickForce(..) | Step::Ending => {
            (Lesson::Fortify, t!("guide-fortify"))
        }
    })
}

/// No card of these two decks costs more than 1 to play.
fn purchase(commanders: Commanders, energy: u32) -> &'static str {
    match [Commander::Land, Commander::Naval].map(|deck| energy > CARD_PRICE && commanders.contains(deck)) {
        [true, _] => t!("guide-buy-land"),
        [_, true] => t!("guide-buy-naval"),
        _ => t!("guide-buy-nothing"),
    }
}

fn is_guided(scene: Scene) -> bool {
    scene.table(|table| table.settings.seed == Some(GUIDED_SEED)) && scene.you.get().is_some()
}

/// Where the bid's dial starts.
pub fn opening_bid(scene: Scene) -> u32 {
    if is_guided(scene) && scene.table(|table| table.year == 1) { GUIDED_BID } else { 0 }
}

#[component]
pub fn Guide() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let finished = preference(format!("{}.guided", scene.live.room()), false);
    let shown = Memo::new(move |_| {
        (is_guided(scene) && !finished.get() && scene.hint.read().is_none() && scene.tray.read().is_none())
            .then(|| task(scene))?
    });
    move || {
        let (lesson, text) = shown.get()?;
        Some(view! {
            <section
                class="tray urgent guide"
                class:hiring=lesson == Lesson::Hire
                role="status"
                aria-label=t!("guide-label")
            >
                <h2 class="label text-gold">{lesson.title()}</h2>
                <p>{text}</p>
                <button type="button" class="button quiet" on:click=move |_| finished.set(true)>
                    {if lesson == Lesson::Win { t!("guide-got-it") } else { t!("guide-skip") }}
                </button>
            </section>
        })
    }
}
