//! Who is here, and what they say.

use leptos::{ev::SubmitEvent, html::Input, prelude::*, task::spawn_local};
use parlor_actions::room::{chat, say};
use parlor_games::Seat;
use parlor_protocol::{ChatMessage, RoomId};

use super::{Live, preference};
use crate::widgets::{AsyncTask, Glyph, Icon, Sheet};

#[derive(Clone, Copy, Default)]
pub struct Talk {
    pub present: RwSignal<Vec<Seat>>,
    messages: RwSignal<Vec<ChatMessage>>,
}

impl Talk {
    pub(super) fn hear(self, message: ChatMessage) {
        self.messages.try_update(|messages| {
            if let Err(place) = messages.binary_search_by_key(&message.number, |known| known.number) {
                messages.insert(place, message);
            }
        });
    }

    /// For what was said while the socket was down.
    pub(super) fn catch_up(self, room: RoomId) {
        spawn_local(async move {
            let Ok(kept) = chat(room).await else { return };
            let latest = kept.last().map_or(0, |message| message.number);
            self.messages.try_update(|messages| {
                let known = messages.partition_point(|message| message.number <= latest);
                messages.splice(..known, kept);
            });
        });
    }
}

/// Whether a human's page is open.
#[component]
pub fn PresenceDot(seat: Seat) -> impl IntoView {
    let live = expect_context::<Live>();
    let here = Memo::new(move |_| live.talk.present.read().contains(&seat));
    let label = move || if here.get() { "here" } else { "not here" };
    let is_human = move || live.roster.read().members.get(seat.index()).is_some_and(|member| member.bot.is_none());
    view! {
        <Show when=is_human>
            <span class="dot" class:here=here role="img" title=label aria-label=label />
        </Show>
    }
}

/// A button with the count of unread messages, and the sheet that it opens. Alone with bots, there is neither.
#[component]
pub fn Chat() -> impl IntoView {
    let live = expect_context::<Live>();
    let open = RwSignal::new(false);
    let muted = preference(format!("{}.muted", live.room()), Vec::<String>::new());
    let read_to = preference(format!("{}.read", live.room()), 0);
    let heard = Memo::new(move |_| {
        Vec::from_iter(live.talk.messages.get().into_iter().filter(|message| !muted.read().contains(&message.name)))
    });
    Effect::new(move || {
        if let Some(latest) = heard.read().last().filter(|_| open.get()) {
            read_to.set(latest.number);
        }
    });
    let unread = move || {
        Some(heard.read().iter().filter(|message| message.number > read_to.get()).count()).filter(|&count| count > 0)
    };
    let others = Memo::new(move |_| {
        let roster = live.roster.read();
        let humans =
            roster.members.iter().filter(|member| member.bot.is_none() && !member.player.you && roster.you().is_some());
        Vec::from_iter(humans.map(|member| member.player.name.clone()))
    });
    let line = move |ChatMessage { seat, name, text, .. }| {
        let own = seat.is_some() && seat == live.roster.read_untracked().you();
        view! {
            <li class:own=own>
                <bdi class="label">{name}</bdi>
                <p dir="auto">{text}</p>
            </li>
        }
    };
    let mute = move |name: String| {
        let name = StoredValue::new(name);
        let is_muted = move || muted.read().contains(&name.read_value());
        let toggle = move |_| {
            muted.update(|muted| match muted.iter().position(|other| *other == *name.read_value()) {
                Some(place) => _ = muted.remove(place),
                None => muted.push(name.get_value()),
            });
        };
        view! {
            <button type="button" class="button quiet" on:click=toggle>
                {move || if is_muted() { "Unmute " } else { "Mute " }}
                <bdi>{name.get_value()}</bdi>
            </button>
        }
    };
    view! {
        <Show when=move || !others.read().is_empty()>
            <button type="button" class="icon-button relative" title="Chat" on:click=move |_| open.set(true)>
                <Icon glyph=Glyph::Speech />
                <span class="sr-only">"Chat"</span>
                {move || {
                    unread().map(|count| view! { <b class="unread">{count}<span class="sr-only">" unread"</span></b> })
                }}
            </button>
        </Show>
        <Sheet title="Chat" open>
            <ol class="chat" aria-label="Messages" tabindex="0">
                <For
                    each=move || heard.get().into_iter().rev()
                    key=|message| (message.number, message.name.clone())
                    children=line
                />
            </ol>
            <Composer />
            <div class="-my-2 flex flex-wrap">{move || others.get().into_iter().map(mute).collect_view()}</div>
        </Sheet>
    }
}

#[component]
fn Composer() -> impl IntoView {
    let live = expect_context::<Live>();
    let (task, field) = (AsyncTask::default(), NodeRef::<Input>::new());
    // The text stays until it has been sent, so a refusal loses nothing.
    let send = move |submit: SubmitEvent| {
        submit.prevent_default();
        let Some(field) = field.get_untracked() else { return };
        task.run(say(live.room(), field.value()), move |message| {
            field.set_value("");
            live.talk.hear(message);
        });
    };
    view! {
        <form class="flex gap-2" on:submit=send>
            <input
                node_ref=field
                class="field"
                aria-label="Message"
                placeholder="Only the players see this"
                required
                autocomplete="off"
                dir="auto"
            />
            <button class="button primary px-4">"Send"</button>
        </form>
        {task.alert()}
    }
}
