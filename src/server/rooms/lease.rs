//! This node's lease on its rooms, and noticing when another's has ended.
//!
//! The database alone decides who may write. A node also counts its lease down itself, from before it asked,
//! so that it has stopped showing a room by the time another can take it.

use std::{
    sync::atomic::{AtomicI64, Ordering::SeqCst},
    time::Duration,
};

use parlor_games::Millis;
use tokio::time::sleep;

use crate::{
    Clock,
    store::{LEASE, NodeId, Store, StoreError},
};

const CHECK_EVERY: Duration = Duration::from_millis(500);

pub struct Lease {
    pub node: NodeId,
    clock: Clock,
    held_until: AtomicI64,
    settled_since: AtomicI64,
}

impl Lease {
    pub async fn take(store: &Store, clock: Clock) -> Result<Lease, StoreError> {
        let node = NodeId(rand::random_range(0..i64::MAX));
        let lease = Lease { node, clock, held_until: AtomicI64::default(), settled_since: AtomicI64::default() };
        lease.enlist(store).await.map(|()| lease)
    }

    pub fn is_held(&self) -> bool {
        self.clock.now() < self.held_until.load(SeqCst)
    }

    /// When a node last came to an end, and who was present in its rooms was forgotten.
    pub fn settled_since(&self) -> Millis {
        self.settled_since.load(SeqCst)
    }

    pub async fn keep(&self, store: &Store, on_lost: impl Fn(), on_regained: impl Fn()) {
        loop {
            sleep(CHECK_EVERY).await;
            let outcome = if self.is_held() {
                self.renew(store).await
            } else {
                tracing::warn!("this node's lease has run out, so it gives up its rooms and asks for another");
                on_lost();
                self.enlist(store).await.inspect(|()| on_regained())
            };
            if let Err(error) = outcome {
                tracing::error!(%error, "cannot renew this node's lease");
            }
        }
    }

    pub async fn watch_other_nodes(&self, store: &Store, on_departure: impl Fn()) {
        let mut known = Vec::new();
        loop {
            if let Ok(living) = store.living_nodes().await {
                if known.iter().any(|node| !living.contains(node)) {
                    tracing::info!(nodes = living.len(), "a node has gone");
                    self.settled_since.store(self.clock.now(), SeqCst);
                    on_departure();
                }
                known = living;
            }
            sleep(CHECK_EVERY).await;
        }
    }

    async fn enlist(&self, store: &Store) -> Result<(), StoreError> {
        let asked_at = self.clock.now();
        store.enlist(self.node, asked_at).await?;
        self.settled_since.store(asked_at, SeqCst);
        self.held_until.store(asked_at + LEASE, SeqCst);
        Ok(())
    }

    async fn renew(&self, store: &Store) -> Result<(), StoreError> {
        let asked_at = self.clock.now();
        let renewed = store.renew_lease(self.node).await?;
        self.held_until.store(if renewed { asked_at + LEASE } else { 0 }, SeqCst);
        Ok(())
    }
}
