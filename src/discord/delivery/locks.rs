//! Who draws a board: one edit at a time, and a click before any redraw.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use parking_lot::Mutex;
use tokio::sync::{Mutex as AsyncMutex, Notify, OwnedMutexGuard, futures::OwnedNotified};

use crate::{domain::GameId, store::chat::BoardKey};

/// A lock for each board, which takes memory only while it is held, awaited or claimed.
#[derive(Default)]
pub struct Locks {
    table: Mutex<HashMap<BoardKey, BoardLock>>,
}

#[derive(Default)]
struct BoardLock {
    lock: Arc<AsyncMutex<()>>,
    guards: usize,
    claims: usize,
    claim_ended: Arc<Notify>,
    /// Whether the latest claim was on the only board of its game.
    is_only_board: bool,
}

pub struct Guard<'a> {
    locks: &'a Locks,
    key: BoardKey,
    held: Option<OwnedMutexGuard<()>>,
}

/// A click's notice that its answer is about to show the board.
pub struct Claim<'a> {
    locks: &'a Locks,
    key: BoardKey,
}

impl Locks {
    fn change<T>(&self, key: BoardKey, change: impl FnOnce(&mut BoardLock) -> T) -> T {
        let mut table = self.table.lock();
        let mut entry = match table.entry(key) {
            Entry::Occupied(entry) => entry,
            Entry::Vacant(entry) => entry.insert_entry(BoardLock::default()),
        };
        let result = change(entry.get_mut());
        if entry.get().guards + entry.get().claims == 0 {
            entry.remove();
        }
        result
    }

    /// The guard comes first, so that it also tidies up after a wait that is given up.
    fn enqueue(&self, key: BoardKey) -> (Guard<'_>, Arc<AsyncMutex<()>>) {
        let lock = self.change(key, |board| {
            board.guards += 1;
            Arc::clone(&board.lock)
        });
        (Guard { locks: self, key, held: None }, lock)
    }

    pub async fn lock(&self, key: BoardKey) -> Guard<'_> {
        let (mut guard, lock) = self.enqueue(key);
        guard.held = Some(lock.lock_owned().await);
        guard
    }

    pub fn try_lock(&self, key: BoardKey) -> Option<Guard<'_>> {
        let (mut guard, lock) = self.enqueue(key);
        guard.held = Some(lock.try_lock_owned().ok()?);
        Some(guard)
    }

    pub fn claim(&self, key: BoardKey, is_only_board: bool) -> Claim<'_> {
        self.change(key, |board| {
            (board.claims, board.is_only_board) = (board.claims + 1, is_only_board)
        });
        Claim { locks: self, key }
    }

    pub fn is_claimed(&self, key: BoardKey) -> bool {
        self.table.lock().get(&key).is_some_and(|board| board.claims > 0)
    }

    /// Whether a click's answer is about to show the only board of a game, so that a redraw need not even look.
    pub fn is_only_board_claimed(&self, game: GameId) -> bool {
        self.table
            .lock()
            .get(&BoardKey::main(game))
            .is_some_and(|board| board.claims > 0 && board.is_only_board)
    }

    /// Waits until no answer or edit that shows this board is under way.
    pub async fn wait_until_idle(&self, key: BoardKey) {
        while let Some(claim_ended) = self.next_claim_end(key) {
            claim_ended.await;
        }
        drop(self.lock(key).await);
    }

    /// `None` if the board is not claimed. It is made under the table's lock, so no end is missed.
    fn next_claim_end(&self, key: BoardKey) -> Option<OwnedNotified> {
        let table = self.table.lock();
        let board = table.get(&key).filter(|board| board.claims > 0)?;
        Some(Arc::clone(&board.claim_ended).notified_owned())
    }

    pub fn is_in_use(&self, key: BoardKey) -> bool {
        self.table.lock().contains_key(&key)
    }
}

impl Drop for Guard<'_> {
    fn drop(&mut self) {
        self.held = None;
        self.locks.change(self.key, |board| board.guards -= 1);
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.locks.change(self.key, |board| {
            board.claims -= 1;
            board.claim_ended.notify_waiters();
        });
    }
}
