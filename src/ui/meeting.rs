//! Waiting for opponents, and the list of those whom one has met.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use leptos_meta::Title;
use leptos_router::hooks::use_params_map;
use parlor_actions::people::{acquaintances, seek, set_block, settle_for_bots, stop_seeking};
use parlor_protocol::{
    RoomId,
    people::{Acquaintance, Search},
};

use super::{
    game_page::Games,
    room::keep_screen_awake,
    trouble::loaded,
    widgets::{AsyncTask, Avatar, PageHeader, alert, go_to, while_visible},
};

#[component]
pub fn PlayNowPage() -> impl IntoView {
    let game = StoredValue::new(use_params_map().get_untracked().get("game").unwrap_or_default());
    let (asking, settling, offers_bots) = (AsyncTask::default(), AsyncTask::default(), RwSignal::new(false));
    let (is_waiting, problem) = (StoredValue::new(false), RwSignal::new(None));
    // In place of this page, so that going back does not begin another search.
    let sit_down = move |room: RoomId| {
        is_waiting.set_value(false);
        let _ = window().location().replace(&room.page());
    };
    // An earlier search may have left its room.
    Effect::new(move || {
        spawn_local(async move {
            let outcome = stop_seeking().await;
            is_waiting.try_set_value(!outcome.as_ref().is_err_and(|problem| problem.status == 401));
            problem.try_set(outcome.err());
        })
    });
    while_visible(Duration::from_secs(1), move || {
        if is_waiting.get_value() && !settling.busy.get() {
            problem.set(asking.problem.get());
            asking.run(seek(game.get_value()), move |Search { room, offers_bots: is_long }| {
                offers_bots.set(is_long);
                room.into_iter().for_each(sit_down);
            });
        }
    });
    let stop = move |_| {
        is_waiting.set_value(false);
        spawn_local(async move { stop_seeking().await.ok().flatten().map_or_else(|| go_to("/"), sit_down) });
    };
    keep_screen_awake();
    view! {
        <Title text=t!("meeting-play-now") />
        <main class="page">
            <PageHeader title=t!("meeting-play-now") back="/" />
            <section class="my-auto flex flex-col items-center gap-3 text-center" aria-live="polite">
                <div class="searching" />
                <h2 class="text-2xl font-black">{t!("meeting-looking")}</h2>
                <p class="text-dim">
                    {t!("meeting-looking-about", game = Games::hosted().title_of(&game.get_value()))}
                </p>
                {move || alert(problem.get())}
            </section>
            <Show when=move || offers_bots.get()>
                <p class="text-center">{t!("meeting-nobody")}</p>
                <button
                    type="button"
                    class="button primary"
                    on:click=move |_| settling.run(settle_for_bots(game.get_value()), sit_down)
                >
                    {t!("meeting-bots")}
                </button>
                {settling.alert()}
            </Show>
            <button type="button" class="button" on:click=stop>
                {t!("meeting-stop")}
            </button>
        </main>
    }
}

#[component]
pub fn PeoplePage() -> impl IntoView {
    (view! { <Title text=t!("meeting-people") /> }, loaded(Resource::new(|| (), |()| acquaintances()), people))
}

fn people(known: Vec<Acquaintance>) -> AnyView {
    let task = AsyncTask::default();
    let row = move |Acquaintance { handle, person, blocked }| {
        let blocked = RwSignal::new(blocked);
        let toggle =
            move |_| task.run(set_block(handle.clone(), !blocked.get()), move |()| blocked.update(|is| *is = !*is));
        view! {
            <li class="card seat py-2">
                <Avatar person=person.clone() />
                <bdi class="min-w-0 flex-1 font-bold">{person.name}</bdi>
                {move || blocked.get().then(|| view! { <span class="tag">{t!("meeting-blocked")}</span> })}
                <button type="button" class="button px-4" on:click=toggle>
                    {move || if blocked.get() { t!("meeting-unblock") } else { t!("meeting-block") }}
                </button>
            </li>
        }
    };
    view! {
        <main class="page">
            <PageHeader title=t!("meeting-people") back="/" />
            <p class="text-dim">
                {known.is_empty().then(|| format!("{} ", t!("meeting-no-people")))} {t!("meeting-people-about")}
            </p>
            {task.alert()}
            <ul class="flex flex-col gap-2">{known.into_iter().map(row).collect_view()}</ul>
        </main>
    }
    .into_any()
}
