//! A room whose store takes no writes, as on a full disk. It can still be read, and its clocks stand still.

use parlor_games::{
    Game, Millis,
    room::{Context, SystemCommand},
};

use super::Actor;
use crate::{
    rooms::{archive::LoadError, watchers::Watchers},
    store::StoreError,
};

const RETRY_AFTER: Millis = 2000;

#[derive(Clone, Copy)]
pub struct Outage {
    since: Millis,
    pub retry_at: Millis,
}

impl<G: Game> Actor<G> {
    /// Tells the rules how long the room could not be played, whether the server was down or its store was.
    pub(super) async fn catch_up(&mut self) -> Result<(), LoadError> {
        let earlier = self.outage.take();
        match self.registry.note_run().await {
            Err(error) => self.roll_back(error).await?,
            Ok(()) => {
                let stalled = earlier.map_or(0, |outage| self.clock.now() - outage.since);
                let downtime = self.registry.store.downtime_since(self.ledger.room.changed_at).await?.max(stalled);
                self.execute_system(SystemCommand::Reload, &Context { downtime, ..self.context() });
                self.commit().await?;
            }
        }
        if let Some((outage, earlier)) = self.outage.as_mut().zip(earlier) {
            outage.since = earlier.since;
        }
        Ok(())
    }

    /// Memory is ahead of the disk, so the room goes back to what the disk has.
    pub(super) async fn roll_back(&mut self, cause: StoreError) -> Result<(), LoadError> {
        cause.report();
        self.ledger = self.ledger.reloaded(&self.registry.store).await?;
        // Each socket subscribes again, and so gets that state.
        self.watchers = Watchers::default();
        self.pending_move = None;
        self.outage = Some(Outage { since: self.clock.now(), retry_at: self.clock.now() + RETRY_AFTER });
        Ok(())
    }
}
