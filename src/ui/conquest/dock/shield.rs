//! Whatever arrives under a finger that has just tapped cannot be tapped there for a moment.

use leptos::{ev, html::Div, prelude::*};
use web_sys::HtmlElement;

use crate::{conquest::Scene, room::now, widgets::DOUBLE_TAP};

/// For this many milliseconds a finger may still be where it tapped, waiting for an answer.
const HOVERING: f64 = 2500.0;

#[component]
pub fn Shield() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (shield, last_tap) = (NodeRef::<Div>::new(), StoredValue::new(None));
    Effect::new(move || {
        let listener = window_event_listener(ev::pointerup, move |lift| {
            last_tap.set_value(Some((lift.client_x(), lift.client_y(), now())))
        });
        on_cleanup(move || listener.remove());
    });
    let put_at = move |place: &str| {
        let shield = shield.try_get_untracked()??;
        HtmlElement::style(&shield).set_property("translate", place).ok()
    };
    let on_new_step = move |_: &_, _: Option<&_>, earlier: Option<Option<TimeoutHandle>>| {
        let (x, y, _) = last_tap.get_value().filter(|&(.., at)| now() - at < HOVERING)?;
        earlier.flatten().inspect(|timer| timer.clear());
        put_at(&format!("{x}px {y}px"));
        set_timeout_with_handle(move || _ = put_at(""), DOUBLE_TAP).ok()
    };
    Effect::watch(move || scene.step.get(), on_new_step, false);
    view! { <div node_ref=shield class="shield" /> }
}
