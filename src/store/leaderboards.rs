//! Who is listed on a ladder, and at which rank. The column `merit` holds a record's
//! [rank key](Record::rank_key). A rank comes from `ladder_counts`, which says how many records have
//! each key; so whatever changes a listed record must recount it here.

use std::mem;

use sqlx::{AssertSqlSafe, any::AnyRow, query};

use super::{
    Db, DbConnection, Result, Tx,
    columns::{Columns, Sql, placeholders},
    ladder_counts::CountKey,
    records::{guild_id, record},
};
use crate::{
    domain::{GuildId, Ladder, MemberId, Opponent, Record, Scope},
    engine::Level,
};

/// One line of a leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct LeaderboardLine {
    /// From 1.
    pub rank: u32,
    pub member: MemberId,
    pub name: String,
    pub shares_name: bool,
    pub record: Record,
}

/// How many a leaderboard lists, and where one member stands on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub size: u32,
    /// Their rank, from 1, and their record.
    pub own: Option<(u32, Record)>,
}

fn count_key(row: &AnyRow) -> Result<CountKey> {
    Ok(CountKey {
        guild_id: row.int("guild_id")?,
        opponent: row.parsed("opponent")?,
        rank_key: row.int("merit")?,
    })
}

fn bind_count_key(sql: Sql, key: CountKey) -> Sql {
    sql.bind(key.guild_id).bind(key.opponent.to_string()).bind(key.rank_key)
}

fn bind_ladder(sql: &'static str, ladder: Ladder) -> Sql {
    query(sql).bind(guild_id(ladder.scope)).bind(ladder.opponent.to_string())
}

impl<C: DbConnection> Db<C> {
    /// False if the member, or a manager, has taken them off a scope's leaderboards.
    pub async fn is_listed(&mut self, scope: Scope, member: MemberId) -> Result<bool> {
        let sql = query("SELECT guild_id FROM unlisted WHERE member_id = $1 AND guild_id = $2");
        Ok(sql.bind(member.0).bind(guild_id(scope)).fetch_optional(&mut *self).await?.is_none())
    }

    async fn members_above(&mut self, ladder: Ladder, rank_key: i64) -> Result<u32> {
        let sql = bind_ladder(
            "SELECT CAST(COALESCE(SUM(members), 0) AS BIGINT) AS members FROM ladder_counts
             WHERE guild_id = $1 AND opponent = $2 AND merit > $3",
            ladder,
        );
        sql.bind(rank_key).fetch_one(&mut *self).await?.count("members")
    }

    async fn ladder_size(&mut self, ladder: Ladder) -> Result<u32> {
        self.members_above(ladder, i64::MIN).await
    }

