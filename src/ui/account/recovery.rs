use leptos::prelude::*;
use parlor_actions::account::{Recover, renew_recovery_codes};

use super::overview::Section;
use crate::widgets::{AsyncTask, ConfirmButton, FormError, counted};

#[component]
pub fn RecoveryCodes(codes: Vec<String>) -> impl IntoView {
    let file = format!("data:text/plain,Parlor%20recovery%20codes%0A{}%0A", codes.join("%0A"));
    view! {
        <p>
            "If you lose your passkeys, each of these recovery codes lets you in once. Save them now: they are \
             not shown again."
        </p>
        <ul class="code select-all rounded-xl bg-raised p-3 text-center leading-7" aria-label="Recovery codes">
            {codes.into_iter().map(|code| view! { <li>{code}</li> }).collect_view()}
        </ul>
        <a href=file download="parlor-recovery-codes.txt" class="button">
            "Download the codes"
        </a>
    }
}

#[component]
pub fn RecoveryForm() -> impl IntoView {
    let recover = ServerAction::<Recover>::new();
    view! {
        <details class="card py-0" open=recover.value().read_untracked().is_some()>
            <summary class="cursor-pointer py-3 font-semibold">"Lost your device?"</summary>
            <ActionForm action=recover attr:class="flex flex-col gap-2 pb-3">
                <label class="flex flex-col gap-1">
                    <span class="label">"Recovery code"</span>
                    <input
                        name="code"
                        class="field code"
                        required
                        autocomplete="off"
                        autocapitalize="characters"
                        spellcheck="false"
                    />
                </label>
                <FormError outcome=recover.value() />
                <button class="button" disabled=recover.pending()>
                    "Use the code"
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
        None => view! {
            <p class="text-sm text-dim">
                {format!("You have {} left. New ones replace them.", counted(left.get(), "code"))}
            </p>
        }
        .into_any(),
    };
    view! {
        <Section title="Recovery codes" task>
            {status}
            <ConfirmButton
                label="Make new codes"
                question="Replace your codes?"
                consequence="The ones that you have stop working."
                yes="Yes, replace them"
                on_confirm=move || task.run(renew_recovery_codes(), move |codes| fresh.set(Some(codes)))
            />
        </Section>
    }
}
