use leptos::prelude::*;

use super::{Report, art::Picture, deck_class};
use crate::{
    conquest::{Scene, battle::DieFace, tokens::Badge},
    words::{SLOTS, say, spliced},
};

/// The cards just played or sprung. Each goes by itself.
#[component]
pub fn Announcements() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let announce = move |(_, report): (u32, Report)| {
        let title = report.title(SLOTS[0]);
        let Report { seat, face, outcome, die, .. } = report;
        let name = view! { <bdi>{untrack(|| scene.name(seat))}</bdi> }.into_any();
        view! {
            <div class=format!("caption announcement {}", deck_class(face.deck()))>
                <span class="card-art">
                    <Picture face />
                </span>
                <div class="min-w-0 flex-1">
                    <h2>
                        <Badge seat />
                        <span>{spliced(&title, [name])}</span>
                    </h2>
                    <p>{if outcome.is_empty() { say(&face.wording()) } else { outcome }}</p>
                </div>
                {die.map(|die| view! { <DieFace die /> })}
            </div>
        }
    };
    view! {
        <div class="announcements" role="log" aria-label=t!("card-announcements")>
            <For each=move || scene.feed.reports.get() key=|(number, _)| *number children=announce />
        </div>
    }
}
