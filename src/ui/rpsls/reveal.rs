//! The results: who took the throw, why, and what everyone threw.

use leptos::prelude::*;
use parlor_games::rpsls::{MAX_TIEBREAKS, Outcome, Part, RELATIONS, Verdict};

use super::{
    Scene,
    callouts::Callouts,
    camps::{camps, duels},
};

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
            true => "Good call! A point for you",
            false => "Not your call this time",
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
        (Outcome::Win, Some(true)) => "You win!".to_owned(),
        (Outcome::Win, _) => format!("{names} wins!"),
        (Outcome::Tie, _) => format!("Tie: {names}"),
        (Outcome::Draw, _) => format!("A draw: {names}"),
        (Outcome::Walkover, Some(true)) => "Only you threw".to_owned(),
        (Outcome::Walkover, _) => format!("Only {names} threw"),
        (Outcome::Void, _) => "No result".to_owned(),
        (Outcome::Cut, Some(true)) => "You go through!".to_owned(),
        (Outcome::Cut, Some(false)) => "You are out".to_owned(),
        (Outcome::Cut, None) if verdict.top.len() > 2 => format!("{} go through", verdict.top.len()),
        (Outcome::Bye, Some(true)) => "You are in the final!".to_owned(),
        (Outcome::Cut | Outcome::Bye, _) => format!("To the final: {names}"),
        (Outcome::Level, _) => "All level".to_owned(),
    }
}

/// "Lizard poisons Spock. Lizard eats Paper."
fn reason(scene: Scene, verdict: &Verdict) -> String {
    let was_thrown = |gesture| verdict.throwers(gesture).next().is_some();
    let on_top = |gesture| verdict.throwers(gesture).next().is_some_and(|seat| verdict.is_on_top(seat));
    let decisive = RELATIONS.iter().filter(|&&(winner, _, loser)| on_top(winner) && was_thrown(loser));
    let sentences: Vec<_> = decisive.map(|(winner, verb, loser)| format!("{winner} {verb} {loser}.")).collect();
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
        (Outcome::Walkover, ..) => "There was nobody to beat, so there is no win.".to_owned(),
        (Outcome::Draw, ..) => format!("Still tied after {MAX_TIEBREAKS} tiebreaks."),
        (Outcome::Cut, ..) => format!("Out: {}", scene.names(&below())),
        (Outcome::Bye, ..) => "The rest are level, and play for its other place.".to_owned(),
        (Outcome::Level, ..) => "The round is played again.".to_owned(),
        (_, [], _) => "The round is void, and no score changes.".to_owned(),
        (_, [_], _) => format!("{} did not throw.", scene.names(&below())),
        (_, [throw, ..], 0) => format!("Everyone threw {}.", throw.choice),
        (_, _, 1..=3) => sentences.join(" "),
        _ => "Each beat as many as the others.".to_owned(),
    }
}

fn consequence(outcome: Outcome, on_top: bool) -> Option<&'static str> {
    match (outcome, on_top) {
        (Outcome::Tie, true) => Some("You are in the tiebreak"),
        (Outcome::Tie, false) => Some("You sit this one out"),
        (Outcome::Cut, false) => Some("Now call the winners, for points"),
        _ => None,
    }
}
