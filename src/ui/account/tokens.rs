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
                    label=t!("account-revoke")
                    question=t!("account-revoke-question")
                    consequence=t!("account-revoke-consequence")
                    yes=t!("account-revoke-yes")
                    on_confirm=revoke
                />
            </li>
        }
    };
    let reveal = |token: String| {
        view! {
            <p class="text-sm text-gold">{t!("account-copy-token")}</p>
            <input class="field text-sm" aria-label=t!("account-new-token") dir="ltr" readonly value=token />
        }
    };
    view! {
        <Section title=t!("account-bots") task>
            <p class="text-sm text-dim">{t!("account-bots-about")}</p>
            <ul class="flex flex-col gap-2">{move || shown.0.get().bots.into_iter().map(row).collect_view()}</ul>
            {move || fresh.get().map(reveal)}
            <form class="flex flex-col gap-2" on:submit=add>
                <TextField label=t!("account-bot-name") placeholder=t!("account-bot-example") value=name />
                <button class="button">{t!("account-make-token")}</button>
            </form>
        </Section>
    }
}
