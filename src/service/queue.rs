//! A bounded line for slow work, with one place for each member or server.

use parking_lot::Mutex;

use crate::domain::Refusal;

pub(super) struct Queue<K> {
    /// Whose work is running or waiting, in order.
    places: Mutex<Vec<K>>,
    longest: usize,
    already_in: Refusal,
    full: Refusal,
}

/// A place in a queue, for as long as it lives.
pub(super) struct Ticket<'a, K: PartialEq> {
    queue: &'a Queue<K>,
    key: K,
}

impl<K: Copy + PartialEq> Queue<K> {
    pub fn new(longest: usize, already_in: Refusal, full: Refusal) -> Self {
        Self { places: Mutex::default(), longest, already_in, full }
    }

    pub fn join(&self, key: K) -> Result<Ticket<'_, K>, Refusal> {
        let mut places = self.places.lock();
        if places.contains(&key) {
            return Err(self.already_in.clone());
        }
        if places.len() >= self.longest {
            return Err(self.full.clone());
        }
        places.push(key);
        Ok(Ticket { queue: self, key })
    }
}

impl<K: PartialEq> Ticket<'_, K> {
    /// How many joined before this one and are not done.
    pub fn ahead(&self) -> usize {
        self.queue.places.lock().iter().take_while(|&key| *key != self.key).count()
    }
}

impl<K: PartialEq> Drop for Ticket<'_, K> {
    fn drop(&mut self) {
        self.queue.places.lock().retain(|key| *key != self.key);
    }
}
