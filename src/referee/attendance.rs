//! Which shards can hear clicks. Clocks fall only on those, and time away is given back.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use parking_lot::Mutex;

use super::{Referee, Result, now};
use crate::{
    game::{GuildId, Shard, Timestamp},
    store::housekeeping,
};

pub(super) const HEARTBEAT: Duration = Duration::from_secs(1);

/// A longer gap between heartbeats is an outage, whatever its cause: a restart, a lost gateway,
/// a locked database or a sleeping machine.
const OUTAGE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Attendance {
    roll: Mutex<Roll>,
    /// Held while an outage is given back, so that it is given back once.
    returning: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Roll {
    connected: HashSet<Shard>,
    beats: HashMap<Shard, Timestamp>,
    /// Heartbeats go on until a silence is noticed, so this can be earlier than the last of them.
    deaf_since: HashMap<Shard, Timestamp>,
}

impl Roll {
    fn owes_nothing(&self, shard: Shard) -> bool {
        let beat_lately = self.beats.get(&shard).is_some_and(|&beat| now().since(beat) < OUTAGE);
        beat_lately && !self.deaf_since.contains_key(&shard)
    }
}

impl Attendance {
    pub fn is_present(&self, shard: Shard) -> bool {
        let roll = self.roll.lock();
        roll.connected.contains(&shard) && roll.owes_nothing(shard)
    }
}

impl Referee {
    pub fn shard_connected(&self, shard: Shard) {
        self.attendance.roll.lock().connected.insert(shard);
    }

    /// `heard_at` is the shard's last sign of life.
    pub fn shard_lost(&self, shard: Shard, heard_at: Timestamp) {
        let mut roll = self.attendance.roll.lock();
        if roll.connected.remove(&shard) {
            roll.deaf_since.entry(shard).or_insert(heard_at);
        }
    }

    /// Whether this process runs the shard of a server, and so draws its boards.
    pub fn serves(&self, guild: Option<GuildId>) -> bool {
        self.attendance.roll.lock().beats.keys().any(|shard| shard.serves(guild))
    }

    fn connected_shards(&self) -> Vec<Shard> {
        self.attendance.roll.lock().connected.iter().copied().collect()
    }

    /// The shards that are connected and owe their games no time.
    pub fn present_shards(&self) -> Vec<Shard> {
        let mut shards = self.connected_shards();
        shards.retain(|&shard| self.attendance.is_present(shard));
        shards
    }

    /// Gives a returning shard's games their time back. Call it before handling anything from it.
    pub async fn attend(&self, shard: Shard) -> Result<()> {
        let roll = &self.attendance.roll;
        if roll.lock().owes_nothing(shard) {
            return Ok(());
        }
        let _returning = self.attendance.returning.lock().await;
        if !roll.lock().owes_nothing(shard) {
            let deaf_since = roll.lock().deaf_since.get(&shard).copied();
            let mut tx = self.store.begin_bulk().await?;
            tx.credit_outage(shard, deaf_since, now()).await?;
            housekeeping(tx.commit()).await?;
            let mut roll = roll.lock();
            roll.deaf_since.remove(&shard);
            roll.beats.insert(shard, now());
        }
        Ok(())
    }

    pub(super) async fn beat(&self) -> Result<()> {
        for shard in self.connected_shards() {
            self.attend(shard).await?;
            // The time comes first, so that a wait for the database counts as an outage.
            let (at, mut tx) = (now(), self.store.begin().await?);
            tx.beat(shard, at).await?;
            tx.commit().await?;
            self.attendance.roll.lock().beats.insert(shard, at);
        }
        Ok(())
    }
}
