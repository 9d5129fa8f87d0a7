use std::{collections::HashSet, hash::Hash, sync::Arc};

use parking_lot::Mutex;

/// The things that some task is working on, so that no second one starts.
pub struct Busy<K>(Arc<Mutex<HashSet<K>>>);

pub struct Turn<K: Eq + Hash> {
    keys: Arc<Mutex<HashSet<K>>>,
    key: K,
}

impl<K> Default for Busy<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Copy + Eq + Hash> Busy<K> {
    pub fn take(&self, key: K) -> Option<Turn<K>> {
        let is_free = self.0.lock().insert(key);
        is_free.then(|| Turn { keys: Arc::clone(&self.0), key })
    }
}

impl<K: Eq + Hash> Drop for Turn<K> {
    fn drop(&mut self) {
        self.keys.lock().remove(&self.key);
    }
}
