//! The two writes of every move. SQLite has one writer, so those that wait for it together share
//! one transaction; each still returns only when it is committed.

use std::sync::Arc;

use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, timeout_at},
};

use super::{
    Address, BoardKey, CommitGate, Result, Store, StoreError, Tx, gate::Passage, housekeeping,
    pools::SQLITE_WAIT,
};
use crate::game::{Game, Timestamp, Version};

const LARGEST_BATCH: usize = 64;

enum Write {
    Game(Box<Game>),
    Board(BoardKey, Address, Option<Version>),
}

pub(super) struct Entry {
    write: Write,
    now: Timestamp,
    give_up: Instant,
    gate: CommitGate,
    done: oneshot::Sender<Result<bool>>,
}

/// It is unbounded because each entry has a task that waits for it, and not for long.
pub(super) type Queue = mpsc::UnboundedSender<Entry>;

impl Write {
    async fn apply(&mut self, tx: &mut Tx, now: Timestamp) -> Result<bool> {
        match self {
            Self::Game(game) => tx.save_game(game, now).await,
            Self::Board(key, address, shown) => {
                tx.board_reached(*key, address, *shown, now).await.map(|()| true)
            }
        }
    }
}

impl Store {
    /// [`Tx::save_game`] for a change that nothing else must be committed with.
    pub async fn save_game(&self, game: &mut Game, now: Timestamp) -> Result<bool> {
        let saved = self.write(Write::Game(Box::new(game.clone())), now).await?;
        game.version.0 += i64::from(saved);
        Ok(saved)
    }

    /// Notes that a board was reached at `address`, and what it shows if that is known.
    pub async fn board_reached(
        &self,
        key: BoardKey,
        address: &Address,
        shown: Option<Version>,
        now: Timestamp,
    ) -> Result<()> {
        housekeeping(self.write(Write::Board(key, address.clone(), shown), now)).await.map(drop)
    }

    async fn write(&self, mut write: Write, now: Timestamp) -> Result<bool> {
        let Some(queue) = self.batches.as_ref().filter(|queue| !queue.is_closed()) else {
            let mut tx = self.begin().await?;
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

    /// The same store, with a task that commits in batches for as long as it is in use.
    pub(super) fn batching(self) -> Self {
        let ((queue, mut waiting), plain) = (mpsc::unbounded_channel(), self.clone());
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
        Self { batches: Some(queue), ..self }
    }

    /// Leaves out of `batch` the writes whose requests have been given up.
    async fn commit(&self, batch: &mut Vec<Entry>) -> Result<Vec<bool>> {
        let begun = timeout_at(batch[0].give_up, self.begin()).await;
        let mut tx = begun.map_err(|_| sqlx::Error::PoolTimedOut)??;
        self.count_writes(batch.len() - 1);
        let (mut passages, mut results) = (Vec::<Passage>::new(), Vec::new());
        batch.retain(|entry| entry.gate.enter().map(|passage| passages.push(passage)).is_ok());
        let committed = async {
            for Entry { write, now, .. } in batch {
                results.push(write.apply(&mut tx, *now).await?);
            }
            tx.commit().await
        };
        let committed = committed.await;
        for (index, passage) in passages.into_iter().enumerate() {
            passage.leave(committed.as_ref().map(|()| results[index]));
        }
        committed.map(|()| results)
    }
}
