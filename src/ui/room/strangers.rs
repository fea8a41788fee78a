//! Opening a room to more people, and dealing with one who is a nuisance.

use leptos::prelude::*;
use parlor_actions::{
    people::{acquaintances, block_in_room, invite, report},
    room::update_settings,
};
use parlor_games::room::{Person, Settings};
use parlor_protocol::{
    ChatMessage,
    people::{Acquaintance, Complaint},
};

use super::Live;
use crate::widgets::{AsyncTask, Avatar, OnceButton, Segments, Sheet};

const MESSAGES_OFFERED: usize = 5;

#[component]
pub fn PublicSetting(#[prop(into)] public: Signal<bool>) -> impl IntoView {
    let live = expect_context::<Live>();
    let choose = move |public: bool| {
        live.send_at_once(|room| update_settings(room, Settings::from_iter([("public".to_owned(), public.into())])))
    };
    view! {
        <Segments
            label=t!("guests-who")
            choices=vec![(false, t!("guests-code")), (true, t!("guests-any"))]
            chosen=public
            on_choose=choose
        />
    }
}

#[component]
pub fn InviteOpponents() -> impl IntoView {
    let live = expect_context::<Live>();
    let (open, known, task) = (RwSignal::new(false), RwSignal::new(None), AsyncTask::default());
    let show = move |_| {
        open.set(true);
        task.run(acquaintances(), move |all| {
            known.set(Some(Vec::from_iter(all.into_iter().filter(|one| !one.blocked))))
        });
    };
    let row = move |Acquaintance { handle, person, .. }| {
        view! {
            <li class="seat">
                <Avatar person=person.clone() />
                <bdi class="min-w-0 flex-1 font-semibold">{person.name}</bdi>
                <OnceButton
                    label=t!("guests-invite")
                    done=t!("guests-invited")
                    task
                    call=move || invite(handle.clone(), live.room())
                />
            </li>
        }
    };
    let list = move |known: Vec<_>| match known.is_empty() {
        true => view! { <p>{t!("guests-none")}</p> }.into_any(),
        false => view! { <ul class="flex flex-col gap-1">{known.into_iter().map(row).collect_view()}</ul> }.into_any(),
    };
    view! {
        <button type="button" class="button" aria-haspopup="dialog" on:click=show>
            {t!("guests-past")}
        </button>
        <Sheet title=t!("guests-past") open>
            {move || known.get().map(list)}
            {task.alert()}
        </Sheet>
    }
}

#[component]
pub fn ReportButton() -> impl IntoView {
    let (live, open, chosen) = (expect_context::<Live>(), RwSignal::new(false), RwSignal::new(None::<String>));
    let others = Memo::new(move |_| {
        let roster = live.roster.read();
        let people = roster.members.iter().filter(|member| member.bot.is_none()).map(|member| &member.player);
        let watchers = roster.evening.watchers().map(|(_, watcher)| &watcher.player);
        Vec::from_iter(people.chain(watchers).filter(|person| !person.you && roster.you().is_some()).cloned())
    });
    let person =
        Memo::new(move |_| others.read().iter().find(|person| chosen.read().as_ref() == Some(&person.name)).cloned());
    let option = move |Person { name, .. }| {
        let selected = chosen.get_untracked().as_ref() == Some(&name);
        view! {
            <option value=name.clone() selected=selected>
                {name.clone()}
            </option>
        }
    };
    let show = move |_| {
        chosen.set(others.read().first().map(|person| person.name.clone()));
        open.set(true);
    };
    view! {
        <Show when=move || !others.read().is_empty()>
            <button type="button" class="button quiet" aria-haspopup="dialog" on:click=show>
                {t!("flag-button")}
            </button>
        </Show>
        <Sheet title=t!("flag-title") open>
            <select
                class="field"
                aria-label=t!("flag-who")
                on:change:target=move |change| chosen.set(Some(change.target().value()))
            >
                {others.get_untracked().into_iter().map(option).collect_view()}
            </select>
            {move || person.get().map(|person| remedies(live, person))}
        </Sheet>
    }
}

fn remedies(live: Live, Person { name, avatar, .. }: Person) -> AnyView {
    let (task, name) = (AsyncTask::default(), StoredValue::new(name));
    let mut said = live.talk.messages.get_untracked();
    said.retain(|message| message.name == *name.read_value());
    let message = move |ChatMessage { number, text, .. }| {
        let call = move || report(Complaint::Message { room: live.room(), number });
        view! {
            <li class="seat">
                <q class="min-w-0 flex-1 overflow-hidden" dir="auto">
                    {text}
                </q>
                <OnceButton label=t!("flag-chat") done=t!("flag-chat-done") task call />
            </li>
        }
    };
    let report_name = move || report(Complaint::Name { room: live.room(), name: name.get_value() });
    let report_photo = move || report(Complaint::Photo { room: live.room(), name: name.get_value() });
    view! {
        <p class="text-sm text-dim">{t!("flag-note")}</p>
        <div class="flex flex-col gap-2">
            <OnceButton
                label=t!("flag-block")
                done=t!("flag-blocked")
                task
                call=move || block_in_room(live.room(), name.get_value())
            />
            <OnceButton label=t!("flag-name") done=t!("flag-name-done") task call=report_name />
            {avatar
                .map(|_| {
                    view! { <OnceButton label=t!("flag-photo") done=t!("flag-photo-done") task call=report_photo /> }
                })}
            <ul class="flex flex-col gap-1">
                {said.into_iter().rev().take(MESSAGES_OFFERED).map(message).collect_view()}
            </ul>
            {task.alert()}
        </div>
    }
    .into_any()
}
