//! The five gestures, drawn alone and in their ring.

use std::f64::consts::TAU;

use leptos::prelude::*;
use parlor_games::rpsls::{Gesture, RELATIONS};

use super::wording::gesture_name;

/// Clockwise from the top. Each beats the next, and the one three along.
pub const RING: [Gesture; 5] = [Gesture::Scissors, Gesture::Paper, Gesture::Rock, Gesture::Lizard, Gesture::Spock];

/// A filled outline and the lines on it, on a 48 by 48 square.
pub fn drawing(gesture: Gesture) -> (&'static str, &'static str) {
    match gesture {
        Gesture::Rock => ("M6 29l5-14 13-7 13 5 5 15-7 12H15z", "M11 15l11 8 15-10M22 23l-3 17M22 23l20 5"),
        Gesture::Paper => ("M11 5h18l9 9v29H11z", "M29 5v9h9M17 23h15M17 29h15M17 35h9"),
        Gesture::Scissors => (
            "M13 4q8 6 14 19l-5 4Q14 17 13 4zM35 4q-8 6-14 19l5 4q8-10 9-23z",
            "M22 27l-4 5M26 27l4 5M14.5 43a6 6 0 1 1 .01 0M33.5 43a6 6 0 1 1 .01 0",
        ),
        Gesture::Lizard => (
            "M24 3q6 4 3 10 4 7 0 16-1 8 5 9 4 0 5-4 2 10-7 10-11-2-9-15-4-9 0-16-3-6 3-10z",
            "M20 17l-7 1-3-5M28 17l7 1 3-5M20 26l-7 1-3 6M28 26l6-1 4 3M22.5 8h.01M25.5 8h.01",
        ),
        Gesture::Spock => {
            ("M19 44L6 31q-2-5 4-4l7 4-5-21q1-6 8-4l7 16 6-16q7-2 9 4l-5 22q-1 7-3 12z", "M16 6l5 17M37.5 6 33 23")
        }
    }
}

pub fn colour(gesture: Gesture) -> String {
    format!("gesture-{}", gesture.to_string().to_lowercase())
}

#[component]
pub fn GestureIcon(gesture: Gesture) -> impl IntoView {
    let (outline, lines) = drawing(gesture);
    view! {
        <svg class=format!("gesture {}", colour(gesture)) viewBox="0 0 48 48" aria-hidden="true">
            <path class="body" d=outline />
            <path d=lines />
        </svg>
    }
}

/// In hundredths of the ring's box, as in the stylesheet.
fn centre(gesture: Gesture) -> (f64, f64) {
    let turns = RING.iter().position(|&other| other == gesture).unwrap_or_default() as f64 / 5.0;
    (50.0 + 36.0 * (turns * TAU).sin(), 52.0 - 36.0 * (turns * TAU).cos())
}

/// An arrow from each gesture to those it beats, to lie under the five spots of a `.gesture-ring`.
#[component]
pub fn Arrows() -> impl IntoView {
    let arrow = |(winner, _, loser)| {
        let ((x, y), (to_x, to_y)) = (centre(winner), centre(loser));
        let (length, angle) = ((to_x - x).hypot(to_y - y), (to_y - y).atan2(to_x - x).to_degrees());
        let path = format!("M15.5 0H{:.0}m-2.5-2 2.5 2-2.5 2", length - 16.0);
        view! { <path class=colour(winner) d=path transform=format!("translate({x:.0} {y:.0}) rotate({angle:.0})") /> }
    };
    view! {
        <svg class="arrows" viewBox="0 0 100 96" aria-hidden="true">
            {RELATIONS.map(arrow)}
        </svg>
    }
}

/// A gesture and its name, at its place in the ring.
pub fn spot(gesture: Gesture) -> impl IntoView {
    view! {
        <div class=format!("spot {}", colour(gesture))>
            <GestureIcon gesture />
            {gesture_name(gesture)}
        </div>
    }
}
