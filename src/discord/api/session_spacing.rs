//! How soon a shard may start another session. Discord resets a token that starts 1,000 in a day.

use std::time::Duration;

/// Times the number of shards, this allows 720 sessions a day.
const WIDEST: Duration = Duration::from_secs(120);

/// The least time from the start of one session to the start of the next. It doubles while sessions
/// keep ending early.
pub struct SessionSpacing {
    current: Duration,
    widest: Duration,
}

impl SessionSpacing {
    pub fn new(shards: u32) -> Self {
        Self { current: Duration::ZERO, widest: WIDEST * shards }
    }

    /// How long to wait after a session that `lasted` this long.
    pub fn pause_after(&mut self, lasted: Duration) -> Duration {
        self.current = if lasted > self.widest {
            Duration::ZERO
        } else {
            (2 * self.current).clamp(Duration::from_secs(1), self.widest)
        };
        self.current.saturating_sub(lasted)
    }
}
