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
    widgets::{Avatar, ConfirmButton, ago, figures, isolated},
    words::language,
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
        Act::CloseRoom { .. } => (t!("admin-close"), t!("admin-close-question"), t!("admin-close-consequence")),
        Act::RemoveName { .. } => {
            (t!("admin-remove-name"), t!("admin-remove-name-question"), t!("admin-remove-name-consequence"))
        }
        Act::RemovePhoto { .. } => {
            (t!("admin-remove-photo"), t!("admin-remove-photo-question"), t!("admin-remove-photo-consequence"))
        }
        Act::RemoveMessage { .. } => {
            (t!("admin-remove-message"), t!("admin-remove-message-question"), t!("admin-remove-message-consequence"))
        }
        Act::RemoveMap { .. } => {
            (t!("admin-remove-map"), t!("admin-remove-map-question"), t!("admin-remove-map-consequence"))
        }
        Act::Ban { .. } => (t!("admin-ban"), t!("admin-ban-question"), t!("admin-ban-consequence")),
        Act::Unban { .. } => (t!("admin-unban"), t!("admin-unban-question"), t!("admin-unban-consequence")),
        Act::Dismiss { .. } => (t!("admin-dismiss"), t!("admin-dismiss-question"), t!("admin-dismiss-consequence")),
    };
    view! {
        <ConfirmButton
            label
            question
            consequence
            yes=t!("admin-yes")
            on_confirm=move || desk.refresh(Some(act.clone()))
        />
    }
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
    list(t!("admin-reports"), t!("admin-no-reports"), keys, move |index| {
        let overview = desk.overview.read();
        let Report { id, at, reporters, accused, room, evidence, remedy } = overview.reports.get(index)?.clone();
        let shown = match &remedy {
            Act::RemovePhoto { .. } => {
                view! { <img src=evidence alt=t!("admin-reported-photo") class="h-24 w-24 rounded-lg" /> }.into_any()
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
            accused.as_ref().map(|one| t!("admin-report-by", name = isolated(&one.person.name))),
            room.map(|room| t!("admin-report-in", room = figures(room.to_string()))),
        ];
        let facts =
            facts.into_iter().flatten().chain([t!("admin-report-count", reports = reporters), ago(at, overview.now)]);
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
    list(t!("admin-rooms"), t!("admin-no-rooms"), keys, move |index| {
        let overview = desk.overview.read();
        let RoomSummary { id, game, progress, players, updated_at } = overview.rooms.get(index)?.clone();
        let status = match progress {
            Progress::Lobby => t!("admin-room-lobby"),
            Progress::Playing => t!("admin-room-playing"),
            Progress::Finished => t!("admin-room-finished"),
        };
        let about = view! {
            <a href=format!("{}/screen?stay=1", id.page()) target="_blank" class="font-bold underline">
                {format!("{} {}", games.title_of(&game), figures(id.to_string()))}
            </a>
            <p class="text-sm text-dim">
                {format!(
                    "{status} · {} · {}",
                    t!("admin-player-count", players = players),
                    ago(updated_at, overview.now),
                )}
            </p>
        };
        Some(case(desk, about, (id != RoomId::global()).then_some(Act::CloseRoom { room: id })))
    })
}

#[component]
pub(super) fn Players(desk: Desk, title: &'static str, pick: fn(&Overview) -> &Vec<PlayerSummary>) -> impl IntoView {
    let keys = Memo::new(move |_| pick(&desk.overview.read()).iter().map(|player| format!("{player:?}")).collect());
    list(title, t!("admin-no-players"), keys, move |index| {
        let PlayerSummary { user, person, has_account, banned } = pick(&desk.overview.read()).get(index)?.clone();
        let photo = person.avatar.as_ref().map(|_| Act::RemovePhoto { user: user.clone() });
        let about = view! {
            <p class="flex items-center gap-2">
                <Avatar person=person.clone() />
                <bdi class="font-bold">{person.name}</bdi>
                <span class="tag">{if has_account { t!("admin-account") } else { t!("admin-guest") }}</span>
            </p>
        };
        let ban = if banned { Act::Unban { user: user.clone() } } else { Act::Ban { user: user.clone() } };
        Some(case(desk, about, [Act::RemoveName { user }].into_iter().chain(photo).chain([ban])))
    })
}

#[component]
pub(super) fn Acts(desk: Desk) -> impl IntoView {
    let keys = Memo::new(move |_| desk.overview.read().acts.iter().map(|act| format!("{act:?}")).collect());
    list(t!("admin-acts"), t!("admin-no-acts"), keys, move |index| {
        let RecordedAct { at, act, name } = desk.overview.read().acts.get(index)?.clone();
        let who = name.map_or_else(|| t!("admin-former-player").to_owned(), |name| isolated(&name));
        let text = match act {
            Act::CloseRoom { room } => t!("admin-act-closed", room = figures(room.to_string())),
            Act::RemoveName { .. } => t!("admin-act-removed-name", who = who),
            Act::RemovePhoto { .. } => t!("admin-act-removed-photo", who = who),
            Act::RemoveMessage { room, number } => {
                t!("admin-act-removed-message", number = number, room = figures(room.to_string()))
            }
            Act::RemoveMap { id } => t!("admin-act-removed-map", map = id),
            Act::Ban { .. } => t!("admin-act-banned", who = who),
            Act::Unban { .. } => t!("admin-act-unbanned", who = who),
            Act::Dismiss { .. } => t!("admin-act-dismissed", who = who),
        };
        let time =
            String::from(js_sys::Date::new(&(at as f64).into()).to_locale_string(&language(), &js_sys::Object::new()));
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
