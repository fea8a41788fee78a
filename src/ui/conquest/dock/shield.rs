//! Whatever arrives under a finger that has just tapped cannot be tapped there for a moment.

use leptos::{ev, html::Div, prelude::*};
use web_sys::HtmlElement;

use crate::{conquest::Scene, room::now, widgets::DOUBLE_TAP};

/// For this many milliseconds a finger may still be where it tapped, waiting for an answer.
const HOVERING: f64 = 2500.0;

#[component]
pub fn Shield() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (shield, last_tap, is_up) = (NodeRef::<Div>::new(), StoredValue::new(None), RwSignal::new(false));
    Effect::new(move || {
        let listener = window_event_listener(ev::pointerup, move |lift| {
            last_tap.set_value(Some((lift.client_x(), lift.client_y(), now())))
        });
        on_cleanup(move || listener.remove());
    });
    let raise = move || {
        let (x, y, _) = last_tap.get_value().filter(|&(.., at)| now() - at < HOVERING)?;

        let _ = HtmlElement::style(&*shield.get_untracked()?).set_property("translate", &format!("{x}px {y}px"));
        is_up.set(true);
        set_timeout_with_handle(move || _ = is_up.try_set(false), DOUBLE_TAP).ok()
    };
    let on_new_step = move |_: &_, _: Option<&_>, earlier: Option<Option<TimeoutHandle>>| {
        raise().inspect(|_| earlier.flatten().into_iter().for_each(|timer| timer.clear()))
    };
    Effect::watch(move || scene.step.get(), on_new_step, false);
    view! { <div node_ref=shield class="shield" hidden=move || !is_up.get() /> }
}
