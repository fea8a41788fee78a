use std::time::Duration;

use leptos::prelude::*;
use parlor_games::Millis;

use super::Live;

impl Live {
    /// The server's time, read every `tick` while `running`. None until the socket has learnt it.
    pub fn ticking(
        self,
        tick: Duration,
        running: impl Fn() -> bool + Send + Sync + 'static,
    ) -> ReadSignal<Option<Millis>> {
        let ((now, set_now), running) = (signal(None), Memo::new(move |_| running()));
        Effect::new(move || {
            if running.get() {
                let read = move || _ = set_now.try_set(self.server_time());
                read();
                let interval = set_interval_with_handle(read, tick);
                on_cleanup(move || interval.into_iter().for_each(|interval| interval.clear()));
            }
        });
        now
    }
}
