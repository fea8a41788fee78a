//! Whether the store can be relied on just now.

use std::time::Duration;

use tokio::{
    sync::{Mutex, watch},
    time::Instant,
};

use super::{Result, Store, StoreError, sql};

/// A small write can get through where a commit has just failed.
const UNWELL_FOR: Duration = Duration::from_secs(3);

#[derive(Debug, Default)]
pub struct Health {
    latest_failure: watch::Sender<Option<(Instant, StoreError)>>,
    /// Anyone can ask for a check, so they take turns with each other for the writer.
    probing: Mutex<()>,
}

impl Health {
    pub fn note_commit(&self, outcome: &Result<()>) {
        let failure = outcome
            .as_ref()
            .err()
            .filter(|error| !error.is_duplicate() && !matches!(error, StoreError::NotOwner | StoreError::Booked));
        if failure.is_some() || self.latest_failure.borrow().is_some() {
            self.latest_failure.send_replace(failure.map(|error| (Instant::now(), error.clone())));
        }
    }
}

impl Store {
    /// # Errors
    /// If the database cannot be read or written, or a commit has just failed.
    pub async fn check_health(&self) -> Result<()> {
        if let Some((_, error)) =
            self.health.latest_failure.borrow().clone().filter(|(at, _)| at.elapsed() < UNWELL_FOR)
        {
            return Err(error);
        }
        sql("SELECT 1 FROM rooms LIMIT 1").run(&self.readers).await?;
        let _turn = self.health.probing.lock().await;
        // A ticket that expired long ago, which the next sweep takes away.
        let probe = sql("INSERT INTO tickets (hash, purpose, data, expires_at) VALUES ('health', 'health', '', 0)
                         ON CONFLICT (hash) DO UPDATE SET expires_at = 1 - tickets.expires_at");
        probe.run(&self.writer).await.map(drop)
    }
}
