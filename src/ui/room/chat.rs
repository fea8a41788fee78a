use leptos::{ev::SubmitEvent, prelude::*};
use parlor_protocol::{ChatMessage, NewMessage};

use super::{Live, preference};
use crate::{
    widgets::{Glyph, Icon, Segments, Sheet, alert},
    words::{SLOTS, spliced},
};

/// How a game's page shows a message, where that can differ from its text.
#[derive(Clone, Copy)]
pub struct ChatWording(pub Callback<ChatMessage, String>);

/// A button with the count of unread messages, and the sheet that it opens. Alone with bots, there is neither.
#[component]
pub fn Chat() -> impl IntoView {
    let live = expect_context::<Live>();
    let (talk, open) = (live.talk, live.talk.open);
    let muted = preference(format!("{}.muted", live.room()), Vec::<String>::new());
    let read_to = preference(format!("{}.read", live.room()), 0);
    let heard = Memo::new(move |_| {
        Vec::from_iter(
            talk.messages.get().into_iter().filter(|message| !muted.read().iter().any(|entry| names(entry, message))),
        )
    });
    Effect::new(move || {
        if let Some(latest) = heard.read().last().filter(|_| open.get()) {
            read_to.set(latest.number);
        }
    });
    Effect::new(move || {
        let is_heard = |message: &ChatMessage| heard.read_untracked().contains(message);
        talk.latest
            .get()
            .filter(|message| message.ping.is_some() && is_heard(message))
            .inspect(|ping| talk.pointed.set(Some(ping.clone())));
    });
    let unread = move || {
        Some(heard.read().iter().filter(|message| message.number > read_to.get()).count()).filter(|&count| count > 0)
    };
    let badge = |count: usize| {
        view! {
            <b class="unread" aria-hidden="true">
                {count}
            </b>
            <span class="sr-only">{t!("chat-unread", count = count)}</span>
        }
    };
    let has_company = Memo::new(move |_| {
        let roster = live.roster.read();
        roster.you().is_some() && roster.members.iter().any(|member| member.bot.is_none() && !member.player.you)
    });
    let wording = use_context::<ChatWording>();
    let line = move |message: ChatMessage| {
        let ChatMessage { seat, name, text, team, .. } = message.clone();
        let text = wording.map_or(text, |ChatWording(word)| word.run(message.clone()));
        let own = seat.is_some() && seat == live.roster.read_untracked().you();
        let place = message.ping.is_some().then(|| {
            let show = move |_| {
                open.set(false);
                talk.pointed.set(Some(message.clone()));
            };
            view! {
                <button type="button" class="button quiet -my-1 px-0 text-gold" on:click=show>
                    {t!("chat-show")}
                </button>
            }
        });
        view! {
            <li class:own=own class:to-team=team>
                <span class="label">
                    <bdi>{name}</bdi>
                    {team.then(|| format!(" · {}", t!("chat-for-team")))}
                </span>
                <p dir="auto">{text}</p>
                {place}
            </li>
        }
    };
    let unsent = |NewMessage { text, .. }| {
        view! {
            <li class="own text-dim">
                <span class="label">{t!("chat-sending")}</span>
                <p dir="auto">{text}</p>
            </li>
        }
    };
    view! {
        <Show when=move || has_company.get()>
            <button type="button" class="icon-button relative" title=t!("chat-title") on:click=move |_| open.set(true)>
                <Icon glyph=Glyph::Speech />
                <span class="sr-only">{t!("chat-title")}</span>
                {move || unread().map(badge)}
            </button>
        </Show>
        <Sheet title=t!("chat-title") open>
            <ol class="chat" aria-label=t!("chat-list") tabindex="0">
                {move || talk.outbox.get().into_iter().rev().map(unsent).collect_view()}
                <For
                    each=move || heard.get().into_iter().rev()
                    key=|message| (message.number, message.name.clone())
                    children=line
                />
            </ol>
            <Composer />
            <MuteButtons muted />
        </Sheet>
    }
}

/// An entry among the muted is a sender. A browser may also still hold a name.
fn names(entry: &str, message: &ChatMessage) -> bool {
    entry == message.sender || entry == message.name
}

/// One for each other player who has spoken.
#[component]
fn MuteButtons(muted: RwSignal<Vec<String>>) -> impl IntoView {
    let live = expect_context::<Live>();
    let speakers = Memo::new(move |_| {
        let mut speakers = Vec::<ChatMessage>::new();
        for message in live.talk.messages.read().iter().filter(|message| message.seat != live.roster.read().you()) {
            if speakers.iter().all(|known| known.sender != message.sender) {
                speakers.push(message.clone());
            }
        }
        speakers
    });
    let button = move |speaker: ChatMessage| {
        let (name, speaker) = (speaker.name.clone(), StoredValue::new(speaker));
        let is_muted = move || muted.read().iter().any(|entry| names(entry, &speaker.read_value()));
        let toggle = move |_| match is_muted() {
            true => muted.write().retain(|entry| !names(entry, &speaker.read_value())),
            false => muted.write().push(speaker.get_value().sender),
        };
        let label = move || {
            let words = if is_muted() { t!("chat-unmute", name = SLOTS[0]) } else { t!("chat-mute", name = SLOTS[0]) };
            let name = name.clone();
            spliced(&words, [view! { <bdi>{name}</bdi> }.into_any()])
        };
        view! {
            <button type="button" class="button quiet" on:click=toggle>
                {label}
            </button>
        }
    };
    view! { <div class="-my-2 flex flex-wrap">{move || speakers.get().into_iter().map(button).collect_view()}</div> }
}

#[component]
fn Composer() -> impl IntoView {
    let live = expect_context::<Live>();
    let talk = live.talk;
    let send = move |submit: SubmitEvent| {
        submit.prevent_default();
        talk.send_draft(live.room());
    };
    view! {
        <Show when=move || talk.has_team.get()>
            <Segments
                label=t!("chat-who")
                choices=vec![(false, t!("chat-team")), (true, t!("chat-all"))]
                chosen=talk.to_everyone
                on_choose=move |chosen| talk.to_everyone.set(chosen)
            />
        </Show>
        <form class="flex gap-2" on:submit=send>
            <input
                class="field"
                aria-label=t!("chat-field")
                placeholder=move || if talk.speaks_to_team() { t!("chat-to-team") } else { t!("chat-to-all") }
                required
                autocomplete="off"
                dir="auto"
                prop:value=talk.draft
                on:input:target=move |input| talk.draft.set(input.target().value())
            />
            <button class="button primary px-4">{t!("chat-send")}</button>
        </form>
        {move || alert(talk.refusal.get())}
    }
}
