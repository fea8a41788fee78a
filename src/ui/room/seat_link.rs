//! Where the host's link for a seat leads.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use parlor_actions::entry::{TakeLinkedSeat, inspect_seat_link};

use crate::{
    trouble::loaded,
    widgets::{FormError, Logo},
    words::{SLOTS, spliced},
};

#[component]
pub fn SeatLinkPage() -> impl IntoView {
    let token = StoredValue::new(use_params_map().get_untracked().get("token").unwrap_or_default());
    let guest = Resource::new(move || token.get_value(), inspect_seat_link);
    let take = ServerAction::<TakeLinkedSeat>::new();
    let offer = move |name: String| {
        let name = view! { <bdi>{name}</bdi> }.into_any();
        view! {
            <main class="page justify-center">
                <Logo />
                <h1 class="text-2xl font-bold">{spliced(&t!("seat-link-ask", name = SLOTS[0]), [name])}</h1>
                <p class="text-dim">{t!("seat-link-note")}</p>
                <ActionForm action=take attr:class="flex flex-col gap-2">
                    <input type="hidden" name="token" value=token.get_value() />
                    <FormError outcome=take.value() />
                    <button class="button primary" disabled=take.pending()>
                        {t!("seat-link-take")}
                    </button>
                </ActionForm>
            </main>
        }
        .into_any()
    };
    loaded(guest, offer)
}
