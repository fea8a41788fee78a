//! The host's choices, in the lobby and in the menu.

use leptos::prelude::*;
use parlor_actions::room::update_settings;
use parlor_games::{
    conquest::{BotPace, MAX_NUKES, Settings, TurnOrder},
    room,
};
use serde::Serialize;
use serde_json::json;

use super::Present;
use crate::{
    room::Live,
    widgets::{Segments, Stepper},
};

const DAY: u32 = 24 * 60 * 60;

fn set(live: Live, name: &str, value: impl Serialize) {
    live.send_at_once(|id| update_settings(id, room::Settings::from_iter([(name.to_owned(), json!(value))])));
}

#[component]
fn Choice<T: Copy + PartialEq + Serialize + Send + Sync + 'static>(
    label: &'static str,
    #[prop(optional)] note: Option<&'static str>,
    /// As the API spells it.
    name: &'static str,
    read: fn(&Settings) -> T,
    choices: Vec<(T, &'static str)>,
) -> impl IntoView {
    let (live, present) = (expect_context::<Live>(), expect_context::<Present>());
    let chosen = Signal::derive(move || read(&present.read().game.table.settings));
    view! {
        <div class="flex flex-col gap-1">
            <p class="label">{label}</p>
            {note.map(|note| view! { <p class="-mt-1 text-sm text-dim">{note}</p> })}
            <Segments label choices chosen on_choose=move |value| set(live, name, value) />
        </div>
    }
}

#[component]
pub fn GameSettings() -> impl IntoView {
    let (live, present) = (expect_context::<Live>(), expect_context::<Present>());
    let nukes = Memo::new(move |_| present.read().game.table.settings.nuke_count);
    let rating = move || match present.read().game.table.settings {
        Settings { seed: Some(seed), .. } => {
            format!("Unrated: a practice game, whose chance all follows from the seed {seed}.")
        }
        Settings { hints: true, .. } => "Unrated, because hints are on.".to_owned(),
        _ => "Rated, for players with an account, unless it is rewound.".to_owned(),
    };
    view! {
        <fieldset class="card flex min-w-0 flex-col gap-3" disabled=move || !live.roster.read().you_host()>
            <p class="text-sm font-semibold text-gold">{rating}</p>
            <NukeCount count=nukes on_change=move |count: u32| set(live, "nukeCount", count) />
            <Choice
                label="The highest bidder"
                note="Recommended: picks a place. Going last can be best, so a bid is worth more."
                name="turnOrder"
                read=|settings| settings.turn_order
                choices=vec![(TurnOrder::HighestFirst, "Goes first"), (TurnOrder::Choose, "Picks a place")]
            />
            <Choice
                label="Time for a turn"
                note="When it runs out, a bot finishes the turn."
                name="turnSeconds"
                read=|settings| settings.turn_seconds
                choices=vec![
                    (None, "Any"),
                    (Some(120), "2 min"),
                    (Some(300), "5 min"),
                    (Some(DAY), "1 day"),
                    (Some(3 * DAY), "3 days"),
                ]
            />
            <PaceSetting />
            <Choice
                label="Hints"
                name="hints"
                read=|settings| settings.hints
                choices=vec![(false, "No hints"), (true, "Hints")]
            />
        </fieldset>
    }
}

#[component]
pub fn NukeCount(#[prop(into)] count: Signal<u32>, #[prop(into)] on_change: Callback<(u32,)>) -> impl IntoView {
    let present = expect_context::<Present>();
    let closed = move || present.read().game.table.map().nukes(count.get());
    view! {
        <div>
            <p class="label">"Nuked territories: " <b class="text-white">{closed}</b></p>
            <p class="mb-1 text-sm text-dim">"Nobody can enter them, so every game is different."</p>
            <Stepper label="Nuked territories" value=count most=MAX_NUKES on_change />
        </div>
    }
}

#[component]
pub fn PaceSetting() -> impl IntoView {
    let choices = vec![(BotPace::Normal, "Normal"), (BotPace::Fast, "Fast"), (BotPace::Instant, "Instant")];
    view! { <Choice label="Bots’ pace" name="botPace" read=|settings| settings.bot_pace choices /> }
}

pub fn set_map(live: Live, id: &str) {
    set(live, "map", id);
}

pub fn turn_hints_on(live: Live) {
    set(live, "hints", true);
}

pub fn set_pace(live: Live, pace: BotPace) {
    set(live, "botPace", pace);
}
