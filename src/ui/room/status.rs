use leptos::prelude::*;

use super::{Live, next_game::FollowTable};

/// Says when the page is offline, waiting for the server, or refused.
#[component]
pub fn Status() -> impl IntoView {
    let live = expect_context::<Live>();
    let refusal = move || {
        let dismiss = move || live.refusal.set(None);
        live.refusal.get().map(|problem| {
            view! {
                <p role="alert" class="toast refusal" on:click=move |_| dismiss() on:animationend=move |_| dismiss()>
                    {problem.message}
                </p>
            }
        })
    };
    view! {
        <div class="notices">
            {move || {
                live.is_pending().then(|| view! { <div class="pending" role="progressbar" aria-label="Sending" /> })
            }}
            <div role="status">
                {move || live.offline.get().then(|| view! { <p class="toast offline">"Offline. Reconnecting…"</p> })}
            </div> {refusal} <FollowTable />
        </div>
    }
}
