//! The past is replayed off the async threads, for a few rooms at a time and once at a time for each.

use std::sync::Arc;

use tokio::{runtime::Handle, sync::Semaphore, task::spawn_blocking};

const ROOMS_AT_ONCE: usize = 3;

#[derive(Clone)]
pub struct Replayers(Arc<Semaphore>);

/// One room's way to the replayers, so that a flood of reads in it holds up no other.
#[derive(Clone)]
pub struct ReplayQueue {
    own_turn: Arc<Semaphore>,
    shared: Replayers,
}

impl Default for Replayers {
    fn default() -> Replayers {
        Replayers(Arc::new(Semaphore::new(ROOMS_AT_ONCE)))
    }
}

impl Replayers {
    pub fn queue(&self) -> ReplayQueue {
        ReplayQueue { own_turn: Arc::new(Semaphore::new(1)), shared: self.clone() }
    }
}

impl ReplayQueue {
    pub async fn run(self, replay: impl Future<Output = ()> + Send + 'static) {
        let _turns = (self.own_turn.acquire().await, self.shared.0.acquire().await);
        let _ = spawn_blocking(|| Handle::current().block_on(replay)).await;
    }
}