    /// Up to `limit` lines of a leaderboard, after its first `skip`.
    pub async fn standings(
        &mut self,
        ladder: Ladder,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<LeaderboardLine>> {
        let sql = bind_ladder(
            "SELECT merit, CAST(through - members AS BIGINT) AS above FROM (
                 SELECT merit, members, SUM(members) OVER (ORDER BY merit DESC) AS through
                 FROM (
                     SELECT merit, members FROM ladder_counts WHERE guild_id = $1 AND opponent = $2
                     ORDER BY merit DESC LIMIT $3 + 1
                 ) AS highest
             ) AS totals WHERE through > $3 ORDER BY merit DESC LIMIT 1",
            ladder,
        );
        let Some(top) = sql.bind(i64::from(skip)).fetch_optional(&mut *self).await? else {
            return Ok(Vec::new());
        };
        let (mut rank_key, above) = (top.int("merit")?, top.count("above")?);
        // The inner query skips through the index alone.
        let sql = bind_ladder(
            "SELECT records.*, members.name_sharing FROM (
                 SELECT member_id FROM records
                 WHERE guild_id = $1 AND opponent = $2 AND listed = 1 AND merit <= $3
                 ORDER BY merit DESC, member_id LIMIT $4 OFFSET $5
             ) AS page
             CROSS JOIN records JOIN members ON members.id = page.member_id
             WHERE records.member_id = page.member_id AND guild_id = $1 AND opponent = $2
             ORDER BY merit DESC, page.member_id",
            ladder,
        );
        let sql = sql.bind(rank_key).bind(i64::from(limit)).bind(i64::from(skip - above));
        let mut rank = above + 1;
        let standing = |(place, row): (u32, AnyRow)| {
            if row.int("merit")? != rank_key {
                (rank, rank_key) = (place, row.int("merit")?);
            }
            Ok(LeaderboardLine {
                rank,
                member: MemberId(row.int("member_id")?),
                name: row.text("name")?,
                shares_name: row.word("name_sharing")?,
                record: record(&row)?,
            })
        };
        (skip + 1..).zip(sql.fetch_all(&mut *self).await?).map(standing).collect()
    }

    pub async fn placing(&mut self, ladder: Ladder, member: MemberId) -> Result<Placing> {
        let sql = bind_ladder(
            "SELECT * FROM records
             WHERE guild_id = $1 AND opponent = $2 AND member_id = $3 AND listed = 1",
            ladder,
        );
        let mut own = None;
        if let Some(row) = sql.bind(member.0).fetch_optional(&mut *self).await? {
            own = Some((self.members_above(ladder, row.int("merit")?).await? + 1, record(&row)?));
        }
        Ok(Placing { size: self.ladder_size(ladder).await?, own })
    }

    /// Who stands first, and alone, on a server's rating board.
    pub async fn sole_leader(&mut self, guild: GuildId) -> Result<Option<MemberId>> {
        let sql = bind_ladder(
            "SELECT member_id, merit FROM records WHERE guild_id = $1 AND opponent = $2 AND listed = 1
            ORDER BY merit DESC LIMIT 2",
            Ladder { scope: Scope::Server(guild), opponent: Opponent::Members },
        );
        Ok(match &sql.fetch_all(&mut *self).await?[..] {
            [first, second] if first.int("merit")? == second.int("merit")? => None,
            [first, ..] => Some(MemberId(first.int("member_id")?)),
            [] => None,
        })
    }

    /// What a member is called on a leaderboard, if they are on it.
    pub async fn listed_name(
        &mut self,
        ladder: Ladder,
        member: MemberId,
    ) -> Result<Option<String>> {
        let sql = bind_ladder(
            "SELECT name FROM records WHERE guild_id = $1 AND opponent = $2 AND member_id = $3 AND listed = 1",
            ladder,
        );
        sql.bind(member.0).fetch_optional(&mut *self).await?.map(|row| row.text("name")).transpose()
    }

    /// The leaderboard to show when none is asked for: ratings, or else the most played level.
    pub async fn default_ladder(&mut self, scope: Scope) -> Result<Ladder> {
        let mut best = (0, Ladder { scope, opponent: Opponent::Members });
        if self.ladder_size(best.1).await? > 0 {
            return Ok(best.1);
        }
        for &level in Level::ALL {
            let ladder = Ladder { scope, opponent: Opponent::Ai(level) };
            let size = self.ladder_size(ladder).await?;
            if size > best.0 {
                best = (size, ladder);
            }
        }
        Ok(best.1)
    }
}

