//! Telling a player who is looking elsewhere that the game waits for them.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::{Cue, Sound};

#[wasm_bindgen]
extern "C" {
    type Notification;
    #[wasm_bindgen(constructor, catch)]
    fn new(title: &str) -> Result<Notification, JsValue>;
    #[wasm_bindgen(static_method_of = Notification, getter, catch)]
    fn permission() -> Result<String, JsValue>;
    #[wasm_bindgen(static_method_of = Notification, js_name = requestPermission)]
    fn request_permission();
}

/// Sounds, and in a hidden tab notifies, each time that `waiting` turns true.
pub fn alert_when(waiting: Memo<bool>, message: String) {
    let sound = expect_context::<Sound>();
    let alert = move |&waiting: &bool, _: Option<&bool>, _| {
        if waiting {
            sound.play(Cue::YourTurn);
        }
        if waiting && document().hidden() && Notification::permission().is_ok_and(|answer| answer == "granted") {
            let _ = Notification::new(&message);
        }
    };
    Effect::watch(move || waiting.get(), alert, false);
}

#[component]
pub fn NotifyButton() -> impl IntoView {
    let may_ask = RwSignal::new(false);
    Effect::new(move || may_ask.set(Notification::permission().is_ok_and(|answer| answer == "default")));
    let ask = move |_| {
        Notification::request_permission();
        may_ask.set(false);
    };
    view! {
        <Show when=move || may_ask.get()>
            <button type="button" class="button" on:click=ask>
                "Notify me while this tab is hidden"
            </button>
        </Show>
    }
}
