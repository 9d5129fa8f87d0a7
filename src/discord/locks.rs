//! Who draws a board: one edit at a time, and a click before any redraw.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use parking_lot::Mutex;
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

use crate::store::BoardKey;

/// A lock for each board, which takes memory only while it is held, awaited or claimed.
#[derive(Default)]
pub struct Locks(Mutex<HashMap<BoardKey, Board>>);

#[derive(Default)]
struct Board {
    lock: Arc<AsyncMutex<()>>,
    guards: usize,
    claims: usize,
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
    fn change<T>(&self, key: BoardKey, change: impl FnOnce(&mut Board) -> T) -> T {
        let mut table = self.0.lock();
        let mut entry = match table.entry(key) {
            Entry::Occupied(entry) => entry,
            Entry::Vacant(entry) => entry.insert_entry(Board::default()),
        };
        let result = change(entry.get_mut());
        if entry.get().guards + entry.get().claims == 0 {
            entry.remove();
        }
        result
    }

    /// The guard comes first, so that it also tidies up after a wait that is given up.
    fn line_up(&self, key: BoardKey) -> (Guard<'_>, Arc<AsyncMutex<()>>) {
        let lock = self.change(key, |board| {
            board.guards += 1;
            Arc::clone(&board.lock)
        });
        (Guard { locks: self, key, held: None }, lock)
    }

    pub async fn lock(&self, key: BoardKey) -> Guard<'_> {
        let (mut guard, lock) = self.line_up(key);
        guard.held = Some(lock.lock_owned().await);
        guard
    }

    pub fn try_lock(&self, key: BoardKey) -> Option<Guard<'_>> {
        let (mut guard, lock) = self.line_up(key);
        guard.held = Some(lock.try_lock_owned().ok()?);
        Some(guard)
    }

    pub fn claim(&self, key: BoardKey) -> Claim<'_> {
        self.change(key, |board| board.claims += 1);
        Claim { locks: self, key }
    }

    pub fn is_claimed(&self, key: BoardKey) -> bool {
        self.0.lock().get(&key).is_some_and(|board| board.claims > 0)
    }

    pub fn is_in_use(&self, key: BoardKey) -> bool {
        self.0.lock().contains_key(&key)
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
        self.locks.change(self.key, |board| board.claims -= 1);
    }
}
