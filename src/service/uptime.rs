//! Which shards can hear clicks. Only their clocks run out, and the time of an outage is given back.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::{Duration, SystemTime},
};

use parking_lot::Mutex;

use super::{Result, context::Context};
use crate::{
    domain::{GuildId, Shard, Timestamp},
    store::outside_request,
};

/// A longer gap between heartbeats is an outage, whatever its cause: a restart, a lost gateway,
/// a locked database or a sleeping machine.
pub(super) const OUTAGE: Duration = Duration::from_secs(3);

pub struct Uptime {
    context: Arc<Context>,
    shards: Mutex<ShardStates>,
    /// Held while an outage is given back, so that it is given back once.
    crediting: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct ShardStates {
    connected: HashSet<Shard>,
    /// By the machine's own clock, so that advancing the [`WallClock`](super::WallClock) is no outage.
    beats: HashMap<Shard, SystemTime>,
    /// Heartbeats go on until a silence is noticed, so this can be earlier than the last of them.
    deaf_since: HashMap<Shard, Timestamp>,
}

impl ShardStates {
    fn owes_no_time(&self, shard: Shard) -> bool {
        let is_recent = |beat: &SystemTime| beat.elapsed().unwrap_or_default() < OUTAGE;
        self.beats.get(&shard).is_some_and(is_recent) && !self.deaf_since.contains_key(&shard)
    }
}

impl Uptime {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, shards: Mutex::default(), crediting: tokio::sync::Mutex::default() }
    }

    pub fn shard_connected(&self, shard: Shard) {
        self.shards.lock().connected.insert(shard);
    }

    /// `silence` is the time since the shard's last sign of life.
    pub fn shard_lost(&self, shard: Shard, silence: Duration) {
        let mut shards = self.shards.lock();
        if shards.connected.remove(&shard) {
            shards.deaf_since.entry(shard).or_insert(self.context.now() - silence);
        }
    }

    /// Whether this process runs the shard of a server.
    pub fn serves(&self, guild: Option<GuildId>) -> bool {
        self.shards.lock().beats.keys().any(|shard| shard.serves(guild))
    }

    /// The shards that are connected and owe their games no time.
    pub fn live_shards(&self) -> Vec<Shard> {
        let shards = self.shards.lock();
        shards.connected.iter().copied().filter(|&shard| shards.owes_no_time(shard)).collect()
    }

    /// Whether this process runs every shard, and none of them owes its games any time.
    pub(super) fn are_all_live(&self) -> bool {
        let live = self.live_shards();
        live.first().is_some_and(|shard| shard.total as usize == live.len())
    }

    /// Gives a shard's games back the time of an outage, if it has had one. Call it before handling
    /// anything from that shard.
    pub async fn credit_outage(&self, shard: Shard) -> Result<()> {
        if self.shards.lock().owes_no_time(shard) {
            return Ok(());
        }
        let _crediting = self.crediting.lock().await;
        if !self.shards.lock().owes_no_time(shard) {
            let deaf_since = self.shards.lock().deaf_since.get(&shard).copied();
            let mut tx = self.context.store.begin_bulk().await?;
            tx.credit_outage(shard, deaf_since, self.context.now()).await?;
            outside_request(tx.commit()).await?;
            let mut shards = self.shards.lock();
            shards.deaf_since.remove(&shard);
            shards.beats.insert(shard, SystemTime::now());
        }
        Ok(())
    }

    pub(super) async fn write_heartbeats(&self) -> Result<()> {
        let connected = self.shards.lock().connected.clone();
        for shard in connected {
            self.credit_outage(shard).await?;
            // The time comes first, so that a wait for the database counts as an outage.
            let (began, at) = (SystemTime::now(), self.context.now());
            let mut tx = self.context.store.begin().await?;
            tx.beat(shard, at).await?;
            tx.commit().await?;
            self.shards.lock().beats.insert(shard, began);
        }
        Ok(())
    }
}
