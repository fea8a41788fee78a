use leptos::prelude::*;
use leptos_router::hooks::use_query_map;
use parlor_actions::account::{label_passkey, link_device, remove_passkey};
use parlor_protocol::account::{Enrolment, PasskeyListing};

use super::{
    overview::{Section, Shown},
    prompt,
};
use crate::widgets::{AsyncTask, ConfirmButton, LinkSheet, ago};

#[component]
pub fn Passkeys(shown: Shown, passkey_origin: Option<String>) -> impl IntoView {
    let task = AsyncTask::default();
    let obstacle = prompt::obstacle(passkey_origin);
    let link = RwSignal::new(None);
    // By the time that the link is put away, the other device may have added its passkey.
    Effect::watch(
        move || link.read().is_none(),
        move |&closed, _, _| {
            if closed {
                shown.change(task, async { Ok(()) })
            }
        },
        false,
    );
    let row = move |PasskeyListing { id, label, used_at, .. }| {
        let id = StoredValue::new(id);
        view! {
            <li class="flex items-center gap-2">
                <div class="min-w-0 flex-1">
                    <input
                        class="inline-field"
                        aria-label=t!("account-passkey-name")
                        value=label.clone()
                        dir="auto"
                        on:change:target=move |change| {
                            shown.change(task, label_passkey(id.get_value(), change.target().value()))
                        }
                    />
                    <p class="text-sm text-dim">
                        {t!("account-used", ago = ago(used_at, shown.0.read_untracked().now))}
                    </p>
                </div>
                <ConfirmButton
                    label=t!("account-passkey-remove")
                    question=t!("account-passkey-remove-question")
                    consequence=t!("account-passkey-remove-consequence", label = label.as_str())
                    yes=t!("account-passkey-remove-yes")
                    on_confirm=move || shown.change(task, remove_passkey(id.get_value()))
                />
            </li>
        }
    };
    let recovered = use_query_map().get_untracked().get_str("recovered").is_some();
    view! {
        <Section title=t!("account-passkeys") task>
            {recovered
                .then(|| {
                    view! { <p class="text-gold">{t!("account-recovered")}</p> }
                })}
            <ul class="flex flex-col gap-2">
                <For
                    each=move || shown.0.get().passkeys
                    key=|passkey| (passkey.id.clone(), passkey.label.clone())
                    children=row
                />
            </ul>
            {move || {
                obstacle
                    .get()
                    .map(|reason| {
                        view! {
                            <p class="text-sm text-gold" role="note">
                                {reason}
                            </p>
                        }
                    })
            }}
            <fieldset
                class="grid min-w-0 grid-cols-2 gap-2"
                disabled=move || task.busy.get() || obstacle.read().is_some()
            >
                <button
                    type="button"
                    class="button"
                    on:click=move |_| shown.change(task, prompt::register(Enrolment::AnotherPasskey))
                >
                    {t!("account-add-passkey")}
                </button>
                <button
                    type="button"
                    class="button"
                    on:click=move |_| task.run(link_device(), move |fresh| link.set(Some(fresh)))
                >
                    {t!("account-add-device")}
                </button>
            </fieldset>
        </Section>
        <LinkSheet title=t!("account-add-device") explanation=t!("account-add-device-how") link />
    }
}
