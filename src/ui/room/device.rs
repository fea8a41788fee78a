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

    type ResizeObserver;
    #[wasm_bindgen(constructor)]
    fn new(callback: &Closure<dyn Fn()>) -> ResizeObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &ResizeObserver, element: &web_sys::Element);
    #[wasm_bindgen(method)]
    fn disconnect(this: &ResizeObserver);

    type WakeLock;
    #[wasm_bindgen(method, getter)]
    fn released(this: &WakeLock) -> bool;
    #[wasm_bindgen(method)]
    fn release(this: &WakeLock);
}

pub fn buzz(millis: u32) {
    // Before the first tap, a browser refuses with a complaint in the console.
    if UserActivation::has_been_active() == Ok(true) {
        let _ = vibrate(millis);
    }
}

/// Milliseconds, on a clock that never goes back.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn wants_no_motion() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}

/// Calls `react` inside each tap or key press, which is the only place where Safari lets some things start.
pub fn on_gesture(react: impl Fn() + Copy + 'static) {
    Effect::new(move || {
        let listeners = ["click", "keydown"].map(|name| window_event_listener_untyped(name, move |_| react()));
        on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    });
}

struct Watching(ResizeObserver, #[expect(dead_code, reason = "it lives as long as its observer")] Closure<dyn Fn()>);

impl Drop for Watching {
    fn drop(&mut self) {
        self.0.disconnect();
    }
}

/// Calls `react` once the elements are laid out, and after each layout that changes the size of one.
pub fn on_resize<const N: usize>(elements: [NodeRef<html::Div>; N], react: impl Fn() + Copy + 'static) {
    Effect::new(move |_: Option<Watching>| {
        let callback = Closure::new(react);
        let observer = ResizeObserver::new(&callback);
        elements.iter().filter_map(|element| element.get()).for_each(|element| observer.observe(&element));
        Watching(observer, callback)
    });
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
        let held = StoredValue::new_local(None::<Awake>);
        let request = move || {
            let is_held = held.with_value(|lock| lock.as_ref().is_some_and(|lock| !lock.0.released()));
            let Some(Ok(granted)) = (!is_held).then(|| request_wake_lock("screen")) else { return };
            spawn_local(async move {
                if let Ok(lock) = JsFuture::from(granted).await {
                    held.try_set_value(Some(Awake(lock.unchecked_into())));
                }
            });
        };
        request();
        on_gesture(request);
        // The browser takes the lock back whenever the page is hidden.
        let listener = window_event_listener(ev::visibilitychange, move |_| request());
        on_cleanup(move || listener.remove());
    });
}
