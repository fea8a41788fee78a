use leptos::prelude::*;

use super::Live;
use crate::widgets::CopyLink;

/// The room's code, QR code and link.
#[component]
pub fn Invite() -> impl IntoView {
    let live = expect_context::<Live>();
    let (room, link) = (live.room(), live.arrival.read_value().invitation.clone());
    view! {
        <section class="card invitation" aria-label="Invitation">
            <img
                src=format!("{}/qr.svg", room.page())
                alt="QR code of the invitation"
                class="h-36 w-36 shrink-0 rounded-lg"
            />
            <div>
                <div>
                    <p class="label">"Scan, or enter"</p>
                    <p class="code text-3xl font-black text-gold" data-testid="room-code">
                        {room.to_string()}
                    </p>
                </div>
                <CopyLink label="Invitation link" link />
            </div>
        </section>
    }
}

/// The way in, to be read from across a room, for as long as there is one.
#[component]
pub fn JoinSign(title: &'static str, #[prop(into)] full: Signal<bool>) -> impl IntoView {
    let live = expect_context::<Live>();
    let obstacle = Memo::new(move |_| match (live.roster.read().locked, full.get()) {
        (true, _) => Some("The room is locked"),
        (_, true) => Some("Every seat is taken"),
        _ => None,
    });
    move || match obstacle.get() {
        Some(obstacle) => view! {
            <section class="card flex items-baseline justify-between gap-2">
                <h1 class="text-xl font-black">{title}</h1>
                <p class="text-dim">{obstacle}</p>
            </section>
        }
        .into_any(),
        None => view! {
            <section class="card flex items-center gap-3 p-2" aria-label="Invitation">
                <img
                    src=format!("{}/qr.svg", live.room().page())
                    alt="QR code of the invitation"
                    class="h-36 w-36 shrink-0 rounded-lg"
                />
                <div class="min-w-0">
                    <h1 class="text-xl font-black">{title}</h1>
                    <p class="text-sm text-dim">
                        "Scan, or go to " <b class="text-white">{live.site()}</b> " and enter"
                    </p>
                    <p class="code text-2xl font-black text-gold" data-testid="room-code">
                        {live.room().to_string()}
                    </p>
                </div>
            </section>
        }
        .into_any(),
    }
}
