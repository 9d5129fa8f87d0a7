//! Which interactions are handled at all: not a second copy, and not a flood.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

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
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if seen.len() == REMEMBERED {
            seen.pop_first();
        }
        seen.insert(id)
    }

    /// Counts a command, unless the member has had their share.
    pub fn admits(&self, member: MemberId, now: Instant) -> bool {
        let mut rested_at = self.rested_at.lock().unwrap_or_else(PoisonError::into_inner);
        // Just before the table would grow, which keeps the cost of this small on average.
        if rested_at.len() == rested_at.capacity() {
            rested_at.retain(|_, at| *at > now);
        }
        let at = rested_at.entry(member).or_insert(now);
        let next = now.max(*at) + PACE;
        (next <= now + BURST * PACE).then(|| *at = next).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_thirty_is_followed_by_a_steady_pace() {
        let (doorman, start) = (Doorman::default(), Instant::now());
        let admitted = |at| (0..100).filter(|_| doorman.admits(MemberId(1), at)).count();
        assert_eq!([start, start + PACE, start + 100 * PACE].map(admitted), [30, 1, 30]);
    }
}
