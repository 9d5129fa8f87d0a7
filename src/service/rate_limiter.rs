use std::{num::NonZeroU32, time::Duration};

use governor::{
    Quota,
    clock::{Clock, MonotonicClock},
    middleware::NoOpMiddleware,
    state::keyed::HashMapStateStore,
};

use crate::domain::MemberId;

/// Thirty commands at once, and after that one every two seconds.
const QUOTA: Quota = Quota::per_minute(NonZeroU32::new(30).unwrap());

/// Limits each member's commands, on all front ends together.
pub struct RateLimiter<C: Clock = MonotonicClock>(
    governor::RateLimiter<MemberId, HashMapStateStore<MemberId>, C, NoOpMiddleware<C::Instant>>,
);

impl<C: Clock> RateLimiter<C> {
    pub fn new(clock: C) -> Self {
        Self::with_quota(QUOTA, clock)
    }

    pub(super) fn with_quota(quota: Quota, clock: C) -> Self {
        Self(governor::RateLimiter::hashmap_with_clock(quota, clock))
    }

    /// Counts a command, unless the member has had their share.
    pub fn allows(&self, member: MemberId) -> bool {
        self.0.check_key(&member).is_ok()
    }

    /// Frees the memory of members who have been quiet, and returns when to do so again.
    pub fn forget_idle_members(&self) -> Duration {
        self.0.retain_recent();
        QUOTA.burst_size_replenished_in()
    }
}
