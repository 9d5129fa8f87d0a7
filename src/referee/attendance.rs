//! Which shards can hear clicks. Clocks fall only on those, and time away is given back.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use super::{Referee, Result, now};
use crate::game::{GuildId, Shard, Timestamp};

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
    connected: Vec<Shard>,
    beats: HashMap<Shard, Timestamp>,
}

impl Attendance {
    fn roll(&self) -> MutexGuard<'_, Roll> {
        self.roll.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn beat_lately(&self, shard: Shard) -> bool {
        self.roll().beats.get(&shard).is_some_and(|&beat| now().since(beat) < OUTAGE)
    }

    pub fn is_present(&self, shard: Shard) -> bool {
        let connected = self.roll().connected.contains(&shard);
        connected && self.beat_lately(shard)
    }
}

impl Referee {
    pub fn set_connected(&self, shards: Vec<Shard>) {
        self.attendance.roll().connected = shards;
    }

    /// Whether this process runs the shard of a server, and so draws its boards.
    pub fn serves(&self, guild: Option<GuildId>) -> bool {
        self.attendance.roll().beats.keys().any(|shard| shard.serves(guild))
    }

    /// The shards that are connected and owe their games no time.
    pub fn present_shards(&self) -> Vec<Shard> {
        let mut shards = self.attendance.roll().connected.clone();
        shards.retain(|&shard| self.attendance.is_present(shard));
        shards
    }

    /// Gives a returning shard's games their time back. Call it before handling anything from it.
    pub async fn attend(&self, shard: Shard) -> Result<()> {
        if self.attendance.beat_lately(shard) {
            return Ok(());
        }
        let _returning = self.attendance.returning.lock().await;
        if !self.attendance.beat_lately(shard) {
            let mut tx = self.store.begin().await?;
            tx.credit_outage(shard, now()).await?;
            tx.commit().await?;
            self.attendance.roll().beats.insert(shard, now());
        }
        Ok(())
    }

    pub(super) async fn beat(&self) -> Result<()> {
        let shards = self.attendance.roll().connected.clone();
        for shard in shards {
            self.attend(shard).await?;
            // The time comes first, so that a wait for the database counts as an outage.
            let (at, mut tx) = (now(), self.store.begin().await?);
            tx.beat(shard, at).await?;
            tx.commit().await?;
            self.attendance.roll().beats.insert(shard, at);
        }
        Ok(())
    }
}
