//! The throws, sorted into five camps, and who beat whom.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    rpsls::{Gesture, RELATIONS, Verdict},
};

use super::{
    Scene,
    gestures::{GestureIcon, colour},
    wording::{beating, flanks, gesture_name},
};
use crate::{
    widgets::{Avatar, figures},
    words::{SLOTS, spliced},
};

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
                <b>{gesture_name(gesture)}</b>
                <small>{(!is_empty).then(|| t!("verdict-beats", count = beaten[gesture as usize]))}</small>
                <ul class:crowd=!named class:few=is_few>
                    {faces}
                </ul>
                {(!named).then(|| view! { <strong>{figures(format!("× {count}"))}</strong> })}
            </li>
        }
    };
    view! {
        <ul class="camps" aria-label=t!("verdict-throws")>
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
    let side = |gesture: Gesture, has_won: bool| {
        let (kind, is_own) = (gesture.to_string(), own == Some(gesture));
        let whose = match Vec::from_iter(verdict.throwers(gesture))[..] {
            _ if is_own && has_won => t!("verdict-your-winner", gesture = SLOTS[0], kind = kind),
            _ if is_own => t!("verdict-your-loser", gesture = SLOTS[0], kind = kind),
            [only] => t!("verdict-theirs", gesture = SLOTS[0], player = scene.names(&[only])),
            ref several => t!("verdict-several", gesture = SLOTS[0], count = several.len()),
        };
        let (before, after) = flanks(&whose);
        let small = |words: String| view! { <small>{words}</small> };
        let name = view! { <b>{gesture_name(gesture)}</b> };
        view! { <span class=colour(gesture)>{before.map(small)} {name} {after.map(small)}</span> }.into_any()
    };
    let duel = |(winner, _, loser): (Gesture, &'static str, Gesture)| {
        let line = spliced(&beating(winner, loser, SLOTS[0], SLOTS[1]), [side(winner, true), side(loser, false)]);
        view! { <li>{line}</li> }
    };
    view! {
        <ul class="duels" aria-label=t!("verdict-duels")>
            {met.into_iter().take(MOST_DUELS).map(duel).collect_view()}
        </ul>
    }
}
