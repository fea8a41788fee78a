//! An account's name and picture.

use gloo_net::http::Request;
use leptos::prelude::*;
use parlor_actions::account::rename;
use parlor_games::room::Person;
use parlor_protocol::{
    Problem,
    account::{AVATAR_PATH, LARGEST_AVATAR},
};

use web_sys::File;

use super::overview::{Section, Shown};
use crate::widgets::{AsyncTask, Avatar, call_api};

#[component]
pub fn Profile(shown: Shown) -> impl IntoView {
    let task = AsyncTask::default();
    let person = Memo::new(move |_| {
        shown.0.with(|account| Person { name: account.name.clone(), avatar: account.avatar.clone(), you: true })
    });
    view! {
        <Section title=t!("account-profile") task>
            <div class="flex items-center gap-2">
                <span class="me-1 flex text-4xl">{move || view! { <Avatar person=person.get() /> }}</span>
                <label class="button upload flex-1">
                    {move || if task.busy.get() { t!("account-saving") } else { t!("account-choose-photo") }}
                    <input
                        type="file"
                        accept="image/jpeg,image/png,image/webp"
                        class="sr-only"
                        on:change:target=move |change| {
                            if let Some(photo) = change.target().files().and_then(|files| files.get(0)) {
                                shown.change(task, send_avatar(Some(photo)));
                            }
                            change.target().set_value("");
                        }
                    />
                </label>
                <Show when=move || person.read().avatar.is_some()>
                    <button type="button" class="button quiet" on:click=move |_| shown.change(task, send_avatar(None))>
                        {t!("account-remove-photo")}
                    </button>
                </Show>
            </div>
            <input
                class="field"
                aria-label=t!("account-name")
                value=person.get_untracked().name
                dir="auto"
                on:change:target=move |change| shown.change(task, rename(change.target().value()))
            />
        </Section>
    }
}

async fn send_avatar(photo: Option<File>) -> Result<(), Problem> {
    let request = match photo {
        Some(photo) if photo.size() > LARGEST_AVATAR as f64 => return Err(Problem::photo_too_large()),
        Some(photo) => Request::put(AVATAR_PATH).body(photo),
        None => Request::delete(AVATAR_PATH).build(),
    };
    call_api(request).await.map(drop)
}
