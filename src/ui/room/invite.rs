use leptos::prelude::*;

use super::Live;
use crate::{
    widgets::CopyLink,
    words::{SLOTS, spliced},
};

/// The room's code, QR code and link.
#[component]
pub fn Invite() -> impl IntoView {
    let live = expect_context::<Live>();
    let (room, link) = (live.room(), live.arrival.read_value().invitation.clone());
    view! {
        <section class="card invitation" aria-label=t!("invite-title")>
            <img src=format!("{}/qr.svg", room.page()) alt=t!("invite-qr") class="h-36 w-36 shrink-0 rounded-lg" />
            <div>
                <div>
                    <p class="label">{t!("invite-scan")}</p>
                    <p class="code text-3xl font-black text-gold" data-testid="room-code">
                        <span dir="ltr">{room.to_string()}</span>
                    </p>
                </div>
                <CopyLink label=t!("invite-link") link />
            </div>
        </section>
    }
}

/// The way in, to be read from across a room, for as long as there is one.
#[component]
pub fn JoinSign(title: &'static str, #[prop(into)] full: Signal<bool>) -> impl IntoView {
    let live = expect_context::<Live>();
    let obstacle = Memo::new(move |_| match (live.roster.read().locked, full.get()) {
        (true, _) => Some(t!("invite-locked")),
        (_, true) => Some(t!("invite-full")),
        _ => None,
    });
    let site = move || {
        view! {
            <b class="text-white" dir="ltr">
                {live.site()}
            </b>
        }
        .into_any()
    };
    move || match obstacle.get() {
        Some(obstacle) => view! {
            <section class="card flex items-baseline justify-between gap-2">
                <h1 class="text-xl font-black">{title}</h1>
                <p class="text-dim">{obstacle}</p>
            </section>
        }
        .into_any(),
        None => view! {
            <section class="card flex items-center gap-3 p-2" aria-label=t!("invite-title")>
                <img
                    src=format!("{}/qr.svg", live.room().page())
                    alt=t!("invite-qr")
                    class="h-36 w-36 shrink-0 rounded-lg"
                />
                <div class="min-w-0">
                    <h1 class="text-xl font-black">{title}</h1>
                    <p class="text-sm text-dim">{spliced(&t!("invite-sign", site = SLOTS[0]), [site()])}</p>
                    <p class="code text-2xl font-black text-gold" data-testid="room-code">
                        <span dir="ltr">{live.room().to_string()}</span>
                    </p>
                </div>
            </section>
        }
        .into_any(),
    }
}
