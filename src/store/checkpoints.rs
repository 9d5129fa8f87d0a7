//! Moving SQLite's write-ahead log into its database file. SQLite itself does so in the middle of a
//! commit, and every click then waits for the disk.

use std::sync::atomic::Ordering::Relaxed;

use sqlx::raw_sql;

use super::{Result, Store};

/// How many writes make a checkpoint worth its flushes.
const WORTHWHILE: usize = 200;

impl Store {
    pub(super) fn count_writes(&self, writes: usize) {
        if let Some(backlog) = &self.backlog {
            backlog.fetch_add(writes, Relaxed);
        }
    }

    pub async fn checkpoint_if_due(&self) -> Result<()> {
        let due = self.backlog.as_ref().filter(|backlog| backlog.load(Relaxed) >= WORTHWHILE);
        let Some(backlog) = due else { return Ok(()) };
        backlog.store(0, Relaxed);
        // Most of it is moved while the writer goes on. The writer moves the rest, since the log
        // starts afresh only when nothing has been added to it meanwhile.
        for pool in [&self.readers, &self.writers] {
            raw_sql("PRAGMA wal_checkpoint(PASSIVE)").execute(pool).await?;
        }
        Ok(())
    }
}
