use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use crate::domain::Timestamp;

/// The bot's only source of the date and time. By default it is the machine's; a test can stop it and
/// move it forward. Clones tell the same time.
#[derive(Clone, Debug, Default)]
pub struct WallClock {
    stopped_at: Option<Timestamp>,
    skipped_ms: Arc<AtomicU64>,
}

impl WallClock {
    /// A clock that moves only when it is advanced.
    pub fn stopped_at(time: Timestamp) -> Self {
        Self { stopped_at: Some(time), ..Self::default() }
    }

    pub fn now(&self) -> Timestamp {
        let machine =
            || Timestamp(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        self.stopped_at.unwrap_or_else(machine)
            + Duration::from_millis(self.skipped_ms.load(Relaxed))
    }

    pub fn advance(&self, time: Duration) {
        self.skipped_ms.fetch_add(time.as_millis() as u64, Relaxed);
    }
}
