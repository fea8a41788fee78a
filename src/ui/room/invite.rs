use leptos::prelude::*;

use super::Live;
use crate::widgets::{CopyLink, Glyph, Icon};

/// The room's code, QR code and link.
#[component]
pub fn Invite() -> impl IntoView {
    let live = expect_context::<Live>();
    let (room, link) = (live.room(), live.arrival.read_value().invitation.clone());
    view! {
        <section class="card flex gap-3" aria-label="Invitation">
            <img
                src=format!("{}/qr.svg", room.page())
                alt="QR code of the invitation"
                class="h-36 w-36 shrink-0 rounded-lg"
            />
            <div class="flex min-w-0 flex-1 flex-col justify-between">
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

/// The way in, to be read from across a room.
#[component]
pub fn JoinSign(title: &'static str) -> impl IntoView {
    let live = expect_context::<Live>();
    let (room, link) = (live.room(), live.arrival.read_value().invitation.clone());
    let site = link.split('/').nth(2).unwrap_or_default().to_owned();
    view! {
        <section class="card flex items-center gap-3 p-2" aria-label="Invitation">
            <img
                src=format!("{}/qr.svg", room.page())
                alt="QR code of the invitation"
                class="h-36 w-36 shrink-0 rounded-lg"
            />
            <div class="min-w-0">
                <h1 class="text-xl font-black">{title}</h1>
                <p class="text-sm text-dim">"Scan, or go to " <b class="text-white">{site}</b> " and enter"</p>
                <p class="code text-2xl font-black text-gold" data-testid="room-code">
                    {room.to_string()}
                </p>
            </div>
        </section>
    }
}

#[component]
pub fn BigScreenLink() -> impl IntoView {
    let href = format!("{}/screen", expect_context::<Live>().room().page());
    view! {
        <a href=href target="_blank" class="button">
            <Icon glyph=Glyph::Screen />
            "Open the big screen"
        </a>
    }
}
