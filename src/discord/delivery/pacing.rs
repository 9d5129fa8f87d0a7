//! The pause between two redraws of a board. Moves on the web board can come far faster than Discord
//! takes edits, so those made during a pause are shown together. A click ends the pause.

use std::{collections::HashMap, time::Duration};

use parking_lot::Mutex;

use crate::{
    domain::{ChannelId, Timestamp},
    store::chat::Address,
};

/// Discord takes about 5 edits in 5 seconds in a channel. This leaves room for a ping.
const PAUSE: Duration = Duration::from_millis(1250);
const LONGEST_PAUSE: Duration = Duration::from_secs(20);
/// With pauses that double up to a minute, this rides out a day of failures.
const MAX_FAILURES: u32 = 1440;

/// The latest turn that has been given out in each channel.
#[derive(Default)]
pub struct Pacing(Mutex<HashMap<ChannelId, Timestamp>>);

impl Pacing {
    /// When a board that has just been drawn may be drawn again. A token has a limit of its own;
    /// boards without one share their channel's, and so take turns.
    pub fn next_edit(&self, address: &Address, now: Timestamp) -> Timestamp {
        if address.token.is_some() {
            return now + PAUSE;
        }
        let mut turns = self.0.lock();
        // Just before the table would grow, which keeps the cost of this small on average.
        if turns.len() == turns.capacity() {
            turns.retain(|_, &mut turn| turn > now);
        }
        let turn = turns.entry(address.channel.id).or_insert(now);
        *turn = (now.max(*turn) + PAUSE).min(now + LONGEST_PAUSE);
        *turn
    }
}

/// The pause after a failure, which is at least `wait`. `None` once there have been too many.
pub(super) fn retry_pause(wait: Duration, failures: u32) -> Option<Duration> {
    let backoff = Duration::from_secs((1 << failures.min(6)).min(60));
    (failures < MAX_FAILURES).then_some(backoff.max(wait))
}
