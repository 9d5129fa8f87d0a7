//! Who is listed on a ladder, and at which rank. Members of equal merit share a rank, which comes
//! from `ladder_counts`; so whatever changes a listed record must recount it here.

use std::{collections::BTreeMap, mem};

use sqlx::{AssertSqlSafe, any::AnyRow, query};

use super::{
    Db, Link, Result, Sql, Tx,
    columns::Columns,
    records::{guild_id, record},
};
use crate::{
    engine::Level,
    game::{Ladder, MemberId, Opponent, Record, Scope},
};

/// One line of a leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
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

/// A row of `ladder_counts`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rung {
    guild_id: i64,
    opponent: Opponent,
    merit: i64,
}

/// A transaction's changes to `ladder_counts`. They are written last and in order, so that two
/// transactions never wait for each other.
#[derive(Default)]
pub(super) struct Recounts(BTreeMap<Rung, i64>);

impl Recounts {
    fn add(&mut self, rung: Rung, members: i64) {
        *self.0.entry(rung).or_default() += members;
    }
}

fn rung(row: &AnyRow) -> Result<Rung> {
    Ok(Rung {
        guild_id: row.int("guild_id")?,
        opponent: row.parsed("opponent", Opponent::from_key)?,
        merit: row.int("merit")?,
    })
}

fn bind_rung(sql: Sql, rung: Rung) -> Sql {
    sql.bind(rung.guild_id).bind(rung.opponent.key()).bind(rung.merit)
}

fn bind_ladder(sql: &'static str, ladder: Ladder) -> Sql {
    query(sql).bind(guild_id(ladder.scope)).bind(ladder.opponent.key())
}

impl<C: Link> Db<C> {
    /// False if the member, or a manager, has taken them off a scope's leaderboards.
    pub async fn is_listed(&mut self, scope: Scope, member: MemberId) -> Result<bool> {
        let sql = query("SELECT guild_id FROM unlisted WHERE member_id = $1 AND guild_id = $2");
        Ok(sql.bind(member.0).bind(guild_id(scope)).fetch_optional(&mut *self).await?.is_none())
    }

    async fn members_above(&mut self, ladder: Ladder, merit: i64) -> Result<u32> {
        let sql = bind_ladder(
            "SELECT CAST(COALESCE(SUM(members), 0) AS BIGINT) AS members FROM ladder_counts
             WHERE guild_id = $1 AND opponent = $2 AND merit > $3",
            ladder,
        );
        sql.bind(merit).fetch_one(&mut *self).await?.count("members")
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
    ) -> Result<Vec<Standing>> {
        let sql = bind_ladder(
            "SELECT merit, CAST(through - members AS BIGINT) AS above FROM (
                 SELECT merit, members, SUM(members) OVER (ORDER BY merit DESC) AS through
                 FROM (
                     SELECT merit, members FROM ladder_counts WHERE guild_id = $1 AND opponent = $2
                     ORDER BY merit DESC LIMIT $3 + 1
                 ) AS highest
             ) AS rungs WHERE through > $3 ORDER BY merit DESC LIMIT 1",
            ladder,
        );
        let Some(top) = sql.bind(i64::from(skip)).fetch_optional(&mut *self).await? else {
            return Ok(Vec::new());
        };
        let (mut merit, above) = (top.int("merit")?, top.count("above")?);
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
        let sql = sql.bind(merit).bind(i64::from(limit)).bind(i64::from(skip - above));
        let mut rank = above + 1;
        let standing = |(place, row): (u32, AnyRow)| {
            if row.int("merit")? != merit {
                (rank, merit) = (place, row.int("merit")?);
            }
            Ok(Standing {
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

    /// The leaderboard to show when none is asked for: ratings, or else the most played level.
    pub async fn liveliest_ladder(&mut self, scope: Scope) -> Result<Ladder> {
        let mut best = (0, Ladder { scope, opponent: Opponent::Members });
        if self.ladder_size(best.1).await? > 0 {
            return Ok(best.1);
        }
        for level in Level::ALL {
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

    /// Call it before a record changes, with its new merit if it has a result. Returns whether it is
    /// to be listed.
    pub(super) async fn recount_record(
        &mut self,
        ladder: Ladder,
        member: MemberId,
        merit: Option<i64>,
    ) -> Result<bool> {
        let sql = bind_ladder(
            "SELECT (SELECT COUNT(*) FROM unlisted WHERE member_id = $3 AND guild_id = $1) AS unlisted,
                 (SELECT CASE listed WHEN 1 THEN merit END FROM records
                  WHERE member_id = $3 AND guild_id = $1 AND opponent = $2) AS merit",
            ladder,
        );
        let old = sql.bind(member.0).fetch_one(&mut *self).await?;
        let merit = if old.int("unlisted")? == 0 { merit } else { None };
        let (guild_id, opponent) = (guild_id(ladder.scope), ladder.opponent);
        for (merit, members) in [(old.maybe_int("merit")?, -1), (merit, 1)] {
            if let Some(merit) = merit {
                self.recounts.add(Rung { guild_id, opponent, merit }, members);
            }
        }
        Ok(merit.is_some())
    }

    /// Counts each of a member's listed records `times` more.
    pub(super) async fn recount_member(&mut self, member: MemberId, times: i64) -> Result<()> {
        let sql = query(
            "SELECT guild_id, opponent, merit FROM records WHERE member_id = $1 AND listed = 1",
        );
        for row in sql.bind(member.0).fetch_all(&mut *self).await? {
            self.recounts.add(rung(&row)?, times);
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
            let (rung, members) = (rung(&row)?, row.int("members")?);
            self.recounts.add(rung, members);
            self.recounts.add(Rung { guild_id: guild_id(from), ..rung }, -members);
        }
        Ok(())
    }

    pub(super) async fn recount_ladders(&mut self) -> Result<()> {
        let mut changes = Vec::from_iter(mem::take(&mut self.recounts.0));
        changes.retain(|&(_, members)| members != 0);
        // A result holds SQLite's writer, so its changes share one statement.
        for changes in changes.chunks(500) {
            let row =
                |n| format!("(${}, ${}, ${}, ${})", 4 * n + 1, 4 * n + 2, 4 * n + 3, 4 * n + 4);
            let rows = (0..changes.len()).map(row).collect::<Vec<_>>().join(", ");
            let sql = query(AssertSqlSafe(format!(
                "INSERT INTO ladder_counts (guild_id, opponent, merit, members) VALUES {rows}
                 ON CONFLICT (guild_id, opponent, merit)
                 DO UPDATE SET members = ladder_counts.members + excluded.members RETURNING *"
            )));
            let sql = changes
                .iter()
                .fold(sql, |sql, &(rung, members)| bind_rung(sql, rung).bind(members));
            for row in sql.fetch_all(&mut *self).await? {
                if row.int("members")? <= 0 {
                    let sql = query(
                        "DELETE FROM ladder_counts WHERE guild_id = $1 AND opponent = $2 AND merit = $3",
                    );
                    bind_rung(sql, rung(&row)?).execute(&mut *self).await?;
                }
            }
        }
        Ok(())
    }
}
