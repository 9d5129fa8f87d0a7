//! The channels that games and invitations belong to: where a board of theirs stands openly in chat,
//! and where a player began them on the web board. A tournament's games belong to its channel too.

use sqlx::{any::AnyRow, query};

use super::{Db, DbConnection, Result, Tx, columns::Columns, games::game, invitations::invitation};
use crate::domain::{Channel, ChannelId, Game, GameId, Invitation, MemberId, Timestamp};

/// A table of `game_id` and `channel_id`.
macro_rules! places {
    () => {
        "(SELECT game_id, channel_id FROM boards WHERE reach IN ('channel', 'token')
          UNION ALL SELECT game_id, parent_id FROM boards WHERE thread_id = channel_id
        UNION ALL SELECT game_id, channel_id FROM page_seats) AS places"
    };
}

impl<C: DbConnection> Db<C> {
    /// Where a member follows a game or an invitation.
    pub async fn channel_of(&mut self, game: GameId, member: MemberId) -> Result<Option<Channel>> {
        if let Some(board) = self.board_row(game, member).await? {
            return Ok(Some(board.address.channel));
        }
        let sql = query("SELECT * FROM page_seats WHERE game_id = $1 AND member_id = $2");
        let row = sql.bind(game.0).bind(member.0).fetch_optional(&mut *self).await?;
        row.as_ref().map(Columns::channel).transpose()
    }

    pub async fn channels_of(&mut self, game: GameId) -> Result<Vec<ChannelId>> {
        let sql = query(concat!("SELECT channel_id FROM ", places!(), " WHERE game_id = $1"));
        let rows = sql.bind(game.0).fetch_all(&mut *self).await?;
        rows.iter().map(|row| row.int("channel_id").map(ChannelId)).collect()
    }

    /// Up to `limit` of a channel's running public games without `member`, newest first.
    pub async fn others_games_in(
        &mut self,
        channel: ChannelId,
        member: MemberId,
        limit: u32,
    ) -> Result<Vec<Game>> {
        let sql = query(concat!(
            "SELECT * FROM games WHERE id IN (SELECT game_id FROM ",
            places!(),
            " WHERE channel_id = $1)
             AND ended_at IS NULL AND origin <> 'private'
             AND COALESCE(dark_id, 0) <> $2 AND COALESCE(light_id, 0) <> $2
             ORDER BY id DESC LIMIT $3"
        ));
        let sql = sql.bind(channel.0).bind(member.0).bind(i64::from(limit));
        sql.fetch_all(&mut *self).await?.iter().map(game).collect()
    }

    /// The running public games of a channel and its threads, each with every place that it has
    /// there. Those between members come first, and of them the newest.
    pub async fn games_around(&mut self, channel: ChannelId) -> Result<Vec<(GameId, Channel)>> {
        let sql = query(
            "SELECT places.* FROM (
                SELECT game_id, guild_id, channel_id, parent_id, 0 AS is_on_page FROM boards
                WHERE (channel_id = $1 OR parent_id = $1) AND reach IN ('channel', 'token') AND slot < 2
                UNION ALL SELECT game_id, guild_id, channel_id, parent_id, 1 FROM page_seats
                WHERE channel_id = $1 OR parent_id = $1
            ) AS places JOIN games ON id = game_id
            WHERE ended_at IS NULL AND origin <> 'private'
            ORDER BY level IS NOT NULL, id DESC, is_on_page LIMIT 1000",
        );
        let place = |row: &AnyRow| Ok((GameId(row.int("game_id")?), row.channel()?));
        sql.bind(channel.0).fetch_all(&mut *self).await?.iter().map(place).collect()
    }

    /// Up to `limit` open invitations, newest first: the member's own, and a channel's challenges
    /// that they may accept.
    pub async fn invitations_for(
        &mut self,
        channel: ChannelId,
        member: MemberId,
        limit: u32,
    ) -> Result<Vec<Invitation>> {
        let sql = query(concat!(
            "SELECT * FROM invitations WHERE state = 'open' AND (host_id = $2
                 OR kind = 'challenge' AND COALESCE(invitee_id, $2) = $2 AND id IN (SELECT game_id FROM ",
            places!(),
            " WHERE channel_id = $1))
             ORDER BY id + 0 DESC LIMIT $3"
        ));
        // The `+ 0` steers SQLite from the index of ids to that of open invitations.
        let sql = sql.bind(channel.0).bind(member.0).bind(i64::from(limit));
        sql.fetch_all(&mut *self).await?.iter().map(invitation).collect()
    }
}

impl Tx {
    pub async fn add_page_seat(
        &mut self,
        game: GameId,
        member: MemberId,
        channel: Channel,
        now: Timestamp,
    ) -> Result<()> {
        query(
            "INSERT INTO page_seats (game_id, member_id, guild_id, channel_id, parent_id, seated_at)
             VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(game.0)
        .bind(member.0)
        .bind(channel.guild.map(|guild| guild.0))
        .bind(channel.id.0)
        .bind(channel.parent.map(|parent| parent.0))
        .bind(now.0)
        .execute(&mut *self)
        .await?;
        Ok(())
    }

    /// Gives a member the seat in `rematch` that they had in `previous`, if they had one.
    pub async fn keep_page_seat(
        &mut self,
        previous: GameId,
        rematch: &Game,
        member: MemberId,
    ) -> Result<()> {
        let sql = query(
            "INSERT INTO page_seats (game_id, member_id, guild_id, channel_id, parent_id, seated_at)
             SELECT $3, member_id, guild_id, channel_id, parent_id, $4 FROM page_seats
             WHERE game_id = $1 AND member_id = $2",
        );
        let sql = sql.bind(previous.0).bind(member.0).bind(rematch.id.0).bind(rematch.started_at.0);
        sql.execute(&mut *self).await?;
        Ok(())
    }
}
