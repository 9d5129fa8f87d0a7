//! Deleting what is kept only for a while. A table is gone through in stretches, each in a
//! transaction of its own, so that no move waits long for the writer.

use sqlx::{AssertSqlSafe, query};

use super::{Result, Store, columns::Columns};
use crate::domain::Timestamp;

const STRETCH: u32 = 500;

impl Store {
    pub async fn purge_invitations(&self, expired_before: Timestamp) -> Result<()> {
        self.purge("invitations", "id", "state <> 'open' AND expires_at < $3", &[expired_before])
            .await
    }

    pub async fn purge_wrong_codes(&self, before: Timestamp) -> Result<()> {
        self.purge("wrong_codes", "member_id", "tried_at < $3", &[before]).await
    }

    pub async fn purge_sessions(&self, now: Timestamp) -> Result<()> {
        self.purge("sessions", "member_id", "expires_at < $3", &[now]).await
    }

    pub async fn purge_page_seats(&self, ended_before: Timestamp) -> Result<()> {
        let stale = "seated_at < $3
            AND NOT EXISTS (SELECT 1 FROM games WHERE id = page_seats.game_id AND COALESCE(ended_at, $3) >= $3)";
        self.purge("page_seats", "game_id", stale, &[ended_before]).await
    }

    pub async fn purge_solvers(&self, solved_before: Timestamp) -> Result<()> {
        self.purge("puzzle_solvers", "guild_id", "solved_at < $3", &[solved_before]).await
    }

    pub async fn purge_forgotten_games(&self, started_before: Timestamp) -> Result<()> {
        self.purge("forgotten_games", "pair", "started_at < $3", &[started_before]).await
    }

    /// Drops the scores of all but the `newest` reviews. Their moves stay, for old buttons.
    pub async fn purge_review_scores(&self, newest: u32) -> Result<()> {
        loop {
            let sql = query(
                "UPDATE reviews SET scores = '', comparisons = NULL, scored_at = NULL WHERE id IN (
                     SELECT id FROM reviews WHERE scored_at IS NOT NULL
                     ORDER BY scored_at DESC LIMIT $1 OFFSET $2
                 )",
            );
            let mut tx = self.begin().await?;
            let done =
                sql.bind(i64::from(STRETCH)).bind(i64::from(newest)).execute(&mut tx).await?;
            tx.commit().await?;
            if done.rows_affected() < STRETCH.into() {
                return Ok(());
            }
        }
    }

    /// `key` is an indexed column, and `stale` takes `times` from `$3` on.
    pub(super) async fn purge(
        &self,
        table: &'static str,
        key: &'static str,
        stale: &'static str,
        times: &[Timestamp],
    ) -> Result<()> {
        let find_end = format!(
            "SELECT MAX({key}) AS last FROM
                 (SELECT {key} FROM {table} WHERE {key} > $1 ORDER BY {key} LIMIT {STRETCH}) AS stretch"
        );
        let delete = format!("DELETE FROM {table} WHERE {key} > $1 AND {key} <= $2 AND {stale}");
        let mut after = i64::MIN;
        loop {
            let end = query(AssertSqlSafe(find_end.as_str())).bind(after);
            let Some(last) = end.fetch_one(&mut self.read().await?).await?.maybe_int("last")?
            else {
                return Ok(());
            };
            let sql = query(AssertSqlSafe(delete.as_str())).bind(after).bind(last);
            let mut tx = self.begin().await?;
            times.iter().fold(sql, |sql, time| sql.bind(time.0)).execute(&mut tx).await?;
            tx.commit().await?;
            after = last;
        }
    }
}
