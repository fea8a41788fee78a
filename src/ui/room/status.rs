use leptos::prelude::*;

use super::{
    Live,
    next_game::FollowTable,
    tidings::{Tiding, watch_for_tidings},
};
use crate::{widgets::Overlay, words::explain};

/// Says when the page is offline, waiting for the server, or refused.
#[component]
pub fn Status() -> impl IntoView {
    let live = expect_context::<Live>();
    let cause = move || match live.lone_failures.get() {
        0..3 => t!("room-offline"),
        _ => t!("room-no-socket"),
    };
    watch_for_tidings(live);
    view! {
        <div class="notices">
            {move || {
                live.is_pending()
                    .then(|| view! { <div class="pending" role="progressbar" aria-label=t!("room-sending") /> })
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
                    {explain(&problem)}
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
                        {t!("room-ok")}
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
