//! The few kinds of game that the lobby offers, each a handful of settings.

use leptos::prelude::*;
use parlor_games::conquest::{Fog, Rules, Settings, USUAL_SEATS, map::WORLD};
use serde_json::{Value, json};

use super::{
    Present,
    clocks::{DAY, clock_in_words},
    settings::change,
};
use crate::{room::Live, words::text};

const DUEL_MAP: &str = "isles";

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Duel,
    Standard,
    Teams,
    Long,
}

impl Format {
    const ALL: [(Format, &str, &str); 4] = [
        (Format::Standard, key!("lobby-format-standard"), key!("lobby-format-standard-pitch")),
        (Format::Teams, key!("lobby-format-teams"), key!("lobby-format-teams-pitch")),
        (Format::Duel, key!("lobby-format-duel"), key!("lobby-format-duel-pitch")),
        (Format::Long, key!("lobby-format-long"), key!("lobby-format-long-pitch")),
    ];

    fn of(settings: &Settings) -> Option<Format> {
        Some(match settings {
            Settings { rules: Rules::Classic, .. } => return None,
            Settings { teams: Some(_), .. } => Format::Teams,
            Settings { turn_seconds: Some(DAY..), .. } => Format::Long,
            _ if settings.map == DUEL_MAP => Format::Duel,
            _ => Format::Standard,
        })
    }

    /// Whatever the host has chosen that suits this format too stays as it is.
    fn changes(self, now: &Settings, players: u32) -> Vec<(&'static str, Value)> {
        let live_clock = now.turn_seconds.filter(|&seconds| seconds < DAY);
        let mut changes = vec![
            ("rules", json!(Rules::Standard)),
            ("teams", json!((self == Format::Teams).then(|| now.teams.unwrap_or(2)))),
            ("turnSeconds", json!(if self == Format::Long { Some(DAY) } else { live_clock })),
        ];
        if self == Format::Duel {
            changes.extend([("map", json!(DUEL_MAP)), ("seats", json!(players.max(USUAL_SEATS)))]);
        } else if now.map == DUEL_MAP {
            changes.push(("map", json!(WORLD)));
        }
        changes
    }
}

#[component]
pub fn Formats() -> impl IntoView {
    let (live, present) = (expect_context::<Live>(), expect_context::<Present>());
    let settings = Memo::new(move |_| present.read().game.table.settings.clone());
    let offer = move |(format, title, pitch): (Format, &'static str, &'static str)| {
        let choose = move |_| change(live, format.changes(&settings.read(), live.roster.read().members.len() as u32));
        view! {
            <button
                type="button"
                aria-pressed=move || (Format::of(&settings.read()) == Some(format)).to_string()
                on:click=choose
            >
                <b>{text(title)}</b>
                <small>{text(pitch)}</small>
            </button>
        }
    };
    view! {
        <Show when=move || live.roster.read().you_host()>
            <div class="formats" role="group" aria-label=t!("lobby-formats")>
                {Format::ALL.map(offer)}
            </div>
        </Show>
        <p class="text-sm text-dim" data-testid="terms">
            {move || terms(&settings.read())}
        </p>
        <p class="-mt-2 text-sm font-semibold text-gold">{move || rating(&settings.read())}</p>
    }
}

fn terms(settings: &Settings) -> String {
    let rules = match settings.rules {
        Rules::Standard => t!("lobby-terms-standard"),
        Rules::Classic => t!("lobby-terms-classic"),
    };
    let fog = match settings.fog {
        Fog::Off => None,
        Fog::Light => Some(t!("lobby-terms-light-fog")),
        Fog::Full => Some(t!("lobby-terms-full-fog")),
    };

    let teams = settings.teams.map(|count| t!("lobby-terms-teams", count = count));
    let clock = settings.turn_seconds.map(|seconds| clock_in_words(Some(seconds)));
    let terms = [Some(rules.to_owned()), teams, fog.map(str::to_owned), clock];
    Vec::from_iter(terms.into_iter().flatten()).join(" · ")
}

fn rating(settings: &Settings) -> String {
    match settings {
        Settings { seed: Some(seed), .. } => t!("lobby-unrated-seed", seed = seed.to_string()),
        Settings { hints: true, .. } => t!("lobby-unrated-hints").to_owned(),
        _ => t!("lobby-rated").to_owned(),
    }
}
