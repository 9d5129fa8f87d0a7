//! Who solved the daily puzzle, for the next day's announcement.

use sqlx::{any::AnyRow, query};

use super::{Db, DbConnection, Result, Tx, columns::Columns};
use crate::domain::{Channel, Day, GuildId, Player, Timestamp};

#[derive(Clone, Debug)]
pub struct Solver {
    pub name: String,
    /// Where they solved it.
    pub channel: Channel,
}

impl<C: DbConnection> Db<C> {
    /// Quickest first, without those who are off the server's leaderboards.
    pub async fn solvers(&mut self, guild: GuildId, day: Day) -> Result<Vec<Solver>> {
        let sql = query(
            "SELECT * FROM puzzle_solvers WHERE guild_id = $1 AND day = $2
                AND member_id NOT IN (SELECT member_id FROM unlisted WHERE guild_id = $1)
            ORDER BY solved_at",
        );
        let solver = |row: &AnyRow| Ok(Solver { name: row.text("name")?, channel: row.channel()? });
        sql.bind(guild.0).bind(day.0).fetch_all(&mut *self).await?.iter().map(solver).collect()
    }
}

impl Tx {
    /// Does nothing unless the channel's server has announcements.
    pub async fn add_solver(
        &mut self,
        day: Day,
        player: &Player,
        channel: Channel,
        now: Timestamp,
    ) -> Result<()> {
        query(
            "INSERT INTO puzzle_solvers (guild_id, day, member_id, name, channel_id, parent_id, solved_at)
            SELECT id, $2, $3, $4, $5, $6, $7 FROM servers WHERE id = $1 AND announcements_id IS NOT NULL
            ON CONFLICT DO NOTHING",
        )
        .bind(channel.guild.map(|guild| guild.0))
        .bind(day.0)
        .bind(player.id.0)
        .bind(player.name.clone())
        .bind(channel.id.0)
        .bind(channel.parent.map(|parent| parent.0))
        .bind(now.0)
        .execute(&mut *self)
        .await?;
        Ok(())
    }
}
