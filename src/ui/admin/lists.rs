//! Reports, rooms, players, and what has been done about them.

use leptos::prelude::*;
use parlor_games::Progress;
use parlor_protocol::{
    RoomId,
    maps::map_page,
    operator::{Act, Overview, PlayerSummary, RecordedAct, Report, RoomSummary},
};

use super::Desk;
use crate::{
    game_page::Games,
    widgets::{Avatar, ConfirmButton, ago, counted, isolated},
};

/// Only rows that have changed are drawn again, so that a question stays open.
fn list(
    title: &'static str,
    nothing: &'static str,
    keys: Memo<Vec<String>>,
    row: impl Fn(usize) -> Option<AnyView> + Copy + Send + Sync + 'static,
) -> AnyView {
    view! {
        <section class="card flex flex-col gap-1" aria-label=title>
            <h2 class="label">{title}</h2>
            <Show when=move || keys.read().is_empty()>
                <p class="text-dim">{nothing}</p>
            </Show>
            <ul class="cases">
                <For
                    each=move || keys.get().into_iter().enumerate()
                    key=|(_, key)| key.clone()
                    children=move |(index, _)| untrack(|| row(index))
                />
            </ul>
        </section>
    }
    .into_any()
}

fn button(desk: Desk, act: Act) -> AnyView {
    let (label, question, consequence) = match act {
        Act::CloseRoom { .. } => ("Close", "Close this room?", "Its game and chat are deleted, and its pages close."),
        Act::RemoveName { .. } => {
            ("Remove name", "Remove this name?", "They become “Player” and a number, everywhere.")
        }
        Act::RemovePhoto { .. } => ("Remove photo", "Remove this photo?", "It is deleted."),
        Act::RemoveMessage { .. } => ("Remove message", "Remove this message?", "It is deleted from the room’s chat."),
        Act::RemoveMap { .. } => {
            ("Remove map", "Remove this map?", "Every version is deleted. Games on it lose their outlines.")
        }
        Act::Ban { .. } => (
            "Ban",
            "Ban this player?",
            "They are signed out and leave their games. Their network can make no new player for 7 days.",
        ),
        Act::Unban { .. } => {
            ("Unban", "Lift this ban?", "An account can sign in again, and their network can make new players.")
        }
        Act::Dismiss { .. } => ("Dismiss", "Dismiss this report?", "Nothing is removed."),
    };
    view! { <ConfirmButton label question consequence yes="Yes" on_confirm=move || desk.refresh(Some(act.clone())) /> }
        .into_any()
}

fn case(desk: Desk, about: impl IntoView + 'static, acts: impl IntoIterator<Item = Act>) -> AnyView {
    let buttons = acts.into_iter().map(|act| button(desk, act)).collect_view();
    view! {
        <li>
            <div>{about}</div>
            {buttons}
        </li>
    }
    .into_any()
}

#[component]
pub(super) fn Reports(desk: Desk) -> impl IntoView {
    let key = |report: &Report| {
        format!("{} {} {:?}", report.id, report.reporters, report.accused.as_ref().map(|one| one.banned))
    };
    let keys = Memo::new(move |_| desk.overview.read().reports.iter().map(key).collect());
    list("Reports", "None is open.", keys, move |index| {
        let overview = desk.overview.read();
        let Report { id, at, reporters, accused, room, evidence, remedy } = overview.reports.get(index)?.clone();
        let shown = match &remedy {
            Act::RemovePhoto { .. } => {
                view! { <img src=evidence alt="The reported photo" class="h-24 w-24 rounded-lg" /> }.into_any()
            }
            Act::RemoveMap { id } => view! {
                <a href=map_page(id) target="_blank" class="underline">
                    <bdi>{evidence}</bdi>
                </a>
            }
            .into_any(),
            _ => view! {
                <q class="block overflow-hidden font-bold" dir="auto">
                    {evidence}
                </q>
            }
            .into_any(),
        };
        let facts = [
            accused.as_ref().map(|one| format!("By {}", isolated(&one.person.name))),
            room.map(|room| format!("in {room}")),
        ];
        let facts = facts.into_iter().flatten().chain([counted(reporters, "report"), ago(at, overview.now)]);
        let about = view! {
            {shown}
            <p class="text-sm text-dim">{Vec::from_iter(facts).join(" · ")}</p>
        };
        let ban = accused.filter(|one| !one.banned).map(|one| Act::Ban { user: one.user });
        Some(case(desk, about, [remedy].into_iter().chain(ban).chain([Act::Dismiss { report: id }])))
    })
}

