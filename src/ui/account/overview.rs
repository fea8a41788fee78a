//! `/account`

use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::components::Redirect;
use parlor_actions::account::{DeleteAccount, SignOut, account, doorway};
use parlor_protocol::{
    Problem,
    account::{Account, EXPORT_PATH},
};

use super::{
    passkeys::Passkeys, profile::Profile, recovery::Recovery, sessions::Sessions, sign_in::in_place, sign_in_path,
    tokens::Tokens,
};
use crate::{
    trouble::Trouble,
    widgets::{AsyncTask, FormError, PageHeader, Sheet},
};

#[component]
pub fn AccountPage() -> impl IntoView {
    let loaded =
        Resource::new(|| (), |()| async { Ok::<_, Problem>((account().await?, doorway().await?.passkey_origin)) });
    let content = move || {
        Suspend::new(async move {
            match loaded.await {
                Ok((account, passkey_origin)) => view! { <Overview account passkey_origin /> }.into_any(),
                Err(Problem { status: 401, .. }) => {
                    view! { <Redirect path=sign_in_path("/account") options=in_place() /> }.into_any()
                }
                Err(problem) => view! { <Trouble problem /> }.into_any(),
            }
        })
    };
    view! {
        <Title text=t!("account-page-title") />
        <Suspense>{content}</Suspense>
    }
}

/// The account as the page shows it.
#[derive(Clone, Copy)]
pub struct Shown(pub RwSignal<Account>);

impl Shown {
    /// Makes a change, and shows the account as it is after it.
    pub fn change<T>(self, task: AsyncTask, change: impl Future<Output = Result<T, Problem>> + 'static) {
        let changed = async {
            change.await?;
            account().await
        };
        task.run(changed, move |account| self.0.set(account));
    }
}

#[component]
fn Overview(account: Account, passkey_origin: Option<String>) -> impl IntoView {
    let shown = Shown(RwSignal::new(account));
    let sign_out = ServerAction::<SignOut>::new();
    view! {
        <main class="page">
            <PageHeader title=t!("account-title") back="/" />
            <Profile shown />
            <a href=shown.0.get_untracked().profile class="button">
                {t!("account-record")}
            </a>
            <Passkeys shown passkey_origin />
            <Recovery left=Signal::derive(move || shown.0.read().recovery_codes_left) />
            <Sessions shown />
            <Tokens shown />
            <OwnData />
            <ActionForm action=sign_out>
                <FormError outcome=sign_out.value() />
                <button class="button w-full">{t!("account-sign-out")}</button>
            </ActionForm>
        </main>
    }
}

#[component]
pub fn Section(title: &'static str, #[prop(optional)] task: AsyncTask, children: Children) -> impl IntoView {
    view! {
        <section class="card flex flex-col gap-2" aria-label=title aria-busy=move || task.busy.get().to_string()>
            <h2 class="text-lg font-bold">{title}</h2>
            {children()}
            {task.alert()}
        </section>
    }
}

#[component]
fn OwnData() -> impl IntoView {
    let (asking, delete) = (RwSignal::new(false), ServerAction::<DeleteAccount>::new());
    view! {
        <Section title=t!("account-data")>
            <div class="grid grid-cols-2 gap-2">
                <a href=EXPORT_PATH download class="button">
                    {t!("account-download")}
                </a>
                <button type="button" class="button text-alarm" on:click=move |_| asking.set(true)>
                    {t!("account-delete")}
                </button>
            </div>
        </Section>
        <Sheet title=t!("account-delete-question") open=asking>
            <p>{t!("account-delete-consequence")}</p>
            <ActionForm action=delete attr:class="flex flex-col gap-2">
                <FormError outcome=delete.value() />
                <button class="button danger" disabled=delete.pending()>
                    {t!("account-delete-yes")}
                </button>
            </ActionForm>
        </Sheet>
    }
}
