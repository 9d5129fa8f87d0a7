use sqlx::{any::AnyRow, query};

use super::{
    Db, DbConnection, Result, Tx,
    columns::{Columns, game_id, read_position_key, read_squares, unreadable, write_squares},
};
use crate::{
    domain::{GameId, ReviewId, Timestamp},
    engine::{self, Choices, Score, explain::Comparison, review::Review},
    rules::{Board, Line},
};

fn parse_scores(text: &str) -> Option<Vec<Choices>> {
    let choice = |text: &str| {
        let (square, score) = text.split_once('=')?;
        Some((square.parse().ok()?, Score(score.parse().ok()?)))
    };
    text.split(';').map(|position| position.split_whitespace().map(choice).collect()).collect()
}

fn parse_comparisons(text: &str) -> Option<Vec<Option<Comparison>>> {
    let comparison = |text: &str| match text.split_once('/') {
        Some((played, better)) => {
            Some(Some(Comparison { played: read_squares(played)?, better: read_squares(better)? }))
        }
        None => text.is_empty().then_some(None),
    };
    text.split(';').map(comparison).collect()
}

fn review(row: &AnyRow) -> Result<(ReviewId, Review)> {
    let review = Review {
        line: row.parsed("moves")?,
        choices: row.read("scores", parse_scores)?,
        comparisons: row.read("comparisons", parse_comparisons)?,
    };
    if review.choices.len() != review.line.plies().len() + 1 {
        return Err(unreadable("scores", "another number of positions"));
    }
    Ok((ReviewId(row.int("id")?), review))
}

impl<C: DbConnection> Db<C> {
    /// The moves of a review, which outlast its scores.
    pub async fn reviewed_line(&mut self, id: ReviewId) -> Result<Option<Line>> {
        let sql = query("SELECT moves FROM reviews WHERE id = $1").bind(id.0);
        let row = sql.fetch_optional(&mut *self).await?;
        row.map(|row| row.parsed("moves")).transpose()
    }

    /// `None` also if its scores have been dropped, or are an older engine's.
    pub async fn review_of(&mut self, line: &Line) -> Result<Option<(ReviewId, Review)>> {
        let sql = query(
            "SELECT * FROM reviews WHERE moves = $1 AND comparisons IS NOT NULL AND engine >= $2",
        );
        sql.bind(line.to_string())
            .bind(engine::VERSION)
            .fetch_optional(&mut *self)
            .await?
            .as_ref()
            .map(review)
            .transpose()
    }

    /// The [guarded](crate::domain::Game::is_guarded) games, and where each stands.
    pub(crate) async fn guarded_games(&mut self) -> Result<Vec<(GameId, Board)>> {
        let sql = query("SELECT id, guarded FROM games WHERE guarded IS NOT NULL");
        let game = |row: &AnyRow| Ok((game_id(row)?, row.read("guarded", read_position_key)?));
        sql.fetch_all(&mut *self).await?.iter().map(game).collect()
    }
}

impl Tx {
    /// The id under which a line is stored for buttons to name it: `id`, unless it has one already.
    pub async fn add_line(&mut self, id: ReviewId, line: &Line) -> Result<ReviewId> {
        let sql = query(
            "INSERT INTO reviews (id, moves, scores) VALUES ($1, $2, '')
             ON CONFLICT (moves) DO UPDATE SET moves = $2 RETURNING id",
        );
        Ok(ReviewId(sql.bind(id.0).bind(line.to_string()).fetch_one(&mut *self).await?.int("id")?))
    }

    /// A review of the same moves keeps its id, and its scores if they are still current.
    pub async fn add_review(
        &mut self,
        id: ReviewId,
        review: &Review,
        now: Timestamp,
    ) -> Result<()> {
        let position = |choices: &Choices| {
            choices
                .iter()
                .map(|(square, score)| format!("{square}={}", score.0))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let scores = review.choices.iter().map(position).collect::<Vec<_>>().join(";");
        let comparison = |comparison: &Option<Comparison>| match comparison {
            Some(Comparison { played, better }) => {
                format!("{}/{}", write_squares(played), write_squares(better))
            }
            None => String::new(),
        };
        let comparisons = review.comparisons.iter().map(comparison).collect::<Vec<_>>().join(";");
        let sql = query(
            "INSERT INTO reviews (id, moves, scores, scored_at, comparisons, engine)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (moves) DO UPDATE SET scores = $3, scored_at = $4, comparisons = $5, engine = $6
                 WHERE reviews.comparisons IS NULL OR reviews.engine < $6",
        );
        sql.bind(id.0)
            .bind(review.line.to_string())
            .bind(scores)
            .bind(now.0)
            .bind(comparisons)
            .bind(engine::VERSION)
            .execute(&mut *self)
            .await?;
        Ok(())
    }
}
