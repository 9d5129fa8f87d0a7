use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

use crate::store::BoardKey;

type Table = HashMap<BoardKey, Arc<AsyncMutex<()>>>;

/// A lock for each board, which takes memory only while it is held or awaited.
#[derive(Default)]
pub struct Locks(Mutex<Table>);

pub struct Guard<'a> {
    locks: &'a Locks,
    key: BoardKey,
    held: Option<OwnedMutexGuard<()>>,
}

impl Locks {
    fn table(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn lock(&self, key: BoardKey) -> Guard<'_> {
        let lock = Arc::clone(self.table().entry(key).or_default());
        // Made first, so that it also tidies up after a wait that is given up.
        let mut guard = Guard { locks: self, key, held: None };
        guard.held = Some(lock.lock_owned().await);
        guard
    }

    pub fn try_lock(&self, key: BoardKey) -> Option<Guard<'_>> {
        let held = Arc::clone(self.table().entry(key).or_default()).try_lock_owned().ok()?;
        Some(Guard { locks: self, key, held: Some(held) })
    }

    pub fn is_locked(&self, key: BoardKey) -> bool {
        self.table().get(&key).is_some_and(|lock| Arc::strong_count(lock) > 1)
    }
}

impl Drop for Guard<'_> {
    fn drop(&mut self) {
        let mut table = self.locks.table();
        self.held = None;
        if table.get(&self.key).is_some_and(|lock| Arc::strong_count(lock) == 1) {
            table.remove(&self.key);
        }
    }
}
