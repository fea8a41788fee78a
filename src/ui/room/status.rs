use leptos::prelude::*;

use super::{Live, next_game::FollowTable};

/// Says when the page is offline, waiting for the server, or refused.
#[component]
pub fn Status() -> impl IntoView {
    let live = expect_context::<Live>();
    let cause = move || match live.lone_failures.get() {
        0..3 => "Offline. Reconnecting…",
        _ => {
            "The server answers, but live updates are blocked. Its proxy, or this network, must let WebSockets through."
        }
    };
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
                {move || live.offline.get().then(|| view! { <p class="toast offline">{cause}</p> })}
            </div> {refusal} <FollowTable />
        </div>
    }
}
