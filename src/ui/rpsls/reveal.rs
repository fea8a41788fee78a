//! The results: who took the throw, why, and what everyone threw.

use leptos::prelude::*;
use parlor_games::rpsls::{MAX_TIEBREAKS, Outcome, Part, RELATIONS, Verdict};

use super::{
    Scene,
    callouts::Callouts,
    camps::{camps, duels},
    wording::{gesture_name, why_it_beats},
};
use crate::widgets::paragraph;

#[component]
pub fn Reveal() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let verdict = Memo::new(move |_| scene.table(|table| table.verdict.clone()));
    let in_round = Memo::new(move |_| scene.own_record.get().is_some_and(|own| own.part != Part::Watching));
    let call = Memo::new(move |_| scene.table(|table| table.entrant(scene.you.get()?).call));
    move || {
        let verdict = verdict.get()?;
        let on_top = scene.you.get().filter(|_| in_round.get()).map(|seat| verdict.is_on_top(seat));
        let on_the_call = call.get().filter(|_| !verdict.top.is_empty()).map(|call| match verdict.bears_out(call) {
            true => t!("verdict-good-call"),
            false => t!("verdict-bad-call"),
        });
        let aside = on_the_call.or_else(|| consequence(verdict.outcome, on_top?));
        let is_cheered = verdict.outcome == Outcome::Win || (verdict.outcome != Outcome::Tie && on_top == Some(true));
        Some(view! {
            <div class="banner" class:win=is_cheered>
                <h2>{headline(scene, &verdict, on_top)}</h2>
                <p>{reason(scene, &verdict)}</p>
                {aside.map(|text| view! { <p class="consequence">{text}</p> })}
            </div>
            <Callouts />
            {camps(scene, &verdict)}
            {duels(scene, &verdict)}
        })
    }
}

/// `on_top` is none for a viewer who had no part in the round.
pub fn headline(scene: Scene, verdict: &Verdict, on_top: Option<bool>) -> String {
    let names = scene.names(&verdict.top);
    match (verdict.outcome, on_top) {
        (Outcome::Win, Some(true)) => t!("verdict-you-win").to_owned(),
        (Outcome::Win, _) => t!("verdict-wins", player = names),
        (Outcome::Tie, _) => t!("verdict-tie", players = names),
        (Outcome::Draw, _) => t!("verdict-draw", players = names),
        (Outcome::Walkover, Some(true)) => t!("verdict-only-you").to_owned(),
        (Outcome::Walkover, _) => t!("verdict-only", player = names),
        (Outcome::Void, _) => t!("verdict-void").to_owned(),
        (Outcome::Cut, Some(true)) => t!("verdict-you-through").to_owned(),
        (Outcome::Cut, Some(false)) => t!("verdict-you-out").to_owned(),
        (Outcome::Cut, None) if verdict.top.len() > 2 => t!("verdict-through", count = verdict.top.len()),
        (Outcome::Bye, Some(true)) => t!("verdict-you-final").to_owned(),
        (Outcome::Cut | Outcome::Bye, _) => t!("verdict-final", players = names),
        (Outcome::Level, _) => t!("verdict-level").to_owned(),
    }
}

/// "Lizard poisons Spock. Lizard eats Paper."
fn reason(scene: Scene, verdict: &Verdict) -> String {
    let was_thrown = |gesture| verdict.throwers(gesture).next().is_some();
    let on_top = |gesture| verdict.throwers(gesture).next().is_some_and(|seat| verdict.is_on_top(seat));
    let decisive = RELATIONS.iter().filter(|&&(winner, _, loser)| on_top(winner) && was_thrown(loser));
    let sentences: Vec<_> = decisive.map(|&(winner, _, loser)| why_it_beats(winner, loser)).collect();
    let below = || {
        untrack(|| {
            scene.table(|table| {
                Vec::from_iter(
                    table.seats_where(|player| player.part == Part::Throwing).filter(|&seat| !verdict.is_on_top(seat)),
                )
            })
        })
    };
    match (verdict.outcome, &verdict.throws[..], sentences.len()) {
        (Outcome::Walkover, ..) => t!("verdict-why-walkover").to_owned(),
        (Outcome::Draw, ..) => t!("verdict-why-draw", count = MAX_TIEBREAKS),
        (Outcome::Cut, ..) => t!("verdict-why-cut", players = scene.names(&below())),
        (Outcome::Bye, ..) => t!("verdict-why-bye").to_owned(),
        (Outcome::Level, ..) => t!("verdict-why-level").to_owned(),
        (_, [], _) => t!("verdict-why-void").to_owned(),
        (_, [_], _) => {
            let idle = below();
            t!("verdict-why-idle", players = scene.names(&idle), count = idle.len())
        }
        (_, [throw, ..], 0) => t!("verdict-why-same", gesture = gesture_name(throw.choice)),
        (_, _, 1..=3) => paragraph(&sentences),
        _ => t!("verdict-why-even").to_owned(),
    }
}

fn consequence(outcome: Outcome, on_top: bool) -> Option<&'static str> {
    match (outcome, on_top) {
        (Outcome::Tie, true) => Some(t!("verdict-you-tiebreak")),
        (Outcome::Tie, false) => Some(t!("verdict-you-sit-out")),
        (Outcome::Cut, false) => Some(t!("verdict-now-call")),
        _ => None,
    }
}
