use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// Lets another thread follow a search, and stop it.
#[derive(Debug, Default)]
pub struct Watch {
    is_stopped: AtomicBool,
    solved: AtomicU32,
}

impl Watch {
    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }

    /// How many of the position's moves have been solved.
    pub fn solved(&self) -> u32 {
        self.solved.load(Relaxed)
    }

    pub(super) fn count_solved(&self) {
        self.solved.fetch_add(1, Relaxed);
    }
}
