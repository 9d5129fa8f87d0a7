use std::{collections::HashMap, time::Duration};

use parking_lot::Mutex;

use crate::domain::{MemberId, Timestamp};

const HOUR: Duration = Duration::from_secs(3600);

/// How much of the engine's time each member may have in an hour. It comes back steadily.
pub(super) struct Allowance {
    hourly: Duration,
    /// When each member will have all of it again.
    whole_at: Mutex<HashMap<MemberId, Timestamp>>,
}

impl Allowance {
    pub fn new(hourly: Duration) -> Self {
        Self { hourly, whole_at: Mutex::default() }
    }

    /// From 0; above 1 once the last search has run over.
    pub fn share_used(&self, member: MemberId, now: Timestamp) -> f64 {
        let whole_at = self.whole_at.lock().get(&member).copied();
        whole_at.map_or(0.0, |at| at.since(now).div_duration_f64(HOUR))
    }

    pub fn spend(&self, member: MemberId, time: Duration, now: Timestamp) {
        let mut whole_at = self.whole_at.lock();
        let at = whole_at.entry(member).or_insert(now);
        *at = (*at).max(now) + HOUR.mul_f64(time.div_duration_f64(self.hourly));
    }

    pub fn forget_idle_members(&self, now: Timestamp) {
        self.whole_at.lock().retain(|_, at| *at > now);
    }
}
