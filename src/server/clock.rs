use std::time::{Duration, SystemTime, UNIX_EPOCH};

use parlor_games::Millis;
use tokio::time::Instant;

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
        let after_start = Duration::from_millis((time - self.started_at).max(0).unsigned_abs());
        tokio::time::sleep_until(self.started + after_start).await;
    }
}
