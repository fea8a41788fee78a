use leptos::prelude::*;

use super::{Scene, narration::Line, tokens::Badge};

/// What has happened, latest first.
#[component]
pub fn Log() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (feed, began) = (scene.feed, move || scene.procedure(|procedure| procedure.started_at));
    let earlier = move |_| feed.load_log(feed.log_start.get().saturating_sub(1), &scene.replay.present.read());
    view! {
        <ol class="flex flex-col gap-1.5 text-sm" aria-label=t!("log-label")>
            <For each=move || latest_first(&feed.log.read()) key=|line| (line.version, line.part) children=entry />
        </ol>
        <Show when=move || { feed.log_start.get() > began() }>
            <button type="button" class="button quiet" on:click=earlier>
                {t!("log-show-earlier")}
            </button>
        </Show>
    }
}

/// The latest first, with each heading still above its own lines.
fn latest_first(log: &[Line]) -> Vec<Line> {
    let mut lines = Vec::new();
    for section in log.chunk_by(|_, next| !next.is_heading).rev() {
        let (heading, moves) = match section {
            [heading, moves @ ..] if heading.is_heading => (heading.clone(), moves),
            // Its heading is on a page that has not been fetched.
            moves => {
                let text = if lines.is_empty() { t!("log-latest") } else { t!("log-before-that") };
                (Line { is_heading: true, ..Line::aside(0, 0, text.to_owned()) }, moves)
            }
        };
        lines.push(heading);
        lines.extend(moves.iter().rev().cloned());
    }
    lines
}

/// The last few lines, for a player who is waiting.
#[component]
pub fn Ticker() -> impl IntoView {
    let feed = expect_context::<Scene>().feed;
    let latest =
        move || feed.log.read().iter().rev().filter(|line| !line.is_heading).take(6).cloned().collect::<Vec<_>>();
    view! {
        <ol class="ticker" aria-label=t!("log-ticker")>
            <For each=latest key=|line| (line.version, line.part) children=entry />
        </ol>
    }
}

fn entry(Line { seat, is_heading, text, .. }: Line) -> impl IntoView {
    match seat {
        Some(seat) => view! {
            <li class="flex items-start gap-2">
                <Badge seat />
                <span>{text}</span>
            </li>
        }
        .into_any(),
        None => view! { <li class=is_heading.then_some("label")>{text}</li> }.into_any(),
    }
}
