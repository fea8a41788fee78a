//! Sorting the lobby into teams.

use leptos::prelude::*;
use parlor_actions::conquest::make_move;
use parlor_games::{
    Level, Seat,
    conquest::{Move, Team},
};

use super::{
    Present,
    tokens::{Badge, team_letter},
};
use crate::room::{ActionButton, Live};

#[component]
pub fn Teams() -> impl IntoView {
    let (live, present) = (expect_context::<Live>(), expect_context::<Present>());
    let count = Memo::new(move |_| present.read().game.table.settings.teams.unwrap_or(0));
    let teams = Memo::new(move |_| present.read().game.table.teams.clone());
    let member = move |seat: Seat, team: Team| {
        let (roster, next) = (live.roster.read(), (team + 1) % count.get());
        let name = roster.name(seat).to_owned();
        view! {
            <button
                type="button"
                class="chip"
                aria-label=t!("lobby-move-to-team", player = name.as_str(), team = team_letter(next))
                disabled=!(roster.you_host() || roster.you() == Some(seat))
                on:click=move |_| live.send(|room| make_move(room, Move::SetTeam { seat, team: next }))
            >
                <Badge seat />
                <bdi class="truncate">{name.clone()}</bdi>
            </button>
        }
    };
    let column = move |team: Team| {
        let teams = teams.get();
        let members = Seat::all(teams.len()).filter(|&seat| teams[seat] == team);
        let title = t!("lobby-team", team = team_letter(team));
        view! {
            <div role="group" aria-label=title.clone()>
                <h2 class="label">{title.clone()}</h2>
                {members.map(|seat| member(seat, team)).collect_view()}
            </div>
        }
    };
    let advice = move || match (live.roster.read().you_host(), live.roster.read().you()) {
        (true, _) => t!("lobby-teams-host"),
        (_, Some(_)) => t!("lobby-teams-guest"),
        _ => "",
    };
    view! {
        <Show when=move || count.get() != 0>
            <div class="teams">{move || (0..count.get()).map(column).collect_view()}</div>
            <p class="text-sm text-dim empty:hidden">{advice}</p>
        </Show>
    }
}

#[component]
pub fn HumansAgainstBots(level: RwSignal<Level>) -> impl IntoView {
    let live = expect_context::<Live>();
    let sort = move || live.send(|room| make_move(room, Move::HumansAgainstBots { level: level.get_untracked() }));
    view! {
        <Show when=move || live.roster.read().you_host()>
            <ActionButton on_press=sort>{t!("lobby-against-bots")}</ActionButton>
        </Show>
    }
}
