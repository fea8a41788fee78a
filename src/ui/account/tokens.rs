//! API tokens, each for an outside bot.

use leptos::{ev::SubmitEvent, prelude::*};
use parlor_actions::account::{add_bot_token, revoke_bot_token};
use parlor_protocol::account::BotListing;

use super::overview::{Section, Shown};
use crate::widgets::{AsyncTask, ConfirmButton, TextField};

#[component]
pub fn Tokens(shown: Shown) -> impl IntoView {
    let (task, name, fresh) = (AsyncTask::default(), RwSignal::new(String::new()), RwSignal::new(None));
    let add = move |submit: SubmitEvent| {
        submit.prevent_default();
        let call = add_bot_token(name.get_untracked());
        shown.change(task, async move { call.await.map(|token| fresh.try_set(Some(token))) });
    };
    let row = move |BotListing { id, name, .. }| {
        let revoke = move || {
            fresh.set(None);
            shown.change(task, revoke_bot_token(id.clone()));
        };
        view! {
            <li class="flex items-center gap-2">
                <bdi class="min-w-0 flex-1 font-semibold">{name}</bdi>
                <ConfirmButton
                    label="Revoke"
                    question="Revoke this token?"
                    consequence="The bot is cut off at once, and its games go on without it."
                    yes="Yes, revoke it"
                    on_confirm=revoke
                />
            </li>
        }
    };
    let reveal = |token: String| {
        view! {
            <p class="text-sm text-gold">
                "Copy it now: it is not shown again. Send it as “Authorization: Bearer …”."
            </p>
            <input class="field text-sm" aria-label="The new token" readonly value=token />
        }
    };
    view! {
        <Section title="Your bots" task>
            <p class="text-sm text-dim">
                "A program of yours can play, and enter tournaments, with a token. It is marked as a bot."
            </p>
            <ul class="flex flex-col gap-2">{move || shown.0.get().bots.into_iter().map(row).collect_view()}</ul>
            {move || fresh.get().map(reveal)}
            <form class="flex flex-col gap-2" on:submit=add>
                <TextField label="What the bot is called" placeholder="Clockwork" value=name />
                <button class="button">"Make a token"</button>
            </form>
        </Section>
    }
}
