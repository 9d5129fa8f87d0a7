//! Making time pass without waiting for it.

use std::time::Duration;

use reversi_bot::{domain::Timestamp, service::WallClock};

use super::{Database, Rig};

/// By this machine's clock.
pub fn now() -> Timestamp {
    WallClock::default().now()
}

impl Rig {
    /// A bot for which the test can [pass time](Self::pass_time).
    pub async fn with_clock() -> Self {
        Self::on_clock(WallClock::default(), Database::new().await).await
    }

    pub async fn on_clock(clock: WallClock, database: Database) -> Self {
        let mut rig = Self::closed(database).await;
        rig.clock = Some(clock);
        rig.start().await;
        rig
    }

    /// As [`with_clock`](Self::with_clock), but not yet started.
    pub async fn closed_with_clock(database: Database) -> Self {
        let mut rig = Self::closed(database).await;
        rig.clock = Some(WallClock::default());
        rig
    }

    /// By the bot's clock.
    pub fn now(&self) -> Timestamp {
        self.clock.as_ref().map_or_else(now, WallClock::now)
    }

    /// Moves the bot's clock and Discord's forward.
    pub async fn pass_time(&self, seconds: u32) {
        self.settle().await;
        let time = Duration::from_secs(seconds.into());
        self.discord.world().lead += time;
        self.clock.as_ref().expect("the rig was opened with a clock").advance(time);
    }

    /// Brings the games' deadlines nearer, for a test of separate processes, whose clocks it cannot reach.
    pub async fn shift_deadlines(&self, seconds: u32) {
        self.settle().await;
        let ms = u64::from(seconds) * 1000;
        let shift = format!(
            "UPDATE games SET deadline = deadline - {ms}, remind_at = remind_at - {ms},
                 running_since = running_since - {ms}"
        );
        self.database.execute(&shift).await;
    }

    /// Waits for what would have happened in the first moments of any longer time.
    async fn settle(&self) {
        // The first heartbeat gives every open game a full clock.
        self.count_reaches("(SELECT 1 FROM heartbeats LIMIT 1) AS first", 1).await;
        // A board is then no longer on its way, unless it has failed.
        if self.discord.world().is_ready() {
            self.count_reaches("boards WHERE awaited_version IS NOT NULL AND failures = 0", 0)
                .await;
        }
    }
}
