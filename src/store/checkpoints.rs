//! Moving SQLite's write-ahead log into its database file. SQLite itself does so in the middle of a
//! commit, and every click then waits for the disk.

use std::sync::atomic::Ordering::Relaxed;

use sqlx::raw_sql;

use super::{Reader, Result, Store, columns::Columns};

/// How many writes make a checkpoint worth its flushes.
const WORTHWHILE: usize = 200;
/// In pages, about 100 MB.
const LONG_LOG: i64 = 25_000;
const CHECKPOINT: &str = "PRAGMA wal_checkpoint(PASSIVE)";

impl Store {
    pub async fn checkpoint_if_due(&self) -> Result<()> {
        let due =
            self.database.backlog.as_ref().filter(|backlog| backlog.load(Relaxed) >= WORTHWHILE);
        let Some(backlog) = due else { return Ok(()) };
        backlog.store(0, Relaxed);
        let pages = raw_sql(CHECKPOINT).fetch_one(&mut self.read().await?).await?.int("log")?;
        // The log starts afresh only after a checkpoint during which nothing was added to it. When
        // moves never pause, the writer has to make that one, though little is left for it.
        if pages > LONG_LOG {
            raw_sql(CHECKPOINT).execute(&mut self.read().await?).await?;
            raw_sql(CHECKPOINT)
                .execute(&mut Reader::acquire(&self.database.writers).await?)
                .await?;
        }
        Ok(())
    }
}
