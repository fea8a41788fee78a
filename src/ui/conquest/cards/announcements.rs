use leptos::prelude::*;

use super::{Report, art::Picture, deck_class};
use crate::conquest::{Scene, battle::DieFace, tokens::Badge};

/// The cards just played or sprung. Each goes by itself.
#[component]
pub fn Announcements() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let announce = move |(_, Report { seat, face, deed, outcome, die, .. }): (u32, Report)| {
        view! {
            <div class=format!("caption announcement {}", deck_class(face.deck()))>
                <span class="card-art">
                    <Picture face />
                </span>
                <div class="min-w-0 flex-1">
                    <h2>
                        <Badge seat />
                        <span>
                            <bdi>{untrack(|| scene.name(seat))}</bdi>
                            " "
                            {deed}
                        </span>
                    </h2>
                    <p>{if outcome.is_empty() { face.sentence() } else { outcome }}</p>
                </div>
                {die.map(|die| view! { <DieFace die /> })}
            </div>
        }
    };
    view! {
        <div class="announcements" role="log" aria-label="Cards shown">
            <For each=move || scene.feed.reports.get() key=|(number, _)| *number children=announce />
        </div>
    }
}
