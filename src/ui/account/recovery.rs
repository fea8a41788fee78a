use leptos::prelude::*;
use parlor_actions::account::{Recover, renew_recovery_codes};

use super::overview::Section;
use crate::widgets::{AsyncTask, ConfirmButton, FormError};

#[component]
pub fn RecoveryCodes(codes: Vec<String>) -> impl IntoView {
    let heading = String::from(js_sys::encode_uri_component(t!("account-codes-file")));
    let file = format!("data:text/plain;charset=utf-8,{heading}%0A{}%0A", codes.join("%0A"));
    view! {
        <p>{t!("account-codes-save")}</p>
        <ul class="code select-all rounded-xl bg-raised p-3 text-center leading-7" aria-label=t!("account-codes")>
            {codes.into_iter().map(|code| view! { <li dir="ltr">{code}</li> }).collect_view()}
        </ul>
        <a href=file download="parlor-recovery-codes.txt" class="button">
            {t!("account-codes-download")}
        </a>
    }
}

#[component]
pub fn RecoveryForm() -> impl IntoView {
    let recover = ServerAction::<Recover>::new();
    view! {
        <details class="card py-0" open=recover.value().read_untracked().is_some()>
            <summary class="cursor-pointer py-3 font-semibold">{t!("account-lost-device")}</summary>
            <ActionForm action=recover attr:class="flex flex-col gap-2 pb-3">
                <label class="flex flex-col gap-1">
                    <span class="label">{t!("account-code")}</span>
                    <input
                        name="code"
                        class="field code"
                        dir="ltr"
                        required
                        autocomplete="off"
                        autocapitalize="characters"
                        spellcheck="false"
                    />
                </label>
                <FormError outcome=recover.value() />
                <button class="button" disabled=recover.pending()>
                    {t!("account-use-code")}
                </button>
            </ActionForm>
        </details>
    }
}

#[component]
pub fn Recovery(#[prop(into)] left: Signal<u32>) -> impl IntoView {
    let task = AsyncTask::default();
    let fresh = RwSignal::new(None);
    let status = move || match fresh.get() {
        Some(codes) => view! { <RecoveryCodes codes /> }.into_any(),
        None => view! { <p class="text-sm text-dim">{t!("account-codes-left", codes = left.get())}</p> }.into_any(),
    };
    view! {
        <Section title=t!("account-codes") task>
            {status}
            <ConfirmButton
                label=t!("account-codes-renew")
                question=t!("account-codes-renew-question")
                consequence=t!("account-codes-renew-consequence")
                yes=t!("account-codes-renew-yes")
                on_confirm=move || task.run(renew_recovery_codes(), move |codes| fresh.set(Some(codes)))
            />
        </Section>
    }
}
