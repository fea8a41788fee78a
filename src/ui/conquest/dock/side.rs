use leptos::{ev, html::Aside, prelude::*};

use crate::conquest::{log::Log, players::Stats};

/// The players and the log, under the controls of a wide screen. A narrow screen hides this, and is spared keeping it current.
#[component]
pub fn Side() -> impl IntoView {
    let (element, has_room) = (NodeRef::<Aside>::new(), RwSignal::new(true));
    let measure = move || has_room.set(element.get().is_none_or(|element| element.client_width() > 0));
    Effect::new(move || {
        measure();
        let listener = window_event_listener(ev::resize, move |_| untrack(measure));
        on_cleanup(move || listener.remove());
    });
    view! {
        <aside node_ref=element class="game-side">
            <Show when=move || has_room.get()>
                <Stats />
                <div class="min-h-0 overflow-y-auto" tabindex="0">
                    <Log />
                </div>
            </Show>
        </aside>
    }
}
