//! Notifications with the page closed, and the app's badge.

use gloo_net::http::Request;
use js_sys::{JSON, Promise, Reflect};
use leptos::{prelude::*, task::spawn_local};
use parlor_protocol::{
    Problem,
    push::{PUSH_PATH, PushStatus},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{alerts::Notification, preference};
use crate::{
    widgets::{AsyncTask, Glyph, IconButton, call_api},
    words::{explain, language},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    fn set_app_badge(count: u32) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, static_method_of = Workers, getter, js_namespace = navigator, js_class = serviceWorker)]
    fn ready() -> Result<Promise, JsValue>;
    type Workers;

    type Registration;
    #[wasm_bindgen(method, getter, js_name = pushManager)]
    fn push_manager(this: &Registration) -> PushManager;

    type PushManager;
    #[wasm_bindgen(method, js_name = getSubscription)]
    fn subscription(this: &PushManager) -> Promise;
    #[wasm_bindgen(method)]
    fn subscribe(this: &PushManager, options: &JsValue) -> Promise;

    type Subscription;
    #[wasm_bindgen(method)]
    fn unsubscribe(this: &Subscription) -> Promise;
}

#[derive(Clone, PartialEq)]
enum Offer {
    Nothing,
    /// Safari on an iPhone has push only for an app on the Home Screen.
    AfterInstalling,
    Refused,
    Off {
        key: String,
    },
    On,
}

pub fn show_badge(waiting: usize) {
    if let Ok(setting) = set_app_badge(waiting as u32) {
        spawn_local(async { drop(JsFuture::from(setting).await) });
    }
}

fn offer_for(answer: &str) -> Offer {
    match (serde_json::from_str(answer), Notification::permission().as_deref()) {
        (_, Ok("denied")) => Offer::Refused,
        (Ok(PushStatus { subscribed: true, .. }), Ok("granted")) => Offer::On,
        (Ok(PushStatus { key, .. }), Ok(_)) => Offer::Off { key },
        _ => Offer::Nothing,
    }
}

fn current_offer() -> RwSignal<Offer> {
    let offer = RwSignal::new(Offer::Nothing);
    Effect::new(move || {
        if Reflect::has(&window(), &"PushManager".into()) == Ok(true) && Workers::ready().is_ok() {
            spawn_local(async move {
                let answer = call_api(Request::get(PUSH_PATH).build()).await;
                offer.try_set(answer.as_deref().map_or(Offer::Nothing, offer_for));
            });
        } else if window().is_secure_context()
            && Reflect::get(&window().navigator(), &"standalone".into()) == Ok(false.into())
        {
            offer.set(Offer::AfterInstalling);
        }
    });
    offer
}

/// An earlier subscription may be for another server's key, or have been dropped by its push service.
async fn subscribe(key: &str) -> Result<JsValue, JsValue> {
    let manager = JsFuture::from(Workers::ready()?).await?.unchecked_into::<Registration>().push_manager();
    if let Some(earlier) = Some(JsFuture::from(manager.subscription()).await?).filter(JsValue::is_object) {
        JsFuture::from(earlier.unchecked_into::<Subscription>().unsubscribe()).await?;
    }
    let options = JSON::parse(&format!(r#"{{"userVisibleOnly":true,"applicationServerKey":"{key}"}}"#))?;
    Ok(JSON::stringify(&JsFuture::from(manager.subscribe(&options)).await?)?.into())
}

/// Call this inside a tap, which is the only place where Safari lets a page ask.
fn turn_on(offer: RwSignal<Offer>, task: AsyncTask) {
    let (Offer::Off { key }, asking) = (offer.get_untracked(), Notification::request_permission()) else { return };
    let work = async move {
        match JsFuture::from(asking).await.ok().and_then(|answer| answer.as_string()).as_deref() {
            Some("granted") => {}
            Some("denied") => return Ok(Offer::Refused),
            _ => return Ok(Offer::Off { key }),
        }
        let failed = "This browser could not reach its push service. It can notify you only while this tab is open.";
        let subscription = subscribe(&key).await.map_err(|_| Problem::new(503, "push_failed", failed))?;
        let path = format!("{PUSH_PATH}?lang={}", language());
        Ok(offer_for(&call_api(Request::put(&path).body(subscription)).await?))
    };
    task.run(work, move |now| offer.set(now));
}

#[component]
pub fn NotifyButton() -> impl IntoView {
    let (offer, task) = (current_offer(), AsyncTask::default());
    let turn_off =
        move |_| task.run(call_api(Request::delete(PUSH_PATH).build()), move |now| offer.set(offer_for(&now)));
    let note = |text: &'static str| view! { <p class="text-sm text-dim">{text}</p> }.into_any();
    let control = move || match offer.get() {
        Offer::Nothing => ().into_any(),
        Offer::AfterInstalling => note(t!("push-iphone")),
        Offer::Refused => note(t!("push-blocked")),
        Offer::Off { .. } => view! {
            <button type="button" class="button" on:click=move |_| turn_on(offer, task)>
                {t!("push-on")}
            </button>
        }
        .into_any(),
        Offer::On => view! {
            <button type="button" class="button" on:click=turn_off>
                {t!("push-off")}
            </button>
        }
        .into_any(),
    };
    (control, task.alert())
}

/// For the moment when a player has to wait for others. One no is for good.
#[component]
pub fn NotifyOffer(class: &'static str) -> impl IntoView {
    let (offer, task, declined) = (current_offer(), AsyncTask::default(), preference("no-push".to_owned(), false));
    move || {
        let (text, button) = match offer.get() {
            _ if declined.get() => return None,
            Offer::AfterInstalling => (t!("push-iphone"), None),
            Offer::Off { .. } => (t!("push-offer"), Some(t!("push-yes"))),
            _ => return None,
        };
        let button = button.map(|label| {
            view! {
                <button type="button" class="button" on:click=move |_| turn_on(offer, task)>
                    {label}
                </button>
            }
        });
        Some(view! {
            <div class=format!("{class} notice-row")>
                <p class="flex-1 text-sm" aria-live="polite">
                    {move || task.problem.get().map_or(text.to_owned(), |problem| explain(&problem))}
                </p>
                {button}
                <IconButton glyph=Glyph::Close label=t!("push-no") on_press=move || declined.set(true) />
            </div>
        })
    }
}
