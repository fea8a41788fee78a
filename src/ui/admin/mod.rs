//! `/admin`

mod figures;
mod lists;

use std::time::Duration;

use leptos::{ev::SubmitEvent, prelude::*};
use leptos_meta::Title;
use parlor_actions::operator::{operator_act, operator_overview};
use parlor_protocol::operator::{Act, Overview};

use super::widgets::{AsyncTask, PageHeader, keep_fresh};

/// The key is kept only for as long as the page is open.
#[derive(Clone, Copy)]
struct Desk {
    key: StoredValue<String>,
    search: RwSignal<String>,
    overview: RwSignal<Overview>,
    task: AsyncTask,
}

impl Desk {
    fn refresh(self, after: Option<Act>) {
        let (key, search) = (self.key.get_value(), self.search.get_untracked());
        let work = async {
            if let Some(act) = after {
                operator_act(key.clone(), act).await?;
            }
            operator_overview(key, search).await
        };
        self.task.run(work, move |fresh| self.overview.set(fresh));
    }
}

#[component]
pub fn AdminPage() -> impl IntoView {
    let (key, first, task) = (StoredValue::new(String::new()), RwSignal::new(None), AsyncTask::default());
    let unlock = move |submit: SubmitEvent| {
        submit.prevent_default();
        task.run(operator_overview(key.get_value(), String::new()), move |overview| first.set(Some(overview)));
    };
    let lock = move || {
        view! {
            <form class="flex flex-col gap-2" on:submit=unlock>
                <label class="flex flex-col gap-1">
                    <span class="label">{t!("admin-key")}</span>
                    <input
                        type="password"
                        class="field"
                        required
                        autocomplete="current-password"
                        on:input:target=move |input| key.set_value(input.target().value())
                    />
                </label>
                {task.alert()}
                <button class="button primary">{t!("admin-open")}</button>
            </form>
        }
        .into_any()
    };
    view! {
        <Title text=t!("admin-page-title") />
        <main class="page wide">
            <PageHeader title=t!("admin-title") back="/" />
            {move || first.get().map_or_else(lock, |overview| untrack(|| desk(key, overview)))}
        </main>
    }
}

fn desk(key: StoredValue<String>, first: Overview) -> AnyView {
    let desk = Desk { key, search: RwSignal::default(), overview: RwSignal::new(first), task: AsyncTask::default() };
    keep_fresh(desk.overview, Duration::from_secs(10), move || operator_overview(key.get_value(), desk.search.get()));
    let search = move |submit: SubmitEvent| {
        submit.prevent_default();
        desk.refresh(None);
    };
    view! {
        <div class="column">
            {desk.task.alert()} {move || figures::figures(&desk.overview.read())} <lists::Reports desk />
            <lists::Acts desk />
        </div>
        <div class="column">
            <form class="flex gap-2" role="search" on:submit=search>
                <input
                    class="field"
                    aria-label=t!("admin-search")
                    placeholder=t!("admin-search")
                    dir="auto"
                    on:input:target=move |input| desk.search.set(input.target().value())
                />
                <button class="button px-4">{t!("admin-find")}</button>
            </form>
            <lists::Rooms desk />
            <lists::Players desk title=t!("admin-players") pick=|overview| &overview.players />
            <lists::Players desk title=t!("admin-banned") pick=|overview| &overview.banned />
        </div>
    }
    .into_any()
}
