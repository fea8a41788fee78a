use leptos::prelude::*;

use super::{
    Live,
    next_game::FollowTable,
    tidings::{Tiding, watch_for_tidings},
};
use crate::widgets::Overlay;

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
    watch_for_tidings(live);
    view! {
        <div class="notices">
            {move || {
                live.is_pending().then(|| view! { <div class="pending" role="progressbar" aria-label="Sending" /> })
            }}
            <div role="status">
                {move || live.offline.get().then(|| view! { <p class="toast offline">{cause}</p> })}
            </div> <FollowTable />
        </div>
        {Overlay::on(None)}
    }
}

/// What must be seen even while a sheet is open.
pub fn toasts() -> AnyView {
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
    let tiding = move || {
        let dismiss = move || live.tiding.set(None);
        live.tiding.get().map(|Tiding { text, lasting }| {
            let button = lasting.then(|| {
                view! {
                    <button type="button" class="button" on:click=move |_| dismiss()>
                        "OK"
                    </button>
                }
            });
            view! {
                <p role="alert" class="toast tiding" class:lasting=lasting on:animationend=move |_| dismiss()>
                    {text}
                    {button}
                </p>
            }
        })
    };
    view! { <div class="notices">{refusal} {tiding}</div> }.into_any()
}
