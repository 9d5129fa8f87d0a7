//! A server's rating bands, and the roles that its members have earned.

use sqlx::{any::AnyRow, query};

use super::{
    Db, DbConnection, Result, Tx,
    columns::{Columns, Sql, bind_due},
    records::record,
};
use crate::domain::{
    Award, Band, GuildId, MemberId, Rating, RoleId, RoleProblem, Shard, Timestamp, TournamentId,
};

/// The condition that [`bind_award`] fills.
macro_rules! this_award {
    ($sql:literal $(, $more:literal)?) => {
        query(concat!($sql, " WHERE member_id = $1 AND guild_id = $2 AND role_id = $3 AND tournament_id = $4 " $(, $more)?))
    };
}

fn tournament_id(tournament: Option<TournamentId>) -> i64 {
    tournament.map_or(0, |id| id.0)
}

fn bind_award(sql: Sql, award: Award) -> Sql {
    sql.bind(award.member.0)
        .bind(award.guild.0)
        .bind(award.role.0)
        .bind(tournament_id(award.tournament))
}

fn award(row: &AnyRow) -> Result<Award> {
    Ok(Award {
        guild: GuildId(row.int("guild_id")?),
        member: MemberId(row.int("member_id")?),
        role: RoleId(row.int("role_id")?),
        tournament: Some(TournamentId(row.int("tournament_id")?)).filter(|id| id.0 != 0),
        is_deserved: row.int("is_deserved")? == 1,
    })
}

impl<C: DbConnection> Db<C> {
    /// Highest first.
    pub async fn bands(&mut self, guild: GuildId) -> Result<Vec<Band>> {
        let sql = query("SELECT * FROM rating_bands WHERE guild_id = $1 ORDER BY from_rating DESC");
        let band = |row: &AnyRow| {
            Ok(Band { role: RoleId(row.int("role_id")?), from: row.count("from_rating")? })
        };
        sql.bind(guild.0).fetch_all(&mut *self).await?.iter().map(band).collect()
    }

    /// Everyone who has a rating in a server's running season.
    pub async fn ratings_in(&mut self, guild: GuildId) -> Result<Vec<(MemberId, Rating)>> {
        let sql = query(
            "SELECT * FROM records WHERE guild_id = $1 AND opponent = 'members' AND rated_games > 0",
        );
        let entry = |row: &AnyRow| Ok((MemberId(row.int("member_id")?), record(row)?.rating));
        sql.bind(guild.0).fetch_all(&mut *self).await?.iter().map(entry).collect()
    }

    /// Some of a shard's roles that are to be given or taken, longest waiting first.
    pub async fn due_awards(&mut self, shard: Shard, now: Timestamp) -> Result<Vec<Award>> {
        let sql = query(
            "SELECT * FROM awards WHERE due_at <= $1 AND shard_key % $2 = $3 ORDER BY due_at LIMIT 20",
        );
        let sql = bind_due(sql, now, shard);
        sql.fetch_all(&mut *self).await?.iter().map(award).collect()
    }

    /// Whether the bot has given an award's role, and nothing else has earned the member the same.
    pub async fn may_take_back(&mut self, award: Award) -> Result<bool> {
        let sql = this_award!(
            "SELECT 1 AS found FROM awards",
            "AND (is_held = 1 OR is_sent = 1) AND NOT EXISTS
                (SELECT 1 FROM awards WHERE member_id = $1 AND guild_id = $2 AND role_id = $3 AND is_deserved = 1)"
        );
        Ok(bind_award(sql, award).fetch_optional(&mut *self).await?.is_some())
    }

    /// Whether the bot has given the member an award's role, for this or any other reason.
    pub async fn has_given(&mut self, award: Award) -> Result<bool> {
        let sql = query(
            "SELECT 1 AS found FROM awards
            WHERE member_id = $1 AND guild_id = $2 AND role_id = $3 AND (is_held = 1 OR is_sent = 1)",
        );
        let sql = sql.bind(award.member.0).bind(award.guild.0).bind(award.role.0);
        Ok(sql.fetch_optional(&mut *self).await?.is_some())
    }

    /// Why a tournament's winner did not get its role.
    pub async fn role_problem(
        &mut self,
        guild: GuildId,
        id: TournamentId,
    ) -> Result<Option<RoleProblem>> {
        let sql = query(
            "SELECT problem FROM awards
            WHERE guild_id = $1 AND tournament_id = $2 AND is_deserved = 1 AND problem <> 'already-held' LIMIT 1",
        );
        let row = sql.bind(guild.0).bind(id.0).fetch_optional(&mut *self).await?;
        row.map(|row| row.parsed("problem")).transpose()
    }
}

