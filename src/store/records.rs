use skillratings::glicko2::Glicko2Rating;
use sqlx::{any::AnyRow, query};

use super::{
    Db, Link, Result, Tx,
    columns::{Columns, Word},
};
use crate::{
    engine::Level,
    game::{
        GameId, Ladder, MemberId, Opponent, Player, Rating, RatingChange, Record, Scope, Tally,
        Timestamp,
    },
    rules::{ByColour, Colour},
};

/// One line of a leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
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

fn guild_id(scope: Scope) -> i64 {
    match scope {
        Scope::Server(guild) => guild.0,
        Scope::Past(season) => -season.id,
        Scope::Global => 0,
    }
}

fn record(row: &AnyRow) -> Result<Record> {
    let glicko = Glicko2Rating {
        rating: row.real("rating")?,
        deviation: row.real("deviation")?,
        volatility: row.real("volatility")?,
    };
    Ok(Record {
        tally: Tally {
            won: row.count("won")?,
            lost: row.count("lost")?,
            drawn: row.count("drawn")?,
        },
        streak: row.count("streak")?,
        best_streak: row.count("best_streak")?,
        best_score: row.count("best_score")?,
        rating: Rating { glicko, rated_at: row.maybe_int("rated_at")?.map(Timestamp) },
    })
}

fn standing(row: &AnyRow) -> Result<Standing> {
    let member = MemberId(row.int("member_id")?);
    Ok(Standing {
        member,
        name: row.text("name")?,
        shares_name: row.word("name_sharing")?,
        record: record(row)?,
    })
}

impl<C: Link> Db<C> {
    pub async fn record(&mut self, ladder: Ladder, member: MemberId) -> Result<Option<Record>> {
        let sql =
            query("SELECT * FROM records WHERE guild_id = $1 AND opponent = $2 AND member_id = $3");
        let sql = sql.bind(guild_id(ladder.scope)).bind(ladder.opponent.key()).bind(member.0);
        sql.fetch_optional(&mut *self.0).await?.as_ref().map(record).transpose()
    }

    pub async fn is_listed(&mut self, scope: Scope, member: MemberId) -> Result<bool> {
        let sql = query("SELECT guild_id FROM unlisted WHERE member_id = $1 AND guild_id = $2");
        Ok(sql.bind(member.0).bind(guild_id(scope)).fetch_optional(&mut *self.0).await?.is_none())
    }

    async fn ladder_size(&mut self, ladder: Ladder) -> Result<u32> {
        let sql = query(
            "SELECT COUNT(*) AS size FROM records WHERE guild_id = $1 AND opponent = $2 AND listed = 1",
        );
        let sql = sql.bind(guild_id(ladder.scope)).bind(ladder.opponent.key());
        sql.fetch_one(&mut *self.0).await?.count("size")
    }

    /// Up to `limit` lines of a leaderboard, after its first `skip`.
    pub async fn standings(
        &mut self,
        ladder: Ladder,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<Standing>> {
        // The inner query skips through the index alone.
        let sql = query(
            "SELECT records.*, members.name_sharing FROM (
                 SELECT member_id FROM records WHERE guild_id = $1 AND opponent = $2 AND listed = 1
                 ORDER BY merit DESC, member_id LIMIT $3 OFFSET $4
             ) AS page
             CROSS JOIN records JOIN members ON members.id = page.member_id
             WHERE records.member_id = page.member_id AND guild_id = $1 AND opponent = $2
             ORDER BY merit DESC, page.member_id",
        );
        let sql = sql.bind(guild_id(ladder.scope)).bind(ladder.opponent.key());
        let rows = sql.bind(i64::from(limit)).bind(i64::from(skip)).fetch_all(&mut *self.0).await?;
        rows.iter().map(standing).collect()
    }