impl Tx {
    /// Puts a member on or off a scope's leaderboards, past seasons included. Their record goes on.
    pub async fn set_listed(&mut self, scope: Scope, member: MemberId, listed: bool) -> Result<()> {
        self.lock_members(vec![member]).await?;
        let sql = query(if listed {
            "DELETE FROM unlisted WHERE member_id = $1 AND guild_id = $2"
        } else {
            "INSERT INTO unlisted (member_id, guild_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        });
        sql.bind(member.0).bind(guild_id(scope)).execute(&mut *self).await?;
        self.recount_member(member, -1).await?;
        let sql = query(
            "UPDATE records SET listed = $3 WHERE member_id = $1
                 AND (guild_id = $2 OR -guild_id IN (SELECT id FROM seasons WHERE seasons.guild_id = $2))
                 AND CASE opponent WHEN 'members' THEN rated_games ELSE won + lost + drawn END > 0",
        );
        sql.bind(member.0)
            .bind(guild_id(scope))
            .bind(i64::from(listed))
            .execute(&mut *self)
            .await?;
        self.recount_member(member, 1).await
    }

    /// Call it before a record changes, with its new rank key if it has a result. Returns whether it is
    /// to be listed.
    pub(super) async fn recount_record(
        &mut self,
        ladder: Ladder,
        member: MemberId,
        rank_key: Option<i64>,
    ) -> Result<bool> {
        let sql = bind_ladder(
            "SELECT (SELECT COUNT(*) FROM unlisted WHERE member_id = $3 AND guild_id = $1) AS unlisted,
                 (SELECT CASE listed WHEN 1 THEN merit END FROM records
                  WHERE member_id = $3 AND guild_id = $1 AND opponent = $2) AS merit",
            ladder,
        );
        let old = sql.bind(member.0).fetch_one(&mut *self).await?;
        let rank_key = if old.int("unlisted")? == 0 { rank_key } else { None };
        let (guild_id, opponent) = (guild_id(ladder.scope), ladder.opponent);
        for (rank_key, members) in [(old.maybe_int("merit")?, -1), (rank_key, 1)] {
            if let Some(rank_key) = rank_key {
                self.connection.recounts.add(CountKey { guild_id, opponent, rank_key }, members);
            }
        }
        Ok(rank_key.is_some())
    }

    /// Counts each of a member's listed records `times` more.
    pub(super) async fn recount_member(&mut self, member: MemberId, times: i64) -> Result<()> {
        let sql = query(
            "SELECT guild_id, opponent, merit FROM records WHERE member_id = $1 AND listed = 1",
        );
        for row in sql.bind(member.0).fetch_all(&mut *self).await? {
            self.connection.recounts.add(count_key(&row)?, times);
        }
        Ok(())
    }

    /// Call it after moving records into a scope that had none.
    pub(super) async fn recount_moved(&mut self, from: Scope, to: Scope) -> Result<()> {
        let sql = query(
            "SELECT guild_id, opponent, merit, COUNT(*) AS members FROM records
             WHERE guild_id = $1 AND listed = 1 GROUP BY guild_id, opponent, merit",
        );
        for row in sql.bind(guild_id(to)).fetch_all(&mut *self).await? {
            let (key, members) = (count_key(&row)?, row.int("members")?);
            self.connection.recounts.add(key, members);
            self.connection.recounts.add(CountKey { guild_id: guild_id(from), ..key }, -members);
        }
        Ok(())
    }

    pub(super) async fn write_recounts(&mut self) -> Result<()> {
        let mut changes = Vec::from_iter(mem::take(&mut self.connection.recounts.0));
        changes.retain(|&(_, members)| members != 0);
        // A result holds SQLite's writer, so its changes share one statement.
        for changes in changes.chunks(500) {
            let rows = placeholders(changes.len(), 4);
            let sql = query(AssertSqlSafe(format!(
                "INSERT INTO ladder_counts (guild_id, opponent, merit, members) VALUES {rows}
                 ON CONFLICT (guild_id, opponent, merit)
                 DO UPDATE SET members = ladder_counts.members + excluded.members RETURNING *"
            )));
            let sql = changes
                .iter()
                .fold(sql, |sql, &(key, members)| bind_count_key(sql, key).bind(members));
            for row in sql.fetch_all(&mut *self).await? {
                if row.int("members")? <= 0 {
                    let sql = query(
                        "DELETE FROM ladder_counts WHERE guild_id = $1 AND opponent = $2 AND merit = $3",
                    );
                    bind_count_key(sql, count_key(&row)?).execute(&mut *self).await?;
                }
            }
        }
        Ok(())
    }
}
