use leptos::prelude::*;

use super::{Scene, narration::Line, tokens::Badge};

/// What has happened, latest first.
#[component]
pub fn Log() -> impl IntoView {
    let Scene { feed, live, .. } = expect_context();
    let earlier = move |_| feed.load_log(feed.log_start.get().saturating_sub(1), live.roster.get());
    view! {
        <ol class="flex flex-col gap-1.5 text-sm" aria-label="Log">
            <For each=move || feed.log.get().into_iter().rev() key=|line| (line.version, line.part) children=entry />
        </ol>
        <Show when=move || feed.log_start.get() != 0>
            <button type="button" class="button quiet" on:click=earlier>
                "Show earlier"
            </button>
        </Show>
    }
}

/// The last few lines, for a player who is waiting.
#[component]
pub fn Ticker() -> impl IntoView {
    let feed = expect_context::<Scene>().feed;
    let latest = move || feed.log.read().iter().rev().take(6).cloned().collect::<Vec<_>>();
    view! {
        <ol class="ticker" aria-label="Latest moves">
            <For each=latest key=|line| (line.version, line.part) children=entry />
        </ol>
    }
}

fn entry(Line { seat, text, .. }: Line) -> impl IntoView {
    match seat {
        Some(seat) => view! {
            <li class="flex items-start gap-2">
                <Badge seat />
                <span>{text}</span>
            </li>
        }
        .into_any(),
        None => view! { <li class="label">{text}</li> }.into_any(),
    }
}
