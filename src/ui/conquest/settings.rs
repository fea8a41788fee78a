//! The host's choices, in the lobby and in the menu.

use leptos::prelude::*;
use parlor_actions::room::update_settings;
use parlor_games::{
    conquest::{BotPace, Fog, MAX_NUKES, Rules, Settings, TurnOrder, USUAL_SEATS},
    room,
};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Present, clocks::clocks};
use crate::{
    room::Live,
    widgets::{Segments, Stepper},
    words::{SLOTS, spliced},
};

pub fn change(live: Live, changes: Vec<(&str, Value)>) {
    let changes = room::Settings::from_iter(changes.into_iter().map(|(name, value)| (name.to_owned(), value)));
    live.send_at_once(|id| update_settings(id, changes));
}

fn set(live: Live, name: &str, value: impl Serialize) {
    change(live, vec![(name, json!(value))]);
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
    view! {
        <details class="more">
            <summary>{t!("lobby-more")}</summary>
            <fieldset class="flex min-w-0 flex-col gap-3" disabled=move || !live.roster.read().you_host()>
                <Choice
                    label=t!("lobby-rules")
                    note=t!("lobby-rules-note")
                    name="rules"
                    read=|settings| settings.rules
                    choices=vec![
                        (Rules::Standard, t!("lobby-rules-standard")),
                        (Rules::Classic, t!("lobby-rules-classic")),
                    ]
                />
                <Choice
                    label=t!("lobby-teams")
                    name="teams"
                    read=|settings| settings.teams
                    choices=vec![(None, t!("lobby-teams-none")), (Some(2), "2"), (Some(3), "3"), (Some(4), "4")]
                />
                <Choice
                    label=t!("lobby-fog")
                    note=t!("lobby-fog-note")
                    name="fog"
                    read=|settings| settings.fog
                    choices=vec![
                        (Fog::Off, t!("lobby-fog-off")),
                        (Fog::Light, t!("lobby-fog-light")),
                        (Fog::Full, t!("lobby-fog-full")),
                    ]
                />
                <NukeCount count=nukes on_change=move |count: u32| set(live, "nukeCount", count) />
                <Choice
                    label=t!("lobby-bidder")
                    note=t!("lobby-bidder-note")
                    name="turnOrder"
                    read=|settings| settings.turn_order
                    choices=vec![
                        (TurnOrder::HighestFirst, t!("lobby-bidder-first")),
                        (TurnOrder::Choose, t!("lobby-bidder-picks")),
                    ]
                />
                <Choice
                    label=t!("lobby-clock")
                    note=t!("lobby-clock-note")
                    name="turnSeconds"
                    read=|settings| settings.turn_seconds
                    choices=clocks().into()
                />
                <PaceSetting />
                <Choice
                    label=t!("lobby-hints")
                    name="hints"
                    read=|settings| settings.hints
                    choices=vec![(false, t!("lobby-hints-off")), (true, t!("lobby-hints-on"))]
                />
            </fieldset>
        </details>
    }
}

#[component]
pub fn NukeCount(#[prop(into)] count: Signal<u32>, #[prop(into)] on_change: Callback<(u32,)>) -> impl IntoView {
    let present = expect_context::<Present>();
    let closed = move || present.read().game.table.map().nukes(count.get());
    let closed = view! { <b class="text-white">{closed}</b> }.into_any();
    view! {
        <div>
            <p class="label">{spliced(&t!("lobby-nukes-count", count = SLOTS[0]), [closed])}</p>
            <p class="mb-1 text-sm text-dim">{t!("lobby-nukes-note")}</p>
            <Stepper label=t!("lobby-nukes") value=count most=MAX_NUKES on_change />
        </div>
    }
}

#[component]
pub fn PaceSetting() -> impl IntoView {
    let choices = vec![
        (BotPace::Normal, t!("lobby-pace-normal")),
        (BotPace::Fast, t!("lobby-pace-fast")),
        (BotPace::Instant, t!("lobby-pace-instant")),
    ];
    view! { <Choice label=t!("lobby-pace") name="botPace" read=|settings| settings.bot_pace choices /> }
}

/// The lobby adds seats again as they fill, if this map has room for more.
pub fn set_map(live: Live, id: &str) {
    let seats = USUAL_SEATS.max(live.roster.read_untracked().members.len() as u32);
    change(live, vec![("map", json!(id)), ("seats", json!(seats))]);
}

pub fn set_seats(live: Live, seats: u32) {
    set(live, "seats", seats);
}

pub fn turn_hints_on(live: Live) {
    set(live, "hints", true);
}

pub fn set_pace(live: Live, pace: BotPace) {
    set(live, "botPace", pace);
}
