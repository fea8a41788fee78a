use std::{
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

/// For a line in the log that every request could cause.
pub struct Occasionally(Mutex<Option<Instant>>);

impl Occasionally {
    pub const fn new() -> Occasionally {
        Occasionally(Mutex::new(None))
    }

    /// At most once a minute.
    pub fn run(&self, log: impl FnOnce()) {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if last.is_none_or(|last| last.elapsed() >= Duration::from_mins(1)) {
            *last = Some(Instant::now());
            log();
        }
    }
}
