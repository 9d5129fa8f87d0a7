use std::time::Duration;

use tokio::{
    sync::{Notify, watch},
    time::{Instant, timeout},
};

use crate::domain::Shard;

/// Without an answer for this long, a shard's clocks wait.
pub const DOUBT: Duration = Duration::from_secs(3);

/// A shard's signs of life.
pub struct Liveness {
    pub shard: Shard,
    heard_at: watch::Sender<Instant>,
    /// Signalled when a sign of life is needed.
    pub wanted: Notify,
}

impl Liveness {
    pub fn new(shard: Shard) -> Self {
        Self { shard, heard_at: watch::Sender::new(Instant::now()), wanted: Notify::new() }
    }

    /// Whether the shard shows life from now on, shortly.
    pub async fn check(&self) -> bool {
        let (asked_at, mut heard) = (Instant::now(), self.heard_at.subscribe());
        self.wanted.notify_one();
        timeout(DOUBT, heard.wait_for(|&at| at >= asked_at)).await.is_ok()
    }

    pub fn heard_at(&self) -> Instant {
        *self.heard_at.borrow()
    }

    pub fn hear(&self, at: Instant) {
        self.heard_at.send_modify(|latest| *latest = at.max(*latest));
    }
}
