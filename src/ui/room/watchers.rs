//! Those who are at the table without a seat.

use leptos::prelude::*;
use parlor_actions::evening::{admit, ask_for_seat};
use parlor_games::Seat;

use super::{ActionButton, Live};
use crate::widgets::{AsyncTask, Avatar, Glyph, IconButton};

/// In a lobby, where the host can give them seats.
#[component]
pub fn Watchers(#[prop(into)] full: Signal<bool>) -> impl IntoView {
    let live = expect_context::<Live>();
    let hosting = Memo::new(move |_| live.roster.read().you_host());
    let watchers = Memo::new(move |_| {
        Vec::from_iter(live.roster.read().evening.watchers().map(|(number, one)| (number, one.player.clone())))
    });
    let advice = move || match (hosting.get(), full.get()) {
        (true, true) => t!("bench-crowded"),
        (true, false) => t!("bench-free"),
        (false, _) => t!("bench-next"),
    };
    let rows = move || {
        let rows = watchers.get().into_iter().map(|(number, person)| {
            let answer = move |agree| live.send(|room| admit(room, number, agree));
            let tools = hosting.get().then(|| {
                let spoken = t!("bench-seat-name", name = person.name.as_str());
                view! {
                    <ActionButton disabled=full label=spoken on_press=move || answer(true)>
                        {t!("bench-seat")}
                    </ActionButton>
                    <IconButton
                        glyph=Glyph::Close
                        label=t!("seat-remove", name = person.name.as_str())
                        on_press=move || answer(false)
                    />
                }
            });
            view! {
                <li class="flex min-h-[2.75rem] items-center gap-2">
                    <Avatar person=person.clone() />
                    <bdi class="min-w-0 flex-1 font-semibold">{person.name}</bdi>
                    {person.you.then(|| view! { <span class="tag">{t!("seat-you")}</span> })}
                    {tools}
                </li>
            }
        });
        rows.collect_view()
    };
    view! {
        <Show when=move || !watchers.read().is_empty()>
            <section class="card flex flex-col gap-1" class:own-card=hosting aria-label=t!("bench-title")>
                <h2 class="label">{move || t!("bench-count", count = watchers.read().len())}</h2>
                <p class="text-sm">{advice}</p>
                <ul class="flex flex-col gap-1">{rows}</ul>
            </section>
        </Show>
    }
}

/// A name, and a button for each way to be at the table: asking for a seat, or with none watching.
#[component]
pub fn AskForm(
    offers: Vec<(Option<Seat>, String)>,
    #[prop(into, optional)] on_asked: Option<Callback<()>>,
) -> impl IntoView {
    let live = expect_context::<Live>();
    let own = live.roster.with_untracked(|roster| roster.you_as_companion().map(|you| you.player.name.clone()));
    let name = RwSignal::new(own.or_else(|| live.arrival.read_value().visitor_name.clone()).unwrap_or_default());
    let task = AsyncTask::default();
    let button = move |(seat, label): (Option<Seat>, String)| {
        let ask = move |click: leptos::ev::MouseEvent| {
            click.prevent_default();
            task.run(ask_for_seat(live.room(), name.get_untracked(), seat), move |_| {
                // The socket may have been opened before there was a session.
                live.reconnect();
                on_asked.into_iter().for_each(|on_asked| on_asked.run(()));
            });
        };
        view! {
            <button class=if seat.is_some() { "button primary" } else { "button" } on:click=ask>
                {label}
            </button>
        }
    };
    view! {
        <form class="flex flex-col gap-2">
            <label class="flex flex-col gap-1">
                <span class="label">{t!("form-name")}</span>
                <input
                    class="field"
                    value=name.get_untracked()
                    autocomplete="nickname"
                    dir="auto"
                    on:input:target=move |input| name.set(input.target().value())
                />
            </label>
            {task.alert()}
            {offers.into_iter().map(button).collect_view()}
        </form>
    }
}
