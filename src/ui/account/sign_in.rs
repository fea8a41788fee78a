use std::time::Duration;

use leptos::{ev::SubmitEvent, prelude::*, task::spawn_local};
use leptos_meta::Title;
use leptos_router::{
    NavigateOptions,
    components::Redirect,
    hooks::{use_navigate, use_query_map},
};
use parlor_actions::account::{Doorway, doorway};
use parlor_protocol::account::local_path;
use web_sys::AbortController;

use super::{
    prompt,
    recovery::{RecoveryCodes, RecoveryForm},
};
use crate::widgets::{AsyncTask, Glyph, Icon, PageHeader, paragraph};

const AUTOFILL_PAUSE: Duration = Duration::from_millis(300);

#[component]
pub fn SignInPage() -> impl IntoView {
    let next = StoredValue::new(local_path(use_query_map().get_untracked().get_str("next")).to_owned());
    let doorway = Resource::new(|| (), |()| doorway());
    let codes = RwSignal::new(Vec::new());
    let ways_in = move || {
        Suspend::new(async move {
            match doorway.await.unwrap_or_default() {
                Doorway { signed_in: true, .. } => {
                    view! { <Redirect path=next.get_value() options=in_place() /> }.into_any()
                }
                doorway => view! { <WaysIn doorway next codes /> }.into_any(),
            }
        })
    };
    view! {
        <Title text=t!("account-sign-in-page-title") />
        <main class="page">
            <Show when=move || !codes.read().is_empty() fallback=move || view! { <Suspense>{ways_in}</Suspense> }>
                <h1 class="pt-2 text-2xl font-black">{t!("account-ready")}</h1>
                <RecoveryCodes codes=codes.get() />
                <a href=next.get_value() class="button primary">
                    {t!("account-continue")}
                </a>
            </Show>
        </main>
    }
}

/// So that the back button does not lead to a sign-in that is over.
pub fn in_place() -> NavigateOptions {
    NavigateOptions { replace: true, ..NavigateOptions::default() }
}

#[component]
fn WaysIn(doorway: Doorway, next: StoredValue<String>, codes: RwSignal<Vec<String>>) -> impl IntoView {
    let obstacle = prompt::obstacle(doorway.passkey_origin);
    let (signing_in, signing_up) = (AsyncTask::default(), AsyncTask::default());
    let navigate = StoredValue::new(use_navigate());
    let arrive = move |()| _ = navigate.try_with_value(|navigate| navigate(&next.get_value(), in_place()));

    // A browser runs one request at a time, so the autofill's gives way to a prompt and comes back after it.
    let prompting = Memo::new(move |_| signing_in.busy.get() || signing_up.busy.get());
    // A cancelled prompt uses the request up. The next comes ever later, in case every one fails at once.
    let spent = RwSignal::new(0);
    Effect::new(move |_: Option<Option<Autofill>>| {
        let pause = AUTOFILL_PAUSE * 2u32.pow(spent.get().min(8));
        let controller = (obstacle.read().is_none() && !prompting.get()).then(AbortController::new)?.ok()?;
        let abort = controller.signal();
        spawn_local(async move {
            let outcome = prompt::sign_in_by_autofill(abort.clone()).await;
            let arm_again = move || _ = (!abort.aborted()).then(|| spent.try_update(|spent| *spent += 1));
            set_timeout(arm_again, pause);
            if let Some(outcome) = outcome {
                outcome.map_or_else(|problem| _ = signing_in.problem.try_set(Some(problem)), arrive);
            }
        });
        Some(Autofill(controller))
    });

    let name_field = NodeRef::<leptos::html::Input>::new();
    let sign_up = move |submit: SubmitEvent| {
        submit.prevent_default();
        let name = name_field.get_untracked().map(|field| field.value()).unwrap_or_default();
        signing_up.run(prompt::sign_up(name), move |fresh| codes.set(fresh));
    };
    let guests_page = next.with_value(|next| if next.starts_with("/game/") { next.clone() } else { "/".to_owned() });
    let off = Signal::derive(move || obstacle.read().is_some());
    view! {
        <PageHeader title=t!("account-sign-in-title") back=guests_page.clone() />
        {move || {
            obstacle
                .get()
                .map(|reason| {
                    view! {
                        <p class="card border-gold" role="note">
                            {paragraph(&[&reason, t!("account-guest-instead")])}
                        </p>
                    }
                })
        }}
        <div class="flex flex-col gap-4" class:hidden=off>
            <button
                type="button"
                class="button primary"
                disabled=prompting
                on:click=move |_| signing_in.run(prompt::sign_in(), arrive)
            >
                <Icon glyph=Glyph::Key />
                {t!("account-sign-in")}
            </button>
            {signing_in.alert()}
            <form class="card flex flex-col gap-2" on:submit=sign_up>
                <h2 class="text-lg font-bold">{t!("account-new-here")}</h2>
                <p class="text-sm text-dim">{t!("account-sign-up-about")}</p>
                <label class="flex flex-col gap-1">
                    <span class="label">{t!("account-name")}</span>
                    <input
                        node_ref=name_field
                        name="name"
                        class="field"
                        value=doorway.name
                        required
                        autocomplete="username webauthn"
                        dir="auto"
                    />
                </label>
                {signing_up.alert()}
                <button class="button" disabled=prompting>
                    {move || if signing_up.busy.get() { t!("account-signing-up") } else { t!("account-sign-up") }}
                </button>
            </form>
        </div>
        <RecoveryForm />
        <a href=guests_page class="button quiet">
            {t!("account-stay-guest")}
        </a>
    }
}

/// A pending autofill request, which ends when this is dropped.
struct Autofill(AbortController);

impl Drop for Autofill {
    fn drop(&mut self) {
        self.0.abort();
    }
}
