use sqlx::{AssertSqlSafe, query};

use super::{Db, DbConnection, Result, Tx, columns::Columns};
use crate::domain::{Event, GameId, Shard, TimeControl, Timestamp};

impl<C: DbConnection> Db<C> {
    /// The latest heartbeat of the shard on which a game is timed.
    pub async fn last_beat(&mut self, game: GameId) -> Result<Option<Timestamp>> {
        let sql = query(
            "SELECT MAX(beat_at) AS beat_at FROM games JOIN heartbeats ON shard_key % total = shard WHERE id = $1",
        );
        Ok(sql.bind(game.0).fetch_one(&mut *self).await?.maybe_int("beat_at")?.map(Timestamp))
    }
}

impl Tx {
    /// Notes that a shard can take moves. It fails, as a move would, while their tables are locked.
    pub async fn beat(&mut self, shard: Shard, now: Timestamp) -> Result<()> {
        // No game has the id 0, so these two only wait for the locks.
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

    /// [`Clock::give_back`](crate::domain::Clock::give_back) and then
    /// [`leave_time_to_notice`](crate::domain::Clock::leave_time_to_notice)
    /// for a shard's open games. The outage began at its last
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
        let credit = format!(
            "UPDATE games SET version = version + 1, running_since = $4,
                 deadline = CASE WHEN {credited} > $5 THEN {credited} ELSE $5 END
             WHERE ended_at IS NULL AND running_since <= $4 AND shard_key % $2 = $1 AND control = $6"
        );
        let sql = query(
            "SELECT DISTINCT control FROM games WHERE ended_at IS NULL AND shard_key % $2 = $1",
        );
        for row in sql.bind(number).bind(total).fetch_all(&mut *self).await? {
            // A game whose clock cannot be read still gets its time back, and holds up no others.
            let control = row.text("control")?;
            let least = now + control.parse().map(TimeControl::time_to_notice).unwrap_or_default();
            let sql = query(AssertSqlSafe(credit.as_str())).bind(number).bind(total);
            sql.bind(began.0).bind(now.0).bind(least.0).bind(control).execute(&mut *self).await?;
        }
        self.outdate_open_boards(shard).await?;
        self.announce(Event::OutageCredited);
        self.beat(shard, now).await
    }
}
