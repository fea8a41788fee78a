//! How owners and commanders look. Owners differ by shape as well as by colour.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{Commander, Owner, Team},
};

use crate::widgets::Glyph;

pub fn owner_class(owner: Option<Owner>) -> &'static str {
    const SEATS: [&str; 8] = ["owner-0", "owner-1", "owner-2", "owner-3", "owner-4", "owner-5", "owner-6", "owner-7"];
    match owner {
        Some(Owner::Player(seat)) => SEATS[seat.index() % SEATS.len()],
        Some(Owner::Neutral) => "owner-neutral",
        None => "owner-none",
    }
}

/// About 44 across, round the origin.
pub fn shape(owner: Owner) -> &'static str {
    const CIRCLE: &str = "M0-21a21 21 0 1 0 .01 0z";
    const SQUARE: &str = "M-19-19h38v38h-38z";
    const DIAMOND: &str = "M0-26 26 0 0 26-26 0z";
    const TRIANGLE: &str = "M0-29 28 16H-28z";
    const SHIELD: &str = "M-20-20 0-15 20-20V8L0 25-20 8z";
    const FLAT_HEXAGON: &str = "M-23 0-13-15h26L23 0 13 15h-26z";
    const CROSS: &str = "M-12-24h24v12h12v24H12v12h-24V12h-12v-24h12z";
    const FUNNEL: &str = "M-28-17h56L0 29z";
    const STAR: &str = "M0-28 9-15 24-14 18 0 24 14 9 15 0 28-9 15-24 14-18 0-24-14-9-15z";
    const SEATS: [&str; 8] = [CIRCLE, SQUARE, DIAMOND, TRIANGLE, SHIELD, CROSS, FUNNEL, STAR];
    match owner {
        Owner::Player(seat) => SEATS[seat.index() % SEATS.len()],
        Owner::Neutral => FLAT_HEXAGON,
    }
}

pub fn team_letter(team: Team) -> &'static str {
    ["A", "B", "C", "D"][team as usize % 4]
}

pub fn commander_glyph(commander: Commander) -> Glyph {
    match commander {
        Commander::Diplomat => Glyph::Speech,
        Commander::Land => Glyph::Mountain,
        Commander::Naval => Glyph::Anchor,
        Commander::Space => Glyph::Rocket,
        Commander::Nuclear => Glyph::Atom,
    }
}

pub fn commander_title(commander: Commander) -> &'static str {
    match commander {
        Commander::Diplomat => t!("term-diplomat-title"),
        Commander::Land => t!("term-land-title"),
        Commander::Naval => t!("term-naval-title"),
        Commander::Space => t!("term-space-title"),
        Commander::Nuclear => t!("term-nuclear-title"),
    }
}

/// A player's token, to stand beside their name.
#[component]
pub fn Badge(seat: Seat) -> impl IntoView {
    view! { <OwnerBadge owner=Owner::Player(seat) /> }
}

#[component]
pub fn OwnerBadge(owner: Owner) -> impl IntoView {
    view! {
        <svg class=format!("badge {}", owner_class(Some(owner))) viewBox="-30 -31 60 60" aria-hidden="true">
            <path d=shape(owner) />
        </svg>
    }
}
