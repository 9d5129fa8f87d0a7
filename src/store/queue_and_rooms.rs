//! The quick-match queue and room codes. Both are invitations.

use sqlx::query;

use super::{Db, DbConnection, Result, Tx, columns::Columns, invitations::invitation};
use crate::domain::{Invitation, MemberId, Player, RoomCode, Timestamp};

impl<C: DbConnection> Db<C> {
    pub async fn room(&mut self, code: &RoomCode) -> Result<Option<Invitation>> {
        let sql = query("SELECT * FROM invitations WHERE code = $1").bind(code.to_string());
        sql.fetch_optional(&mut *self).await?.as_ref().map(invitation).transpose()
    }

    pub async fn wrong_codes(&mut self, member: MemberId, since: Timestamp) -> Result<u32> {
        let sql = query(
            "SELECT COUNT(*) AS tries FROM wrong_codes WHERE member_id = $1 AND tried_at > $2",
        );
        sql.bind(member.0).bind(since.0).fetch_one(&mut *self).await?.count("tries")
    }
}

impl Tx {
    /// Keeps the queue to this transaction, so that two who arrive together meet each other.
    pub async fn lock_queue(&mut self) -> Result<()> {
        query("UPDATE locks SET name = name WHERE name = 'queue'").execute(&mut *self).await?;
        Ok(())
    }

    /// Everyone who waits for a match: the seeker's own entry first, then by nearness of rating.
    pub async fn queue(&mut self, seeker: &Player, rating: f64) -> Result<Vec<Invitation>> {
        let sql = query(
            "SELECT invitations.* FROM invitations
             LEFT JOIN records ON member_id = host_id AND guild_id = 0 AND opponent = 'members'
             WHERE state = 'open' AND kind IN ('quick', 'waiting')
             ORDER BY host_id <> $1, ABS(COALESCE(rating, 1500) - $2), id",
        );
        sql.bind(seeker.id.0)
            .bind(rating)
            .fetch_all(&mut *self)
            .await?
            .iter()
            .map(invitation)
            .collect()
    }

    pub async fn add_wrong_code(&mut self, member: MemberId, now: Timestamp) -> Result<()> {
        let sql = query("INSERT INTO wrong_codes (member_id, tried_at) VALUES ($1, $2)");
        sql.bind(member.0).bind(now.0).execute(&mut *self).await?;
        Ok(())
    }
}
