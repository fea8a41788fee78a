//! All the SQL. Outside `leases` it keeps to what SQLite and PostgreSQL share.

mod backups;
mod census;
mod certificates;
mod chat;
mod clubs;
mod commit;
mod copies;
mod earlier_names;
mod engines;
mod folder;
mod health;
mod journal;
mod leases;
mod listings;
mod maps;
mod moderation;
mod notices;
mod packs;
mod passkeys;
mod people;
mod results;
mod rooms;
mod runs;
mod sequels;
mod sessions;
mod sql;
mod sweeping;
mod tickets;
mod tournaments;
mod users;
mod values;

use std::sync::Arc;

use parlor_protocol::Problem;
use sql::{Pool, sql};
use sqlx::error::DatabaseError;
use thiserror::Error;
use tokio::sync::mpsc;

use crate::metrics::METRICS;

pub use backups::{Backup, back_up, restore};
pub use chat::ChatRow;
pub use clubs::{ClubResultRow, ClubRow, MOST_REGULARS, RegularRow};
pub use commit::{Pruning, RoomChanges, SeatRow, SummaryRow};
pub use copies::copy_to_postgres;
pub use earlier_names::*;
pub use folder::FolderLock;
pub use leases::{Claim, LEASE, NodeId, Ownership};
pub use maps::{MOST_MAPS, MOST_VERSIONS, MapRefusal, MapRow, StoredMap};
pub use moderation::ReportRow;
pub use notices::{DueNotice, NoticeKind, NoticeRow};
pub use packs::PACK_AFTER;
pub use passkeys::PasskeyRow;
pub use people::{AcquaintanceRow, Seeker};
pub use results::{AccountRow, Finisher, GameResult, ResultRow};
pub use rooms::{EntryRow, SnapshotRow, StoredMember};
pub use sequels::{Booking, GameEnding, Listing, Placing, Sequels};
pub use sessions::{SessionRow, Sessions};
pub use sweeping::LOBBY_LIFETIME;
pub use tickets::{Purpose, Ticket};
pub use tournaments::{EntrantRow, FixtureRow, TournamentRow};
pub use users::{Membership, User};

#[derive(Clone, Debug, Error)]
pub enum StoreError {
    #[error(transparent)]
    Sql(Arc<sqlx::Error>),
    #[error("the database does not answer")]
    Silent,
    #[error("this node does not own the room, or its log has moved on")]
    NotOwner,
    #[error("the writer has stopped")]
    Closed,
    #[error("another room has been opened for that")]
    Booked,
}

impl StoreError {
    pub fn is_duplicate(&self) -> bool {
        self.refusal().is_some_and(DatabaseError::is_unique_violation)
    }

    /// Whether the database is there, and has certainly not done as it was asked.
    pub(crate) fn is_turned_down(&self) -> bool {
        self.refusal().is_some()
    }

    pub(crate) fn report(&self) {
        tracing::error!(error = %self, "the store failed");
        METRICS.store_failures.inc();
    }

    fn is_refusal(&self) -> bool {
        matches!(self, StoreError::NotOwner | StoreError::Booked) || self.is_turned_down()
    }

    fn refusal(&self) -> Option<&dyn DatabaseError> {
        if let StoreError::Sql(error) = self { error.as_database_error() } else { None }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        StoreError::Sql(Arc::new(error))
    }
}

/// The cause goes to the operator's log, and the player is asked to try again.
impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Problem {
        error.report();
        Problem::try_again()
    }
}

type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug)]
pub struct Store {
    readers: Pool,
    writer: Pool,
    /// Only PostgreSQL's, which several nodes can share.
    leases: Option<Pool>,
    commits: mpsc::Sender<commit::Job>,
    health: Arc<health::Health>,
}

impl Store {
    /// The installation's secret, which is `fresh` if it had none.
    pub async fn secret(&self, fresh: &str) -> Result<String> {
        if let Some(kept) = sql("SELECT value FROM secret").column(&self.readers).await?.pop() {
            return Ok(kept);
        }
        let keep =
            "INSERT INTO secret (id, value) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET id = 1 RETURNING value";
        sql(keep).bind(fresh).value(&self.writer).await
    }

    /// SQLite's writer goes last, and folds the write-ahead log into the file.
    pub async fn close(&self) {
        if !self.is_shared() {
            self.readers.close().await;
            self.writer.close().await;
        }
    }
}
