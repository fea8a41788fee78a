//! Where SQLite's writer puts entries while many rooms move at once.
//!
//! An append to `entries` writes a page of its index for each room. The journal takes a whole batch in a few pages, and
//! is filed once it holds enough for each page of the index to take many rows.

use super::{
    Result,
    sql::{Transaction, sql},
};

const BUSY_BATCH: usize = 24;
/// After the last busy one.
const BATCHES_TO_CALM: u32 = 32;
const MOST_ROWS: usize = 4096;

pub struct Journal {
    rows: usize,
    busy_for: u32,
    was_used: Option<bool>,
}

impl Default for Journal {
    /// The run before this one may have left rows in it.
    fn default() -> Journal {
        Journal { rows: 1, busy_for: 0, was_used: None }
    }
}

impl Journal {
    /// Answers whether this batch goes into the journal, which is first filed if that is due.
    pub async fn admit(&mut self, db: &mut Transaction, rooms: usize, needs_index: bool) -> Result<bool> {
        self.busy_for = if rooms >= BUSY_BATCH { BATCHES_TO_CALM } else { self.busy_for.saturating_sub(1) };
        let is_used = self.busy_for > 0 && !needs_index && matches!(db, Transaction::Sqlite(_));
        if self.rows >= if is_used { MOST_ROWS } else { 1 } {
            file(db).await?;
            self.rows = 0;
        }
        if self.was_used.replace(is_used) != Some(is_used) && matches!(db, Transaction::Sqlite(_)) {
            // Moves wait for a checkpoint. That of scattered pages is kept short, and the journal's pages are few.
            sql(if is_used { "PRAGMA wal_autocheckpoint = 1000" } else { "PRAGMA wal_autocheckpoint = 100" })
                .run(db)
                .await?;
        }
        self.rows += if is_used { rooms } else { 0 };
        Ok(is_used)
    }

    /// After a transaction that may have been rolled back.
    pub fn doubt(&mut self) {
        self.rows = self.rows.max(1);
    }
}

/// Whatever deletes entries does this first.
pub async fn file(db: &mut Transaction) -> Result<()> {
    if let Transaction::Sqlite(_) = db {
        sql("INSERT OR IGNORE INTO entries SELECT * FROM journal").run(&mut *db).await?;
        sql("DELETE FROM journal").run(db).await?;
    }
    Ok(())
}