    pub async fn placing(&mut self, ladder: Ladder, member: MemberId) -> Result<Placing> {
        // Those ahead and those behind add up to the size, so the ladder is counted only once.
        let sql = query(
            "WITH ladder AS NOT MATERIALIZED (
                 SELECT merit, member_id FROM records WHERE guild_id = $1 AND opponent = $2 AND listed = 1
             )
             SELECT own.*,
                 (SELECT COUNT(*) FROM ladder WHERE merit > own.merit)
                 + (SELECT COUNT(*) FROM ladder WHERE merit = own.merit AND member_id < $3) AS ahead,
                 (SELECT COUNT(*) FROM ladder WHERE merit < own.merit)
                 + (SELECT COUNT(*) FROM ladder WHERE merit = own.merit AND member_id > $3) AS behind
             FROM records AS own
             WHERE guild_id = $1 AND opponent = $2 AND member_id = $3 AND listed = 1",
        );
        let sql = sql.bind(guild_id(ladder.scope)).bind(ladder.opponent.key()).bind(member.0);
        let Some(row) = sql.fetch_optional(&mut *self.0).await? else {
            return Ok(Placing { size: self.ladder_size(ladder).await?, own: None });
        };
        let rank = row.count("ahead")? + 1;
        Ok(Placing { size: rank + row.count("behind")?, own: Some((rank, record(&row)?)) })
    }

    /// The leaderboard to show when none is asked for: ratings, or else the most played level.
    pub async fn liveliest_ladder(&mut self, scope: Scope) -> Result<Ladder> {
        let mut best = (0, Ladder { scope, opponent: Opponent::Members });
        if !self.standings(best.1, 0, 1).await?.is_empty() {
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

    pub async fn rating_changes(&mut self, game: GameId) -> Result<ByColour<Option<RatingChange>>> {
        let sql = query("SELECT * FROM rating_changes WHERE game_id = $1").bind(game.0);
        let mut changes = ByColour::default();
        for row in sql.fetch_all(&mut *self.0).await? {
            let mut after = Rating::default();
            after.glicko.rating = row.real("rating")?;
            after.glicko.deviation = row.real("deviation")?;
            changes[row.word("colour")?] =
                Some(RatingChange { before: row.real("rating_before")?, after });
        }
        Ok(changes)
    }
}

impl Tx {
    pub async fn set_record(
        &mut self,
        ladder: Ladder,
        player: &Player,
        record: &Record,
    ) -> Result<()> {
        let Record { tally, rating, .. } = record;
        query(
            "INSERT INTO records (guild_id, opponent, member_id, won, lost, drawn, streak,
                 best_streak, best_score, rating, deviation, volatility, rated_at, merit, name, listed)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15,
                 1 - (SELECT COUNT(*) FROM unlisted WHERE member_id = $3 AND guild_id = $1))
             ON CONFLICT (member_id, guild_id, opponent) DO UPDATE SET won = $4, lost = $5,
                 drawn = $6, streak = $7, best_streak = $8, best_score = $9, rating = $10,
                 deviation = $11, volatility = $12, rated_at = $13, merit = $14, name = $15",
        )
        .bind(guild_id(ladder.scope))
        .bind(ladder.opponent.key())
        .bind(player.id.0).bind(i64::from(tally.won))
        .bind(i64::from(tally.lost))
        .bind(i64::from(tally.drawn))
        .bind(i64::from(record.streak))
        .bind(i64::from(record.best_streak))
        .bind(i64::from(record.best_score))
        .bind(rating.glicko.rating)
        .bind(rating.glicko.deviation)
        .bind(rating.glicko.volatility)
        .bind(rating.rated_at.map(|at| at.0))
        .bind(record.merit(ladder.opponent)).bind(player.name.clone())
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }

    /// Puts a member on or off a scope's leaderboards, past seasons included. Their record goes on.
    pub async fn set_listed(&mut self, scope: Scope, member: MemberId, listed: bool) -> Result<()> {
        let sql = query(if listed {
            "DELETE FROM unlisted WHERE member_id = $1 AND guild_id = $2"
        } else {
            "INSERT INTO unlisted (member_id, guild_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        });
        sql.bind(member.0).bind(guild_id(scope)).execute(&mut *self.0).await?;
        let sql = query(
            "UPDATE records SET listed = $3 WHERE member_id = $1
                 AND (guild_id = $2 OR -guild_id IN (SELECT id FROM seasons WHERE seasons.guild_id = $2))",
        );
        sql.bind(member.0)
            .bind(guild_id(scope))
            .bind(i64::from(listed))
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    /// Keeps the change that a game's board shows.
    pub async fn add_rating_change(
        &mut self,
        game: GameId,
        colour: Colour,
        change: RatingChange,
    ) -> Result<()> {
        let sql = query(
            "INSERT INTO rating_changes (game_id, colour, rating_before, rating, deviation)
             VALUES ($1, $2, $3, $4, $5)",
        );
        let Glicko2Rating { rating, deviation, .. } = change.after.glicko;
        let sql = sql.bind(game.0).bind(colour.word()).bind(change.before);
        sql.bind(rating).bind(deviation).execute(&mut *self.0).await?;
        Ok(())
    }
}