impl Tx {
    /// The server's settings must be locked.
    pub async fn set_bands(&mut self, guild: GuildId, bands: &[Band]) -> Result<()> {
        query("DELETE FROM rating_bands WHERE guild_id = $1")
            .bind(guild.0)
            .execute(&mut *self)
            .await?;
        for band in bands {
            let sql = query(
                "INSERT INTO rating_bands (guild_id, role_id, from_rating) VALUES ($1, $2, $3)",
            );
            sql.bind(guild.0)
                .bind(band.role.0)
                .bind(i64::from(band.from))
                .execute(&mut *self)
                .await?;
        }
        Ok(())
    }

    /// Has a role given, unless it has been for the same reason.
    pub async fn grant(&mut self, award: Award, now: Timestamp) -> Result<()> {
        let sql = query(
            "INSERT INTO awards (member_id, guild_id, role_id, tournament_id, shard_key, due_at, is_deserved, is_held)
            VALUES ($1, $2, $3, $4, $5, $6, 1, 0)
            ON CONFLICT (member_id, guild_id, role_id, tournament_id) DO UPDATE
            SET is_deserved = 1, due_at = CASE WHEN awards.is_held = 0 THEN $6 END",
        );
        bind_award(sql, award)
            .bind(Shard::key(Some(award.guild)))
            .bind(now.0)
            .execute(&mut *self)
            .await?;
        Ok(())
    }

    /// Has the roles of a tournament, or else of the bands, taken back from everyone. A
    /// [`grant`](Self::grant) in the same transaction undoes that.
    pub async fn revoke_all(
        &mut self,
        guild: GuildId,
        tournament: Option<TournamentId>,
        now: Timestamp,
    ) -> Result<()> {
        let sql = query(
            "UPDATE awards SET is_deserved = 0, due_at = $3 WHERE guild_id = $1 AND tournament_id = $2",
        );
        sql.bind(guild.0).bind(tournament_id(tournament)).bind(now.0).execute(&mut *self).await?;
        Ok(())
    }

    /// The same for one member's band.
    pub async fn revoke_band(
        &mut self,
        guild: GuildId,
        member: MemberId,
        now: Timestamp,
    ) -> Result<()> {
        let sql = query(
            "UPDATE awards SET is_deserved = 0, due_at = $3 WHERE member_id = $2 AND guild_id = $1 AND tournament_id = 0",
        );
        sql.bind(guild.0).bind(member.0).bind(now.0).execute(&mut *self).await?;
        Ok(())
    }

    /// Has every role that could not be given in a server tried again.
    pub async fn retry_awards(&mut self, guild: GuildId, now: Timestamp) -> Result<()> {
        let sql = query(
            "UPDATE awards SET due_at = $2 WHERE guild_id = $1 AND problem <> 'already-held'",
        );
        sql.bind(guild.0).bind(now.0).execute(&mut *self).await?;
        Ok(())
    }

    pub async fn mark_award_sent(&mut self, award: Award) -> Result<()> {
        bind_award(this_award!("UPDATE awards SET is_sent = 1"), award).execute(&mut *self).await?;
        Ok(())
    }

    /// Notes what came of giving or taking a role. If the award has changed meanwhile, it stays due.
    pub async fn settle_award(
        &mut self,
        award: Award,
        problem: Option<RoleProblem>,
        now: Timestamp,
    ) -> Result<()> {
        let sql = this_award!(
            "UPDATE awards SET is_held = $5, is_sent = 0, problem = $6, due_at = CASE WHEN is_deserved <> $7 THEN $8 END"
        );
        bind_award(sql, award)
            .bind(i64::from(award.is_deserved == problem.is_none()))
            .bind(problem.map(|problem| problem.to_string()))
            .bind(i64::from(award.is_deserved))
            .bind(now.0)
            .execute(&mut *self)
            .await?;
        let sql = this_award!("DELETE FROM awards", "AND is_deserved = 0 AND is_held = 0");
        bind_award(sql, award).execute(&mut *self).await?;
        Ok(())
    }

    pub async fn put_off_award(&mut self, award: Award, until: Timestamp) -> Result<()> {
        bind_award(this_award!("UPDATE awards SET due_at = $5"), award)
            .bind(until.0)
            .execute(&mut *self)
            .await?;
        Ok(())
    }
}
