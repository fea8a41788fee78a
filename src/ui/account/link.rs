//! Where a link for another device leads.

use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::hooks::{use_navigate, use_params_map};
use parlor_actions::account::{doorway, inspect_link};
use parlor_protocol::{Problem, account::Enrolment};

use super::{prompt, sign_in::in_place, sign_in_path};
use crate::{
    trouble::Trouble,
    widgets::{AsyncTask, Glyph, Icon, Logo},
    words::{SLOTS, spliced},
};

#[component]
pub fn LinkPage() -> impl IntoView {
    let token = StoredValue::new(use_params_map().get_untracked().get("token").unwrap_or_default());
    let loaded = Resource::new(
        move || token.get_value(),
        |token| async { Ok::<_, Problem>((inspect_link(token).await?, doorway().await?.passkey_origin)) },
    );
    let content = move || {
        Suspend::new(async move {
            match loaded.await {
                Ok((name, passkey_origin)) => view! { <Offer name passkey_origin token /> }.into_any(),
                Err(problem) => view! { <Trouble problem /> }.into_any(),
            }
        })
    };
    view! {
        <Title text=t!("account-link-page-title") />
        <Suspense>{content}</Suspense>
    }
}

#[component]
fn Offer(name: String, passkey_origin: Option<String>, token: StoredValue<String>) -> impl IntoView {
    let (task, obstacle, navigate) = (AsyncTask::default(), prompt::obstacle(passkey_origin), use_navigate());
    let accept = move |_| {
        let navigate = navigate.clone();
        task.run(prompt::register(Enrolment::LinkedDevice { token: token.get_value() }), move |_| {
            navigate("/", in_place())
        });
    };
    let question = spliced(&t!("account-link-question", name = SLOTS[0]), [view! { <bdi>{name}</bdi> }.into_any()]);
    view! {
        <main class="page justify-center">
            <Logo />
            <h1 class="text-2xl font-bold">{question}</h1>
            <p class="text-dim">{t!("account-link-warning")}</p>
            {move || {
                obstacle
                    .get()
                    .map(|reason| {
                        view! {
                            <p class="card border-gold" role="note">
                                {reason}
                            </p>
                        }
                    })
            }}
            <button
                type="button"
                class="button primary"
                disabled=move || task.busy.get() || obstacle.read().is_some()
                on:click=accept
            >
                <Icon glyph=Glyph::Key />
                {t!("account-link-accept")}
            </button>
            {task.alert()}
            <a href=sign_in_path("/") class="button quiet">
                {t!("account-link-sign-in")}
            </a>
        </main>
    }
}
