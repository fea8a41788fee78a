use std::{
    pin::Pin,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use parlor_games::Millis;
use tokio::time::{Instant, Sleep, sleep_until};

/// Wall time that runs on tokio's clock: it never steps back, and tests can pause it.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    started: Instant,
    started_at: Millis,
}

impl Clock {
    pub fn system() -> Clock {
        let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Clock { started: Instant::now(), started_at: since_1970.as_millis() as Millis }
    }

    pub fn started_at(self) -> Millis {
        self.started_at
    }

    pub fn now(self) -> Millis {
        self.started_at + self.started.elapsed().as_millis() as Millis
    }

    /// Waits until a time, or for ever if there is none.
    pub async fn until(self, time: Option<Millis>) {
        let Some(time) = time else { return std::future::pending().await };
        sleep_until(self.instant(time)).await;
    }

    pub(crate) fn alarm(self) -> Alarm {
        Alarm { clock: self, set_for: self.started_at, sleep: Box::pin(sleep_until(self.started)) }
    }

    fn instant(self, time: Millis) -> Instant {
        self.started + Duration::from_millis((time - self.started_at).max(0).unsigned_abs())
    }
}

/// A timer for a time that keeps being put off, which costs nothing until the earlier time has come.
pub(crate) struct Alarm {
    clock: Clock,
    set_for: Millis,
    sleep: Pin<Box<Sleep>>,
}

impl Alarm {
    pub async fn ring_at(&mut self, time: Millis) {
        if time > self.set_for {
            self.sleep.as_mut().await;
        }
        if time != self.set_for {
            self.set_for = time;
            self.sleep.as_mut().reset(self.clock.instant(time));
        }
        self.sleep.as_mut().await;
    }
}
