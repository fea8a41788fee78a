use leptos::prelude::*;
use parlor_actions::account::end_session;
use parlor_protocol::account::SessionListing;

use super::overview::{Section, Shown};
use crate::widgets::{AsyncTask, ago};

#[component]
pub fn Sessions(shown: Shown) -> impl IntoView {
    let task = AsyncTask::default();
    let row = move |SessionListing { id, device, used_at, current }| {
        let end = move |_| shown.change(task, end_session(Some(id.clone())));
        let when = if current {
            t!("account-this-device").to_owned()
        } else {
            t!("account-used", ago = ago(used_at, shown.0.read().now))
        };
        view! {
            <li class="flex items-center gap-2">
                <div class="min-w-0 flex-1">
                    <p class="font-semibold">{worded(&device)}</p>
                    <p class="text-sm text-dim">{when}</p>
                </div>
                {(!current)
                    .then(|| {
                        view! {
                            <button type="button" class="button" on:click=end>
                                {t!("account-end-session")}
                            </button>
                        }
                    })}
            </li>
        }
    };
    let several_others = move || shown.0.read().sessions.len() > 2;
    view! {
        <Section title=t!("account-sessions") task>
            <ul class="flex flex-col gap-2">{move || shown.0.get().sessions.into_iter().map(row).collect_view()}</ul>
            <Show when=several_others>
                <button type="button" class="button" on:click=move |_| shown.change(task, end_session(None))>
                    {t!("account-end-sessions")}
                </button>
            </Show>
        </Section>
    }
}

/// A session has it as the API gives it: "Firefox on Linux".
fn worded(device: &str) -> String {
    match device.split_once(" on ") {
        Some((browser, system)) => t!("account-device", browser = browser, system = system),
        None => t!("account-unknown-device").to_owned(),
    }
}
