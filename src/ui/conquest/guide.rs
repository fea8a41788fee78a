//! The guided first game, which says what to try at each step of the first year.

use leptos::prelude::*;
use parlor_games::conquest::{GUIDED_SEED, Stage};

use super::{
    Scene,
    lessons::Lesson,
    step::{March, Step},
};
use crate::room::preference;

fn task(scene: Scene) -> Option<(Lesson, &'static str)> {
    let (in_setup, year) = scene.table(|table| (matches!(table.stage, Stage::Setup(_)), table.year));
    let commanders = scene.you.get().map_or(0, |you| scene.table(|table| table.board.commanders_of(you).count()));
    let has_had_a_turn =
        year > 1 || scene.table(|table| table.milestones.iter().rev().skip(1).any(|turn| turn.seat == scene.you.get()));
    Some(match scene.step.get() {
        Step::Replay | Step::Over | Step::StoodIn | Step::Invited => return None,
        _ if has_had_a_turn => (
            Lesson::Win,
            "After five years the highest score, shown at the top, wins: 1 a territory, plus a bonus for each \
             whole region. Stuck? Tap Hint, or the ? for the rules.",
        ),
        Step::Watch => return None,
        _ if in_setup => (
            Lesson::Place,
            "The blue circles are yours. Tap a lit territory to put a unit there, then let Auto-place do the rest.",
        ),
        Step::Bid | Step::PickPlace => {
            (Lesson::Bid, "Each year you bid energy, in secret, to go first. Bid 2, and keep the rest for a commander.")
        }
        Step::PlaceUnits => (
            Lesson::Place,
            "Your turn brings fresh units. Tap All, then a territory next to an enemy: one big stack wins battles.",
        ),
        Step::Shop if commanders > 2 => {
            (Lesson::Hire, "Commanders roll bigger dice, and each opens a deck of cards. Now tap Done.")
        }
        Step::Shop | Step::Place(_) => {
            (Lesson::Hire, "Hire the Naval commander, who lets you attack at sea, and put it with your big stack.")
        }
        Step::Decks => (Lesson::Cards, "Cards cost 1 energy each. Tap an open deck twice, and buy them."),
        Step::Hand | Step::Aim(_) => {
            (Lesson::Cards, "Tap a card to play it, or to set it if it is a trap. Then tap Done.")
        }
        Step::PickSource(March::Attack) | Step::PickEnd(March::Attack, _) => (
            Lesson::Attack,
            "Pick a strong territory and then a weak neighbour. When no fight looks good, end your attacks.",
        ),
        Step::PickForce(March::Attack, ..) => (
            Lesson::Attack,
            "The percentage is your exact chance to take it. Higher dice win, and the defender wins ties. Roll!",
        ),
        Step::Advance(_) => (Lesson::Attack, "It is yours. Bring more pieces along if you want to push on from there."),
        Step::PickSource(_) | Step::PickEnd(..) | Step::PickForce(..) => {
            (Lesson::Fortify, "End with one move between your own territories: bring idle pieces to a border.")
        }
    })
}

#[component]
pub fn Guide() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let finished = preference(format!("{}.guided", scene.live.room()), false);
    let shown = Memo::new(move |_| {
        let guided = scene.table(|table| table.settings.seed == Some(GUIDED_SEED)) && scene.you.get().is_some();
        (guided && !finished.get() && scene.hint.read().is_none()).then(|| task(scene))?
    });
    move || {
        let (lesson, text) = shown.get()?;
        Some(view! {
            <section class="overlay guide" role="status" aria-label="Guide">
                <h2 class="label text-gold">{lesson.title()}</h2>
                <p>{text}</p>
                <button type="button" class="button quiet" on:click=move |_| finished.set(true)>
                    {if lesson == Lesson::Win { "Got it" } else { "Skip" }}
                </button>
            </section>
        })
    }
}
