//! What records from elsewhere said beside their moves.

use sqlx::query;

use super::{Db, DbConnection, Result, Tx, columns::Columns};
use crate::{
    domain::{MemberId, ReviewId, Timestamp},
    notation::Record,
    rules::ByColour,
};

/// For each member.
const MOST_KEPT: i64 = 200;

impl<C: DbConnection> Db<C> {
    /// A stored line, as this member last sent it.
    pub async fn imported(&mut self, member: MemberId, id: ReviewId) -> Result<Option<Record>> {
        let sql = query(
            "SELECT imports.*, moves FROM imports JOIN reviews ON id = review_id
             WHERE member_id = $1 AND review_id = $2",
        );
        let row = sql.bind(member.0).bind(id.0).fetch_optional(&mut *self).await?;
        let Some(row) = row else { return Ok(None) };
        Ok(Some(Record {
            line: row.parsed("moves")?,
            names: ByColour {
                dark: row.maybe_text("dark_name")?,
                light: row.maybe_text("light_name")?,
            },
            given: row.count("given")? as usize,
            wrong_result: row.maybe_parsed("wrong_result")?,
        }))
    }
}

impl Tx {
    /// The member must be locked. `id` is that of the record's line.
    pub async fn set_imported(
        &mut self,
        member: MemberId,
        id: ReviewId,
        record: &Record,
        now: Timestamp,
    ) -> Result<()> {
        let sql = query(
            "INSERT INTO imports
                 (member_id, review_id, dark_name, light_name, given, wrong_result, imported_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (member_id, review_id) DO UPDATE
                 SET dark_name = $3, light_name = $4, given = $5, wrong_result = $6, imported_at = $7",
        );
        sql.bind(member.0)
            .bind(id.0)
            .bind(record.names.dark.clone())
            .bind(record.names.light.clone())
            .bind(record.given as i64)
            .bind(record.wrong_result.map(|result| result.to_string()))
            .bind(now.0)
            .execute(&mut *self)
            .await?;
        let sql = query(
            "DELETE FROM imports WHERE member_id = $1 AND review_id NOT IN (
                 SELECT review_id FROM imports WHERE member_id = $1 ORDER BY imported_at DESC LIMIT $2
             )",
        );
        sql.bind(member.0).bind(MOST_KEPT).execute(&mut *self).await?;
        Ok(())
    }
}
