//! For pages that belong to no room, and so have no socket.

use std::time::Duration;

use leptos::{ev, prelude::*, task::spawn_local};
use parlor_protocol::Problem;

/// Calls `tick` at intervals while the page can be seen, and as soon as it can be seen again.
pub fn while_visible(every: Duration, tick: impl Fn() + Copy + 'static) {
    let mounted = StoredValue::new(());
    Effect::new(move || {
        let tick = move || _ = (!mounted.is_disposed() && !document().hidden()).then(|| untrack(tick));
        let (interval, listener) =
            (set_interval_with_handle(tick, every), window_event_listener(ev::visibilitychange, move |_| tick()));
        on_cleanup(move || {
            interval.into_iter().for_each(|interval| interval.clear());
            listener.remove();
        });
    });
}

/// Fetches a value again and again. An answer is dropped if the value was set while it was on its way.
pub fn keep_fresh<T: PartialEq + Send + Sync + 'static, Call: Future<Output = Result<T, Problem>> + 'static>(
    value: RwSignal<T>,
    every: Duration,
    fetch: impl Fn() -> Call + Copy + 'static,
) {
    let (changes, is_asking) = (StoredValue::new(0u32), StoredValue::new(false));
    Effect::watch(move || value.track(), move |(), _, _| *changes.write_value() += 1, false);
    while_visible(every, move || {
        if !std::mem::replace(&mut *is_asking.write_value(), true) {
            let (before, call) = (changes.get_value(), fetch());
            spawn_local(async move {
                if let Ok(fresh) = call.await
                    && changes.try_get_value() == Some(before)
                    && *value.read_untracked() != fresh
                {
                    value.set(fresh);
                }
                is_asking.try_set_value(false);
            });
        }
    });
}

/// A whole load, since the router would keep a room's effects running.
pub fn go_to(path: &str) {
    let _ = window().location().assign(path);
}
