//! Questions about finished games.

use sqlx::query;

use super::{Db, DbConnection, Result, columns::Columns, erasure::pair_hash, games::game};
use crate::domain::{Game, GameId, GuildId, MemberId, Tally, Timestamp};

/// Whose games to list, and for whom. Others see those played in their server, in any channel, unless
/// they were private.
#[derive(Clone, Copy, Debug)]
pub struct HistoryQuery {
    pub member: MemberId,
    pub reader: MemberId,
    pub guild: Option<GuildId>,
}

impl<C: DbConnection> Db<C> {
    /// Up to `limit` of the games that counted, latest first, after the first `skip`.
    pub async fn history(
        &mut self,
        whose: HistoryQuery,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<Game>> {
        let sql = query(
            "SELECT * FROM games WHERE dark_id = $1 AND verdict <> 'aborted'
                 AND ($1 = $2 OR (origin <> 'private' AND dark_guild_id = $5))
             UNION ALL
             SELECT * FROM games WHERE light_id = $1 AND verdict <> 'aborted'
                 AND ($1 = $2 OR (origin <> 'private' AND light_guild_id = $5))
             ORDER BY ended_at DESC LIMIT $3 OFFSET $4",
        );
        let sql = sql
            .bind(whose.member.0)
            .bind(whose.reader.0)
            .bind(i64::from(limit))
            .bind(i64::from(skip))
            .bind(whose.guild.map(|guild| guild.0));
        sql.fetch_all(&mut *self).await?.iter().map(game).collect()
    }

    /// Whether the member had begun no game before this one, but for any that lapsed unplayed.
    pub async fn is_first_game(&mut self, member: MemberId, game: &Game) -> Result<bool> {
        let sql = query(
            "SELECT id FROM (
                 SELECT id, started_at, verdict, ending FROM games WHERE dark_id = $1
                 UNION ALL SELECT id, started_at, verdict, ending FROM games WHERE light_id = $1
             ) AS own WHERE (started_at, id) < ($2, $3)
                 AND (verdict IS NULL OR verdict <> 'aborted' OR ending NOT LIKE '%out-of-time')
             LIMIT 1",
        );
        let sql = sql.bind(member.0).bind(game.started_at.0).bind(game.id.0);
        Ok(sql.fetch_optional(&mut *self).await?.is_none())
    }

    /// Up to `limit` of the member's games against the AI that had a result `by` then, latest first.
    pub async fn games_against_ai(
        &mut self,
        member: MemberId,
        by: Timestamp,
        limit: u32,
    ) -> Result<Vec<Game>> {
        let sql = query(
            "SELECT * FROM games WHERE dark_id = $1 AND ended_at <= $2
                 AND level IS NOT NULL AND verdict <> 'aborted'
             UNION ALL SELECT * FROM games WHERE light_id = $1 AND ended_at <= $2
                 AND level IS NOT NULL AND verdict <> 'aborted'
             ORDER BY ended_at DESC LIMIT $3",
        );
        let sql = sql.bind(member.0).bind(by.0).bind(i64::from(limit));
        sql.fetch_all(&mut *self).await?.iter().map(game).collect()
    }

    /// Whether the member had lost on time to the AI before this time.
    pub async fn had_lost_on_time(&mut self, member: MemberId, before: Timestamp) -> Result<bool> {
        let sql = query(
            "SELECT id FROM games WHERE dark_id = $1 AND ended_at < $2
                 AND level IS NOT NULL AND verdict = 'light' AND ending = 'dark-out-of-time'
             UNION ALL SELECT id FROM games WHERE light_id = $1 AND ended_at < $2
                 AND level IS NOT NULL AND verdict = 'dark' AND ending = 'light-out-of-time'
             LIMIT 1",
        );
        Ok(sql.bind(member.0).bind(before.0).fetch_optional(&mut *self).await?.is_some())
    }

    /// How `member` has fared against `other`.
    pub async fn head_to_head(&mut self, member: MemberId, other: MemberId) -> Result<Tally> {
        let sql = query(
            "SELECT COUNT(*) FILTER (WHERE verdict = own) AS won,
                 COUNT(*) FILTER (WHERE verdict IN ('dark', 'light') AND verdict <> own) AS lost,
                 COUNT(*) FILTER (WHERE verdict = 'drawn') AS drawn
             FROM (
                 SELECT verdict, 'dark' AS own FROM games WHERE dark_id = $1 AND light_id = $2 AND level IS NULL
                 UNION ALL
                 SELECT verdict, 'light' FROM games WHERE dark_id = $2 AND light_id = $1 AND level IS NULL
             ) AS met",
        );
        let row = sql.bind(member.0).bind(other.0).fetch_one(&mut *self).await?;
        Ok(Tally { won: row.count("won")?, lost: row.count("lost")?, drawn: row.count("drawn")? })
    }

    /// Rated games that two members have started since a time, but for aborted ones.
    pub async fn rated_games_between(
        &mut self,
        one: MemberId,
        other: MemberId,
        since: Timestamp,
    ) -> Result<u32> {
        let sql = query(
            "SELECT COUNT(*)
                 + (SELECT COUNT(*) FROM forgotten_games WHERE pair = $4 AND started_at > $3) AS games
             FROM games WHERE dark_id IN ($1, $2) AND light_id IN ($1, $2) AND level IS NULL
                 AND stakes = 'rated' AND started_at > $3 AND COALESCE(verdict, '') <> 'aborted'",
        );
        let sql = sql.bind(one.0).bind(other.0).bind(since.0).bind(pair_hash(one, other));
        sql.fetch_one(&mut *self).await?.count("games")
    }

    /// The next few of a member's finished games, oldest first.
    pub async fn member_games(
        &mut self,
        member: MemberId,
        after: Option<GameId>,
    ) -> Result<Vec<Game>> {
        let sql = query(
            "SELECT * FROM games WHERE dark_id = $1 AND id > $2 AND verdict <> 'aborted'
             UNION ALL SELECT * FROM games WHERE light_id = $1 AND id > $2 AND verdict <> 'aborted'
             ORDER BY id LIMIT 200",
        );
        let sql = sql.bind(member.0).bind(after.map_or(i64::MIN, |id| id.0));
        sql.fetch_all(&mut *self).await?.iter().map(game).collect()
    }

    /// The next few of the public games that counted in a server, oldest first.
    pub async fn server_games(
        &mut self,
        guild: GuildId,
        after: Option<GameId>,
    ) -> Result<Vec<Game>> {
        let sql = query(
            "SELECT * FROM (
                 SELECT * FROM games WHERE dark_guild_id = $1 AND id > $2
                     AND verdict <> 'aborted' AND origin <> 'private' ORDER BY id LIMIT 200
             ) AS as_dark UNION SELECT * FROM (
                 SELECT * FROM games WHERE light_guild_id = $1 AND id > $2
                     AND verdict <> 'aborted' AND origin <> 'private' ORDER BY id LIMIT 200
             ) AS as_light ORDER BY id LIMIT 200",
        );
        sql.bind(guild.0)
            .bind(after.map_or(i64::MIN, |id| id.0))
            .fetch_all(&mut *self)
            .await?
            .iter()
            .map(game)
            .collect()
    }
}
