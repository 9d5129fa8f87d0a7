//! Deleting what is kept only for a while. A table is gone through in stretches, each in a
//! transaction of its own, so that no move waits long for the writer.

use sqlx::{AssertSqlSafe, query};

use super::{Result, Store, columns::Columns};
use crate::game::Timestamp;

const STRETCH: u32 = 500;

impl Store {
    /// Forgets the messages of what ended before `limit`. One that has yet to show the end is
    /// kept until `unshown_limit`, for the next click.
    pub async fn purge_boards(&self, limit: Timestamp, unshown_limit: Timestamp) -> Result<()> {
        let stale = "changed_at < $3 AND (shown_version >= wanted_version OR changed_at < $4)
            AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = boards.game_id AND ended_at IS NULL)";
        self.purge("boards", "game_id", stale, &[limit, unshown_limit]).await
    }

    pub async fn purge_invitations(&self, expired_before: Timestamp) -> Result<()> {
        self.purge("invitations", "id", "state <> 'open' AND expires_at < $3", &[expired_before])
            .await
    }

    pub async fn purge_wrong_codes(&self, before: Timestamp) -> Result<()> {
        self.purge("wrong_codes", "member_id", "tried_at < $3", &[before]).await
    }

    /// `key` is an indexed column, and `stale` takes `times` from `$3` on.
    async fn purge(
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
            let Some(last) = end.fetch_one(&self.readers).await?.maybe_int("last")? else {
                return Ok(());
            };
            let sql = query(AssertSqlSafe(delete.as_str())).bind(after).bind(last);
            let mut tx = self.begin().await?;
            times.iter().fold(sql, |sql, time| sql.bind(time.0)).execute(&mut *tx.0).await?;
            tx.commit().await?;
            after = last;
        }
    }
}
