//! The throws, sorted into five camps, and who beat whom.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    rpsls::{Gesture, RELATIONS, Verdict},
};

use super::{
    Scene,
    gestures::{GestureIcon, colour},
};
use crate::widgets::Avatar;

const MOST_NAMED: usize = 4;
const MOST_FACES: usize = 12;
const MOST_DUELS: usize = 3;

pub fn camps(scene: Scene, verdict: &Verdict) -> impl IntoView + use<> {
    let (beaten, you) = (verdict.beaten_by_each(), scene.you.get());
    let camp = |gesture: Gesture| {
        let mut seats: Vec<_> = verdict.throwers(gesture).collect();
        seats.sort_by_key(|&seat| Some(seat) != you);
        let (count, named) = (seats.len(), seats.len() <= MOST_NAMED);
        let face = |&seat: &Seat| {
            let person = scene.live.roster.read().members.get(seat.index())?.player.clone();
            Some(view! {
                <li class:own=person.you>
                    <Avatar person=person.clone() />
                    <bdi class:sr-only=!named>{person.name.clone()}</bdi>
                </li>
            })
        };
        let faces = seats.iter().take(MOST_FACES).filter_map(face).collect_view();
        let is_few = count <= 2;
        let (on_top, is_empty) = (seats.first().is_some_and(|&seat| verdict.is_on_top(seat)), count == 0);
        view! {
            <li class=colour(gesture) class:top=on_top class:empty=is_empty aria-hidden=is_empty.then_some("true")>
                <GestureIcon gesture />
                <b>{gesture.to_string()}</b>
                <small>{(!is_empty).then(|| format!("beats {}", beaten[gesture as usize]))}</small>
                <ul class:crowd=!named class:few=is_few>
                    {faces}
                </ul>
                {(!named).then(|| view! { <strong>{format!("× {count}")}</strong> })}
            </li>
        }
    };
    view! {
        <ul class="camps" aria-label="Throws">
            {Gesture::all().map(camp).collect_view()}
        </ul>
    }
}

/// The viewer's own first, and then the best camp's.
pub fn duels(scene: Scene, verdict: &Verdict) -> impl IntoView + use<> {
    let (beaten, you) = (verdict.beaten_by_each(), scene.you.get());
    let own = you.and_then(|seat| verdict.choice_of(seat));
    let was_thrown = |gesture| verdict.throwers(gesture).next().is_some();
    let mut met: Vec<_> =
        RELATIONS.into_iter().filter(|&(winner, _, loser)| was_thrown(winner) && was_thrown(loser)).collect();
    met.sort_by_key(|&(winner, _, loser)| {
        (own != Some(winner) && own != Some(loser), usize::MAX - beaten[winner as usize])
    });
    let side = |gesture: Gesture, yours: &str| {
        let whose = match Vec::from_iter(verdict.throwers(gesture))[..] {
            _ if own == Some(gesture) => yours.to_owned(),
            [only] => format!("{}’s", scene.names(&[only])),
            ref several => format!("{} ×", several.len()),
        };
        view! {
            <span class=colour(gesture)>
                <small>{whose}</small>
                " "
                <b>{gesture.to_string()}</b>
            </span>
        }
    };
    let duel = |(winner, verb, loser): (Gesture, &'static str, Gesture)| view! { <li>{side(winner, "Your")} " " <i>{verb}</i> " " {side(loser, "your")}</li> };
    view! {
        <ul class="duels" aria-label="Who beat whom">
            {met.into_iter().take(MOST_DUELS).map(duel).collect_view()}
        </ul>
    }
}
