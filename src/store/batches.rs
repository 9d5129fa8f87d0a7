//! Batches the two writes that a move makes: the game's next version, and the version that its board
//! shows. SQLite has one writer, so the writes that wait for it share one transaction; each still
//! returns only when it is committed.

use std::sync::Arc;

use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, timeout_at},
};

use super::{
    CommitGate, Location, Result, StoreError, Tx,
    chat::{Address, BoardKey},
    database::Database,
    gate::PendingCommit,
    pools::{SILENCE, SQLITE_WAIT},
};
use crate::domain::{Change, Game, Timestamp, Version};

const LARGEST_BATCH: usize = 64;

pub(super) enum Write {
    Game(Box<Game>, Change),
    Board(BoardKey, Address, Option<Version>),
}

struct Entry {
    write: Write,
    now: Timestamp,
    give_up: Instant,
    gate: CommitGate,
    done: oneshot::Sender<Result<bool>>,
}

#[derive(Clone)]
pub(super) struct Batcher {
    database: Database,
    /// Only on SQLite. It is unbounded because each entry has a task that waits for it, and not for long.
    queue: Option<mpsc::UnboundedSender<Entry>>,
}

impl Write {
    async fn apply(&mut self, tx: &mut Tx, now: Timestamp) -> Result<bool> {
        match self {
            Self::Game(game, change) => tx.save_game(game, *change, now).await,
            Self::Board(key, address, shown) => {
                tx.record_delivery(*key, address, *shown, now).await.map(|()| true)
            }
        }
    }
}

impl Batcher {
    /// False if it changed nothing.
    pub async fn write(&self, mut write: Write, now: Timestamp) -> Result<bool> {
        let Some(queue) = self.queue.as_ref().filter(|queue| !queue.is_closed()) else {
            let mut tx = self.database.begin(SILENCE).await?;
            if !write.apply(&mut tx, now).await? {
                return Ok(false);
            }
            return tx.commit().await.map(|()| true);
        };
        let (done, result) = oneshot::channel();
        let (give_up, gate) = (Instant::now() + SQLITE_WAIT, CommitGate::current());
        // If this fails, so does waiting for the result.
        let _ = queue.send(Entry { write, now, give_up, gate, done });
        result.await.map_err(|_| sqlx::Error::WorkerCrashed)?
    }

    /// Its task ends when the last clone is dropped.
    pub fn start(database: Database, location: &Location) -> Self {
        let plain = Self { database: database.clone(), queue: None };
        if matches!(location, Location::Postgres(_)) {
            return plain;
        }
        let (queue, mut waiting) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let results = plain.commit(&mut batch).await.map_err(Arc::new);
                for (index, Entry { done, .. }) in batch.drain(..).enumerate() {
                    let result = results.as_ref().map(|results| results[index]);
                    // Its task may have been stopped.
                    let _ = done.send(result.map_err(|error| StoreError::Batch(Arc::clone(error))));
                }
            }
        });
        Self { database, queue: Some(queue) }
    }

    /// Leaves out of `batch` the writes whose requests have been given up.
    async fn commit(&self, batch: &mut Vec<Entry>) -> Result<Vec<bool>> {
        let begun = timeout_at(batch[0].give_up, self.database.begin(SILENCE)).await;
        let mut tx = begun.map_err(|_| sqlx::Error::PoolTimedOut)??;
        self.database.count_writes(batch.len() - 1);
        let (mut pending, mut results) = (Vec::<PendingCommit>::new(), Vec::new());
        batch.retain(|entry| entry.gate.enter().map(|commit| pending.push(commit)).is_ok());
        let committed = async {
            for Entry { write, now, .. } in batch {
                results.push(write.apply(&mut tx, *now).await?);
            }
            tx.commit().await
        };
        let committed = committed.await;
        for (index, commit) in pending.into_iter().enumerate() {
            commit.leave(committed.as_ref().map(|()| results[index]));
        }
        committed.map(|()| results)
    }
}
