//! Which interactions are handled at all: not a second copy, and not a flood.

use std::{
    collections::{BTreeSet, HashMap},
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use serenity::all::InteractionId;

use crate::game::MemberId;

const REMEMBERED: usize = 10_000;
const BURST: u32 = 30;
/// After a burst, a member gets one command in this time.
const PACE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Doorman {
    seen: Mutex<BTreeSet<InteractionId>>,
    /// When each member who has been busy will have their whole burst back.
    rested_at: Mutex<HashMap<MemberId, Instant>>,
}

impl Doorman {
    /// Discord may send an event twice.
    pub fn is_new(&self, id: InteractionId) -> bool {
        let mut seen = self.seen.lock();
        if seen.len() == REMEMBERED {
            seen.pop_first();
        }
        seen.insert(id)
    }

    /// Counts a command, unless the member has had their share.
    pub fn admits(&self, member: MemberId, now: Instant) -> bool {
        let mut rested_at = self.rested_at.lock();
        // Just before the table would grow, which keeps the cost of this small on average.
        if rested_at.len() == rested_at.capacity() {
            rested_at.retain(|_, at| *at > now);
        }
        let at = rested_at.entry(member).or_insert(now);
        let next = now.max(*at) + PACE;
        (next <= now + BURST * PACE).then(|| *at = next).is_some()
    }
}
