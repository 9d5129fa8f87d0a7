use sqlx::{AssertSqlSafe, query};

use super::{Result, Slot, Tx, columns::Columns};
use crate::game::{Shard, Timestamp};

impl Tx {
    /// Notes that a shard can take moves. It fails, as a move would, while their tables are locked.
    pub async fn beat(&mut self, shard: Shard, now: Timestamp) -> Result<()> {
        query("UPDATE games SET version = version WHERE id = 0").execute(&mut *self).await?;
        query("UPDATE boards SET slot = slot WHERE game_id = 0").execute(&mut *self).await?;
        let sql = query(
            "INSERT INTO heartbeats (shard, total, beat_at) VALUES ($1, $2, $3)
             ON CONFLICT (total, shard) DO UPDATE SET beat_at = $3",
        );
        let sql = sql.bind(i64::from(shard.number)).bind(i64::from(shard.total)).bind(now.0);
        sql.execute(&mut *self).await?;
        Ok(())
    }

    /// [`Clock::give_back`](crate::game::Clock::give_back) and then
    /// [`spare`](crate::game::Clock::spare) for a shard's open games. The outage began at its last
    /// heartbeat, or at `deaf_since` if that is earlier. It is done in SQL because every open game
    /// changes, and the shard answers nobody meanwhile.
    pub async fn credit_outage(
        &mut self,
        shard: Shard,
        deaf_since: Option<Timestamp>,
        now: Timestamp,
    ) -> Result<()> {
        let (number, total) = (i64::from(shard.number), i64::from(shard.total));
        // After a change in the number of shards, the old ones had this one's games.
        let sql =
            query("SELECT MAX(beat_at) AS beat_at FROM heartbeats WHERE total <> $2 OR shard = $1");
        let row = sql.bind(number).bind(total).fetch_one(&mut *self).await?;
        let beat = row.maybe_int("beat_at")?.map(Timestamp);
        let began = beat.into_iter().chain(deaf_since).fold(now, Timestamp::min);
        // A clock that was already waiting for its board has waited since it last started.
        let credited = "deadline + $4 - CASE WHEN running_since > $3 OR EXISTS (
                SELECT 1 FROM boards WHERE game_id = games.id AND boards.shard_key = games.shard_key
                    AND awaited_version IS NOT NULL AND failures > 0
            ) THEN running_since ELSE $3 END";
        let seconds = "CAST(SUBSTR(control, 6) AS BIGINT)";
        let least = format!("$4 + 1000 * CASE WHEN {seconds} < 60 THEN {seconds} ELSE 60 END");
        let sql = query(AssertSqlSafe(format!(
            "UPDATE games SET version = version + 1, running_since = $4,
                 deadline = CASE WHEN {credited} > {least} THEN {credited} ELSE {least} END
             WHERE ended_at IS NULL AND running_since <= $4 AND shard_key % $2 = $1"
        )));
        sql.bind(number).bind(total).bind(began.0).bind(now.0).execute(&mut *self).await?;
        let sql = query(
            "UPDATE boards SET wanted_version = games.version FROM games
             WHERE games.id = boards.game_id AND ended_at IS NULL AND games.shard_key % $2 = $1
                 AND slot <> $3",
        );
        sql.bind(number).bind(total).bind(Slot::ThreadStarter as i64).execute(&mut *self).await?;
        self.beat(shard, now).await
    }
}
