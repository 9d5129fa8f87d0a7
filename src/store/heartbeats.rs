use sqlx::query;

use super::{Result, Tx, columns::Columns};
use crate::game::{Shard, Timestamp};

impl Tx {
    pub async fn beat(&mut self, shard: Shard, now: Timestamp) -> Result<()> {
        let sql = query(
            "INSERT INTO heartbeats (shard, total, beat_at) VALUES ($1, $2, $3)
             ON CONFLICT (total, shard) DO UPDATE SET beat_at = $3",
        );
        let sql = sql.bind(i64::from(shard.number)).bind(i64::from(shard.total)).bind(now.0);
        sql.execute(&mut *self.0).await?;
        Ok(())
    }

    /// Moves the shard's deadlines to `max(deadline + outage, now + min(clock, 60 s))`, where the
    /// outage is the time since its last heartbeat. It is done in SQL because every open game
    /// changes, and the shard answers nobody meanwhile.
    pub async fn credit_outage(&mut self, shard: Shard, now: Timestamp) -> Result<()> {
        let (number, total) = (i64::from(shard.number), i64::from(shard.total));
        // After a change in the number of shards, the old ones had this one's games.
        let sql =
            query("SELECT MAX(beat_at) AS beat_at FROM heartbeats WHERE total <> $2 OR shard = $1");
        let row = sql.bind(number).bind(total).fetch_one(&mut *self.0).await?;
        let outage = row.maybe_int("beat_at")?.map_or(0, |beat| (now.0 - beat).max(0));
        let sql = query(
            "UPDATE games SET version = version + 1, deadline = CASE
                 WHEN deadline + $3 >= $4 + 60000 THEN deadline + $3
                 WHEN CAST(SUBSTR(control, 6) AS BIGINT) >= 60 THEN $4 + 60000
                 WHEN deadline + $3 >= $4 + 1000 * CAST(SUBSTR(control, 6) AS BIGINT) THEN deadline + $3
                 ELSE $4 + 1000 * CAST(SUBSTR(control, 6) AS BIGINT) END
             WHERE ended_at IS NULL AND shard_key % $2 = $1",
        );
        sql.bind(number).bind(total).bind(outage).bind(now.0).execute(&mut *self.0).await?;
        let sql = query(
            "UPDATE boards SET wanted_version = games.version FROM games
             WHERE games.id = boards.game_id AND ended_at IS NULL AND games.shard_key % $2 = $1",
        );
        sql.bind(number).bind(total).execute(&mut *self.0).await?;
        self.beat(shard, now).await
    }
}
