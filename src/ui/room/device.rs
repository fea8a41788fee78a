//! What only some phones can do. Where one cannot, the call throws and nothing happens.

use js_sys::Promise;
use leptos::{ev, html, prelude::*, task::spawn_local};
use parlor_protocol::to_json;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(millis: u32) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, static_method_of = UserActivation, getter, js_namespace = navigator, js_class = userActivation, js_name = hasBeenActive)]
    fn has_been_active() -> Result<bool, JsValue>;
    type UserActivation;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn stored_text(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn store_text(key: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"], js_name = register)]
    fn register_worker(script: &str) -> Result<Promise, JsValue>;

    type WakeLock;
    #[wasm_bindgen(method)]
    fn release(this: &WakeLock);
}

/// Before the first tap, a browser refuses with a complaint in the console.
pub fn may_make_noise() -> bool {
    UserActivation::has_been_active() == Ok(true)
}

pub fn buzz(millis: u32) {
    if may_make_noise() {
        let _ = vibrate(millis);
    }
}

/// Sets up the worker that shows the offline page.
pub fn install() {
    if let Ok(registering) = register_worker("/worker.js") {
        spawn_local(async { drop(JsFuture::from(registering).await) });
    }
}

/// Whenever `changed` has replaced the control that had the keyboard's focus, gives it to `element`.
pub fn keep_focus(element: NodeRef<html::Section>, changed: impl Fn() + 'static) {
    let refocus = move || {
        if let Some(Some(element)) = element.try_get_untracked()
            && document().active_element() == document().body().map(Into::into)
        {
            let _ = element.focus();
        }
    };
    Effect::watch(changed, move |(), _, _| request_animation_frame(refocus), false);
}

/// A signal that this browser remembers. It has its default until the page is live.
pub fn preference<T: Serialize + DeserializeOwned + Send + Sync + 'static>(name: String, default: T) -> RwSignal<T> {
    let (value, key) = (RwSignal::new(default), format!("parlor.{name}"));
    Effect::new(move |loaded: Option<()>| {
        if loaded.is_none()
            && let Some(stored) = stored_text(&key).ok().flatten().and_then(|text| serde_json::from_str(&text).ok())
        {
            value.set(stored);
        }
        let text = to_json(&*value.read());
        if loaded.is_some() {
            let _ = store_text(&key, text.get());
        }
    });
    value
}

struct Awake(WakeLock);

impl Drop for Awake {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// For as long as the calling component lives.
pub fn keep_screen_awake() {
    Effect::new(|| {
        let held = StoredValue::new_local(None);
        let request = move || {
            let Ok(granted) = request_wake_lock("screen") else { return };
            spawn_local(async move {
                let lock = JsFuture::from(granted).await.map(|lock| Awake(lock.unchecked_into()));
                held.try_set_value(lock.ok());
            });
        };
        request();
        // The browser takes the lock back whenever the page is hidden.
        let listener = window_event_listener(ev::visibilitychange, move |_| request());
        on_cleanup(move || listener.remove());
    });
}