#[component]
pub(super) fn Rooms(desk: Desk) -> impl IntoView {
    let (games, key) =
        (Games::hosted(), |room: &RoomSummary| format!("{} {} {:?}", room.id, room.players, room.progress));
    let keys = Memo::new(move |_| desk.overview.read().rooms.iter().map(key).collect());
    list("Rooms", "None has that code.", keys, move |index| {
        let overview = desk.overview.read();
        let RoomSummary { id, game, progress, players, updated_at } = overview.rooms.get(index)?.clone();
        let status = match progress {
            Progress::Lobby => "Lobby",
            Progress::Playing => "Playing",
            Progress::Finished => "Finished",
        };
        let about = view! {
            <a href=format!("{}/screen?stay=1", id.page()) target="_blank" class="font-bold underline">
                {format!("{} {id}", games.title_of(&game))}
            </a>
            <p class="text-sm text-dim">
                {format!("{status} · {} · {}", counted(players, "player"), ago(updated_at, overview.now))}
            </p>
        };
        Some(case(desk, about, (id != RoomId::global()).then_some(Act::CloseRoom { room: id })))
    })
}

#[component]
pub(super) fn Players(desk: Desk, title: &'static str, pick: fn(&Overview) -> &Vec<PlayerSummary>) -> impl IntoView {
    let keys = Memo::new(move |_| pick(&desk.overview.read()).iter().map(|player| format!("{player:?}")).collect());
    list(title, "Nobody.", keys, move |index| {
        let PlayerSummary { user, person, has_account, banned } = pick(&desk.overview.read()).get(index)?.clone();
        let photo = person.avatar.as_ref().map(|_| Act::RemovePhoto { user: user.clone() });
        let about = view! {
            <p class="flex items-center gap-2">
                <Avatar person=person.clone() />
                <bdi class="font-bold">{person.name}</bdi>
                <span class="tag">{if has_account { "account" } else { "guest" }}</span>
            </p>
        };
        let ban = if banned { Act::Unban { user: user.clone() } } else { Act::Ban { user: user.clone() } };
        Some(case(desk, about, [Act::RemoveName { user }].into_iter().chain(photo).chain([ban])))
    })
}

#[component]
pub(super) fn Acts(desk: Desk) -> impl IntoView {
    let keys = Memo::new(move |_| desk.overview.read().acts.iter().map(|act| format!("{act:?}")).collect());
    list("What has been done", "Nothing yet.", keys, move |index| {
        let RecordedAct { at, act, name } = desk.overview.read().acts.get(index)?.clone();
        let who = name.map_or_else(|| "a former player".to_owned(), |name| isolated(&name));
        let text = match act {
            Act::CloseRoom { room } => format!("Closed the room {room}"),
            Act::RemoveName { .. } => format!("Removed the name of {who}"),
            Act::RemovePhoto { .. } => format!("Removed the photo of {who}"),
            Act::RemoveMessage { room, number } => format!("Removed message {number} in {room}"),
            Act::RemoveMap { id } => format!("Removed the map {id}"),
            Act::Ban { .. } => format!("Banned {who}"),
            Act::Unban { .. } => format!("Lifted the ban on {who}"),
            Act::Dismiss { .. } => format!("Dismissed a report on {who}"),
        };
        let time =
            String::from(js_sys::Date::new(&(at as f64).into()).to_locale_string("default", &js_sys::Object::new()));
        Some(case(
            desk,
            view! {
                {text}
                <p class="text-sm text-dim">{time}</p>
            },
            None,
        ))
    })
}
