//! The results: who took the throw, why, and what everyone threw.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    rpsls::{Gesture, MAX_TIEBREAKS, Outcome, Part, RELATIONS, Verdict},
};

use super::{
    Scene,
    gestures::{GestureIcon, colour},
};

#[component]
pub fn Reveal() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let verdict = Memo::new(move |_| scene.table(|table| table.verdict.clone()));
    let in_round = move || scene.own_record.get().is_some_and(|own| own.part != Part::Watching);
    move || {
        let verdict = verdict.get()?;
        let you = scene.you.get().filter(|_| in_round());
        let on_top = you.is_some_and(|seat| verdict.is_on_top(seat));
        let groups = Gesture::all().filter_map(|gesture| group(scene, &verdict, gesture, you)).collect_view();
        let tone = if verdict.outcome == Outcome::Win { "banner win" } else { "banner" };
        Some(view! {
            <div class=tone>
                <h2>{headline(scene, &verdict, on_top)}</h2>
                <p>{reason(&verdict)}</p>
                {you.and(consequence(verdict.outcome, on_top)).map(|text| view! { <p class="consequence">{text}</p> })}
            </div>
            <ul class="reveal" aria-label="Throws">
                {groups}
            </ul>
        })
    }
}

pub fn headline(scene: Scene, verdict: &Verdict, on_top: bool) -> String {
    let names = scene.names(&verdict.top);
    match verdict.outcome {
        Outcome::Win if on_top => "You win!".to_owned(),
        Outcome::Win => format!("{names} wins!"),
        Outcome::Tie => format!("Tie: {names}"),
        Outcome::Draw => format!("A draw: {names}"),
        Outcome::Walkover if on_top => "Only you threw".to_owned(),
        Outcome::Walkover => format!("Only {names} threw"),
        Outcome::Void => "No result".to_owned(),
    }
}

/// "Lizard poisons Spock. Lizard eats Paper."
fn reason(verdict: &Verdict) -> String {
    let was_thrown = |gesture| verdict.throwers(gesture).next().is_some();
    let on_top = |gesture| verdict.throwers(gesture).next().is_some_and(|seat| verdict.is_on_top(seat));
    let decisive = RELATIONS.iter().filter(|&&(winner, _, loser)| on_top(winner) && was_thrown(loser));
    let sentences: Vec<_> = decisive.map(|(winner, verb, loser)| format!("{winner} {verb} {loser}.")).collect();
    match (verdict.outcome, verdict.throws.first(), sentences.len()) {
        (Outcome::Walkover, ..) => "There was nobody to beat, so there is no win.".to_owned(),
        (Outcome::Draw, ..) => format!("Still tied after {MAX_TIEBREAKS} tiebreaks."),
        (_, None, _) => "The round is void, and no score changes.".to_owned(),
        (_, Some(throw), 0) => format!("Everyone threw {}.", throw.choice),
        (_, _, 1..=3) => sentences.join(" "),
        _ => "Each beat as many as the others.".to_owned(),
    }
}

fn consequence(outcome: Outcome, on_top: bool) -> Option<&'static str> {
    match (outcome, on_top) {
        (Outcome::Tie, true) => Some("You are in the tiebreak"),
        (Outcome::Tie, false) => Some("You sit this one out"),
        _ => None,
    }
}

fn group(scene: Scene, verdict: &Verdict, gesture: Gesture, you: Option<Seat>) -> Option<impl IntoView + use<>> {
    let mut seats: Vec<_> = verdict.throwers(gesture).collect();
    let on_top = verdict.is_on_top(*seats.first()?);
    seats.sort_by_key(|&seat| Some(seat) != you);
    Some(view! {
        <li class=colour(gesture) class:top=on_top>
            <GestureIcon gesture />
            <b>{gesture.to_string()} {(seats.len() > 1).then(|| format!(" × {}", seats.len()))}</b>
            <span>{scene.names(&seats)}</span>
        </li>
    })
}
