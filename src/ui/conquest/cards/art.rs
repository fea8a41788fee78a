use leptos::prelude::*;
use parlor_games::conquest::{Commander, Face, Kind};

use crate::widgets::asset;

pub fn deck_class(deck: Commander) -> &'static str {
    match deck {
        Commander::Diplomat => "deck-diplomat",
        Commander::Land => "deck-land",
        Commander::Naval => "deck-naval",
        Commander::Space => "deck-space",
        Commander::Nuclear => "deck-nuclear",
    }
}

/// Strokes on a 24 by 24 square.
pub fn art(kind: Kind) -> &'static str {
    match kind {
        Kind::Muster => "m5 9 7-5.5L19 9M5 15l7-5.5 7 5.5M5 21l7-5.5 7 5.5",
        Kind::Reserves => "M12 3v7M8.5 6.5h7M6 14v7M2.5 17.5h7M18 14v7M14.5 17.5h7",
        Kind::Blackout => "M9 17.5v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4M3.5 3l17 17",
        Kind::Prestige => "m12 2.5 2.9 6.2 6.6.8-4.9 4.6 1.3 6.7L12 17.5l-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z",
        Kind::SleeperCell => {
            "M2.5 10q9.5 11 19 0M5.5 13 3.5 16M9.7 15.3 9 19M14.3 15.3 15 19M18.5 13l2 3M10 4h4l-4 5h4"
        }
        Kind::Reassignment => "M4 8h15M15 3.5 19.5 8 15 12.5M20 16H5M9 11.5 4.5 16 9 20.5",
        Kind::Levy => "M13.5 2 9 8.5h6L10.5 15M3 13.5V17a4 4 0 0 0 4 4h10a4 4 0 0 0 4-4v-3.5",
        Kind::Disarmament => "m3 21 4-4M4 14l6 6M5.5 15.5l5-5 .5 2.5 2.5.5-5 5M14 7l4-4h3v3l-4 4-.5-2.5z",
        Kind::Embassy => "M3 9.5 12 3l9 6.5zM6 12.5V18M12 12.5V18M18 12.5V18M3 21h18",
        Kind::Airlift => {
            "M12 2.5q1.7 1.5 1.7 6.5l7.8 5v2l-7.8-2.3v4.3l2.3 2v1.5l-4-1-4 1V20l2.3-2v-4.3L2.5 16v-2l7.8-5q0-5 1.7-6.5z"
        }
        Kind::Salvage => "M12 2v4M5 9.5l7-3.5 7 3.5M5 9.5h14V16H5zM12 12.7h.01M2 20.5q2.5-2 5 0t5 0 5 0 5 0",
        Kind::HeliumMine => "M3.5 20.5 16 8M8.5 3.5Q20 4 20.5 15.5 16 8 8.5 3.5zM15 21h.01M19.5 20h.01",
        Kind::DropPods => "M3 10.5a9 8 0 0 1 18 0zM3 10.5l7 7M21 10.5l-7 7M12 10.5v7M9.5 17.5h5V22h-5z",
        Kind::Decapitation => "M12 19.5a7.5 7.5 0 1 1 .01 0M12 1.5V8M12 16v6.5M1.5 12H8M16 12h6.5M12 12h.01",
        Kind::ClusterStrike => {
            "M12 2v7M9 3.7l6 3.6M9 7.3l6-3.6M6 14v7M3 15.7l6 3.6M3 19.3l6-3.6M18 14v7M15 15.7l6 3.6M15 19.3l6-3.6"
        }
        Kind::Missile => {
            "M21 21q-5-.5-7.5-3L6.5 11 11 6.5l7 7q2.5 2.5 3 7.5zM6.5 11 2.5 10.5 6 14.5h4M11 6.5l-.5-4 4 3.5v4M3 3l3 3"
        }
        Kind::Firestorm => {
            "M12 2q1 4.5 4.5 7.5A7 7 0 1 1 6 11q1 2 2.5 2.5Q8 6.5 12 2zM12 21.5q-4.5-3 0-7.5 4.5 4.5 0 7.5"
        }
        Kind::Doomsday => {
            "M6.5 11.5a3.3 3.3 0 0 1 .5-6.5 6 6 0 0 1 10 0 3.3 3.3 0 0 1 .5 6.5zM10 11.5q.5 7-2 10M14 11.5q-.5 7 \
             2 10M7 15.5h10M3.5 21.5h17"
        }
        Kind::Ambush => "M4 3.5 17.5 17M20 3.5 6.5 17M14.5 19.5l5.5-5.5M9.5 19.5 4 14M17.5 17l3.5 3.5M6.5 17 3 20.5",
        Kind::Minefield => {
            "M12 18a6 6 0 1 1 .01 0M12 2.5V6M12 18v3.5M2.5 12H6M18 12h3.5M5.3 5.3l2.4 2.4M16.3 16.3l2.4 2.4M5.3 \
             18.7l2.4-2.4M16.3 7.7l2.4-2.4M12 12h.01"
        }
        Kind::HiddenBase => "M2 8.5h5M17 8.5h5M4.5 21v-1a7.5 7.5 0 0 1 15 0v1zM12 21v-3.5M12 9.5v-7M9 5.5l3-3 3 3",
        Kind::Truce => "M5 22V3M5 4.5q3.5-2.5 7.5 0t7.5 0v9q-3.5 2.5-7.5 0t-7.5 0",
        Kind::Withdrawal => "M19 21V10a6 6 0 0 0-12 0v7M2.5 13 7 17.5l4.5-4.5",
    }
}

#[component]
pub fn Art(kind: Kind) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=art(kind) />
        </svg>
    }
}

/// A card's scene, before its deck's sky. Both are in `cards.svg`.
#[component]
pub fn Picture(face: Face) -> impl IntoView {
    let (file, scene) = (asset("cards.svg"), face.kind().to_string().to_lowercase().replace(' ', "-"));
    view! {
        <svg class="card-picture" viewBox="0 0 120 64" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
            <use_ href=format!("{file}#{}", face.deck()) />
            <use_ href=format!("{file}#{scene}") />
        </svg>
    }
}
