use skillratings::glicko2::Glicko2Rating;
use sqlx::{any::AnyRow, query};

use super::{
    Db, DbConnection, Result, Tx,
    columns::{Columns, Word, step_number},
};
use crate::{
    domain::{
        GameId, GuildId, Ladder, MemberId, Player, Rating, RatingChange, Record, Scope, Tally,
        Timestamp,
    },
    rules::{ByColour, Colour},
};

pub(super) fn guild_id(scope: Scope) -> i64 {
    match scope {
        Scope::Server(guild) => guild.0,
        Scope::Past(season) => -season.id.0,
        Scope::Global => 0,
    }
}

pub(super) fn record(row: &AnyRow) -> Result<Record> {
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
        rated_games: row.count("rated_games")?,
        rated_wins: row.count("rated_wins")?,
        streak: row.count("streak")?,
        best_streak: row.count("best_streak")?,
        best_score: row.count("best_score")?,
        best_step: row.maybe_step("best_step")?,
        rating: Rating { glicko, rated_at: row.maybe_int("rated_at")?.map(Timestamp) },
    })
}

impl<C: DbConnection> Db<C> {
    /// An empty one if the member has none.
    pub async fn record(&mut self, ladder: Ladder, member: MemberId) -> Result<Record> {
        let sql =
            query("SELECT * FROM records WHERE guild_id = $1 AND opponent = $2 AND member_id = $3");
        let sql = sql.bind(guild_id(ladder.scope)).bind(ladder.opponent.to_string()).bind(member.0);
        sql.fetch_optional(&mut *self).await?.as_ref().map_or_else(|| Ok(Record::default()), record)
    }

    pub async fn rating_changes(&mut self, game: GameId) -> Result<ByColour<Option<RatingChange>>> {
        let sql = query("SELECT * FROM rating_changes WHERE game_id = $1").bind(game.0);
        let mut changes = ByColour::default();
        for row in sql.fetch_all(&mut *self).await? {
            let mut after = Rating::default();
            after.glicko.rating = row.real("rating")?;
            after.glicko.deviation = row.real("deviation")?;
            let scope =
                row.maybe_int("guild_id")?.map_or(Scope::Global, |id| Scope::Server(GuildId(id)));
            changes[row.word("colour")?] =
                Some(RatingChange { scope, before: row.real("rating_before")?, after });
        }
        Ok(changes)
    }
}

impl Tx {
    /// The member must be locked.
    pub async fn set_record(
        &mut self,
        ladder: Ladder,
        player: &Player,
        record: &Record,
    ) -> Result<()> {
        let (Record { tally, rating, .. }, rank_key) = (record, record.rank_key(ladder.opponent));
        let ranked = record.has_result(ladder.opponent).then_some(rank_key);
        let listed = self.recount_record(ladder, player.id, ranked).await?;
        let mut sql = query(
            "INSERT INTO records (guild_id, opponent, member_id, won, lost, drawn, streak, best_streak,
                 best_score, rated_games, rated_wins, rating, deviation, volatility, rated_at, merit,
                 name, listed, best_step)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19)
             ON CONFLICT (member_id, guild_id, opponent) DO UPDATE SET won = $4, lost = $5,
                 drawn = $6, streak = $7, best_streak = $8, best_score = $9, rated_games = $10,
                 rated_wins = $11, rating = $12, deviation = $13, volatility = $14, rated_at = $15,
                 merit = $16, name = $17, listed = $18, best_step = $19",
        );
        sql = sql.bind(guild_id(ladder.scope)).bind(ladder.opponent.to_string()).bind(player.id.0);
        for count in [
            tally.won,
            tally.lost,
            tally.drawn,
            record.streak,
            record.best_streak,
            record.best_score,
            record.rated_games,
            record.rated_wins,
        ] {
            sql = sql.bind(i64::from(count));
        }
        sql.bind(rating.glicko.rating)
            .bind(rating.glicko.deviation)
            .bind(rating.glicko.volatility)
            .bind(rating.rated_at.map(|at| at.0))
            .bind(rank_key)
            .bind(player.name.clone())
            .bind(i64::from(listed))
            .bind(step_number(record.best_step))
            .execute(&mut *self)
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
            "INSERT INTO rating_changes (game_id, colour, rating_before, rating, deviation, guild_id)
             VALUES ($1, $2, $3, $4, $5, NULLIF($6, 0))",
        );
        let Glicko2Rating { rating, deviation, .. } = change.after.glicko;
        let sql = sql.bind(game.0).bind(colour.word()).bind(change.before);
        sql.bind(rating).bind(deviation).bind(guild_id(change.scope)).execute(&mut *self).await?;
        Ok(())
    }
}
