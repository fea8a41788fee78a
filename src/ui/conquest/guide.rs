//! The guided first game, which says what to try at each step of the first year.

use leptos::prelude::*;
use parlor_games::conquest::{CARD_PRICE, Commander, Commanders, GUIDED_SEED, Rules};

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
        _ if has_had_a_turn && rules == Rules::Standard => (
            Lesson::Win,
            "You score 1 a territory, plus a bonus for each whole region, and bank it as your turn in year 5 ends. \
             Save some energy to go early then. Stuck? Tap the bulb.",
        ),
        _ if has_had_a_turn => (
            Lesson::Win,
            "After five years the highest score, shown at the top, wins: 1 a territory, plus a bonus for each \
             whole region. Stuck? Tap the bulb for a hint.",
        ),
        Step::Watch => return None,
        _ if in_setup => (
            Lesson::Place,
            "The blue land is yours. Tap some of it to put units there, then let Auto-place do the rest.",
        ),
        Step::Bid | Step::PickPlace => (
            Lesson::Bid,
            "Each year you bid energy, in secret. An early turn brings extra units. Bid 2, and keep the rest to spend.",
        ),
        Step::PlaceUnits => (
            Lesson::Place,
            "Your turn brings fresh units. Tap a territory next to an enemy: one big stack wins battles.",
        ),
        Step::Shop if commanders.contains(Commander::Naval) || energy < rules.commander_cost() => {
            (Lesson::Cards, purchase(commanders, energy))
        }
        Step::Shop | Step::Place(_) => {
            (Lesson::Hire, "Hire the Naval commander, who lets you attack at sea, and put it with your big stack.")
        }

        Step::Hand | Step::Aim(_) => {
            (Lesson::Cards, "Tap a card to play it, or to set it if it is a trap. Then tap Done.")
        }
        Step::PickSource(March::Attack) | Step::PickEnd(March::Attack, _) => {
            (Lesson::Attack, "Drag from a big stack to a weak neighbour. When no fight looks good, end your attacks.")
        }
        Step::PickForce(March::Attack, ..) => (
            Lesson::Attack,
            "The percentage is your exact chance to take it. Higher dice win, and the defender wins ties.",
        ),
        Step::Advance(_) | Step::Assault => {
            (Lesson::Attack, "It is yours. Bring more pieces along if you want to push on from there.")
        }
        Step::PickSource(_) | Step::PickEnd(..) | Step::PickForce(..) | Step::Ending => {
            (Lesson::Fortify, "End with one move between your own territories: bring idle pieces to a border.")
        }
    })
}

/// No card of these two decks costs more than 1 to play.
fn purchase(commanders: Commanders, energy: u32) -> &'static str {
    match [Commander::Land, Commander::Naval].map(|deck| energy > CARD_PRICE && commanders.contains(deck)) {
        [true, _] => "Each commander opens a deck. Tap Land and buy one card: keep some energy to play it with.",
        [_, true] => "Each commander opens a deck. Tap Naval and buy one card: keep some energy to play it with.",
        _ => "Each commander opens a deck, but a card can cost energy to play. Keep yours for now, and tap Done.",
    }
}

#[component]
pub fn Guide() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let finished = preference(format!("{}.guided", scene.live.room()), false);
    let shown = Memo::new(move |_| {
        let guided = scene.table(|table| table.settings.seed == Some(GUIDED_SEED)) && scene.you.get().is_some();
        (guided && !finished.get() && scene.hint.read().is_none() && scene.tray.read().is_none())
            .then(|| task(scene))?
    });
    move || {
        let (lesson, text) = shown.get()?;
        Some(view! {
            <section class="tray urgent guide" role="status" aria-label="Guide">
                <h2 class="label text-gold">{lesson.title()}</h2>
                <p>{text}</p>
                <button type="button" class="button quiet" on:click=move |_| finished.set(true)>
                    {if lesson == Lesson::Win { "Got it" } else { "Skip" }}
                </button>
            </section>
        })
    }
}
