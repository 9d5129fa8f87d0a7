//! Which interactions are handled at all: not a second copy, and not a flood.

use std::{collections::BTreeSet, num::NonZeroU32, time::Duration};

use governor::{
    Quota,
    clock::{Clock, MonotonicClock},
    middleware::NoOpMiddleware,
    state::keyed::HashMapStateStore,
};
use parking_lot::Mutex;
use serenity::all::InteractionId;

use crate::domain::MemberId;

const REMEMBERED: usize = 10_000;
/// Thirty commands at once, and after that one every two seconds.
const QUOTA: Quota = Quota::per_minute(NonZeroU32::new(30).unwrap());

/// Discord may send an event twice.
#[derive(Default)]
pub struct SeenInteractions(Mutex<BTreeSet<InteractionId>>);

impl SeenInteractions {
    pub fn is_new(&self, id: InteractionId) -> bool {
        let mut seen = self.0.lock();
        if seen.len() == REMEMBERED {
            seen.pop_first();
        }
        seen.insert(id)
    }
}

/// Limits each member's commands.
pub struct RateLimiter<C: Clock = MonotonicClock>(
    governor::RateLimiter<MemberId, HashMapStateStore<MemberId>, C, NoOpMiddleware<C::Instant>>,
);

impl<C: Clock> RateLimiter<C> {
    pub fn new(clock: C) -> Self {
        Self(governor::RateLimiter::hashmap_with_clock(QUOTA, clock))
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
