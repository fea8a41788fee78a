//! Telling a player who is looking elsewhere that the game waits for them.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::{Cue, Live, Sound};

#[wasm_bindgen]
extern "C" {
    pub(super) type Notification;
    #[wasm_bindgen(constructor, catch)]
    fn new(title: &str, options: &JsValue) -> Result<Notification, JsValue>;
    #[wasm_bindgen(static_method_of = Notification, getter, catch)]
    pub(super) fn permission() -> Result<String, JsValue>;
    #[wasm_bindgen(static_method_of = Notification, js_name = requestPermission)]
    pub(super) fn request_permission() -> js_sys::Promise;
}

/// Sounds, and in a hidden tab notifies, each time that `waiting` turns true.
pub fn alert_when(waiting: Memo<bool>, message: String) {
    let (sound, room) = (expect_context::<Sound>(), expect_context::<Live>().room());
    let alert = move |&waiting: &bool, _: Option<&bool>, _| {
        if waiting {
            sound.play(Cue::YourTurn);
        }
        if waiting && document().hidden() && Notification::permission().is_ok_and(|answer| answer == "granted") {
            // Under the tag of the room's pushed notices, so that the player gets one and not both.
            let options = js_sys::JSON::parse(&format!(r#"{{"tag":"{room}"}}"#));
            let _ = options.and_then(|options| Notification::new(&message, &options));
        }
    };
    Effect::watch(move || waiting.get(), alert, false);
}
