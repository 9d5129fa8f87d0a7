//! What a member has learned: their lessons, their step, and their reviewed games.

use sqlx::{AssertSqlSafe, query};

use super::{
    Db, DbConnection, Result, Tx,
    columns::{Columns, Word, placeholders},
};
use crate::{
    domain::{GameId, Lesson, LessonProgress, MemberId, ReviewId, Timestamp},
    engine::{
        adaptive::{Progress, Step},
        explain::MistakeKind,
    },
    rules::Colour,
};

/// So many of a member's reviewed games are kept, the latest.
const KEPT_GAMES: i64 = 50;

/// One side of a review, as the member who played it.
pub struct ReviewedGame {
    pub review: ReviewId,
    pub colour: Colour,
    pub accuracy: u32,
    pub played_at: Timestamp,
    pub mistakes: Vec<OwnMistake>,
}

pub struct OwnMistake {
    /// How many moves came before it.
    pub index: usize,
    pub kind: Option<MistakeKind>,
    /// In discs.
    pub loss: i32,
    pub is_puzzle: bool,
}

impl<C: DbConnection> Db<C> {
    pub async fn lesson_progress(&mut self, member: MemberId) -> Result<LessonProgress> {
        let sql = query("SELECT lesson, done FROM lesson_progress WHERE member_id = $1");
        let mut progress = LessonProgress::default();
        for row in sql.bind(member.0).fetch_all(&mut *self).await? {
            progress.0.insert(row.parsed("lesson")?, row.count("done")? as usize);
        }
        Ok(progress)
    }

    /// Where the member stands against the Adaptive AI.
    pub async fn step_progress(&mut self, member: MemberId) -> Result<Progress> {
        let sql = query("SELECT step, games FROM steps WHERE member_id = $1").bind(member.0);
        let Some(row) = sql.fetch_optional(&mut *self).await? else {
            return Ok(Progress::default());
        };
        Ok(Progress {
            step: row.maybe_step("step")?.unwrap_or(Progress::default().step),
            games: row.count("games")?,
        })
    }

    /// The step to which a game has moved its member, if it has.
    pub async fn step_after(&mut self, game: GameId) -> Result<Option<Step>> {
        let sql = query("SELECT next_step FROM games WHERE id = $1").bind(game.0);
        let row = sql.fetch_optional(&mut *self).await?;
        Ok(row.map(|row| row.maybe_step("next_step")).transpose()?.flatten())
    }

    /// The side of a review that is on record as the member's.
    pub async fn reviewed_side(
        &mut self,
        member: MemberId,
        review: ReviewId,
    ) -> Result<Option<Colour>> {
        let sql =
            query("SELECT colour FROM reviewed_games WHERE member_id = $1 AND review_id = $2");
        let row = sql.bind(member.0).bind(review.0).fetch_optional(&mut *self).await?;
        row.map(|row| row.word("colour")).transpose()
    }

    /// Of the member's reviewed games, oldest first.
    pub async fn accuracies(&mut self, member: MemberId) -> Result<Vec<u32>> {
        let sql = query(
            "SELECT accuracy FROM reviewed_games WHERE member_id = $1 ORDER BY played_at, review_id",
        );
        let rows = sql.bind(member.0).fetch_all(&mut *self).await?;
        rows.iter().map(|row| row.count("accuracy")).collect()
    }

    /// And how often it was made.
    pub async fn commonest_mistake(
        &mut self,
        member: MemberId,
    ) -> Result<Option<(MistakeKind, u32)>> {
        let sql = query(
            "SELECT kind, COUNT(*) AS times FROM mistakes WHERE member_id = $1 AND kind IS NOT NULL
             GROUP BY kind ORDER BY times DESC, SUM(loss) DESC, kind LIMIT 1",
        );
        let row = sql.bind(member.0).fetch_optional(&mut *self).await?;
        row.map(|row| Ok((row.parsed("kind")?, row.count("times")?))).transpose()
    }

    /// The member's unsolved mistakes, in the order in which to ask them: the least missed first,
    /// and of those the latest review's costliest.
    pub async fn own_puzzles(&mut self, member: MemberId) -> Result<Vec<(ReviewId, usize)>> {
        let sql = query(
            "SELECT review_id, ply FROM mistakes WHERE member_id = $1 AND misses IS NOT NULL
             ORDER BY misses, review_id DESC, loss DESC, ply",
        );
        let rows = sql.bind(member.0).fetch_all(&mut *self).await?;
        rows.iter()
            .map(|row| Ok((ReviewId(row.int("review_id")?), row.count("ply")? as usize)))
            .collect()
    }
}

impl Tx {
    pub async fn set_tasks_done(
        &mut self,
        member: MemberId,
        lesson: Lesson,
        done: usize,
    ) -> Result<()> {
        let sql = query(
            "INSERT INTO lesson_progress (member_id, lesson, done) VALUES ($1, $2, $3)
             ON CONFLICT (member_id, lesson) DO UPDATE SET done = $3 WHERE lesson_progress.done < $3",
        );
        sql.bind(member.0).bind(lesson.to_string()).bind(done as i64).execute(&mut *self).await?;
        Ok(())
    }

    pub async fn set_step_progress(&mut self, member: MemberId, progress: Progress) -> Result<()> {
        let sql = query(
            "INSERT INTO steps (member_id, step, games) VALUES ($1, $2, $3)
             ON CONFLICT (member_id) DO UPDATE SET step = $2, games = $3",
        );
        let sql = sql.bind(member.0).bind(i64::from(progress.step.number()));
        sql.bind(i64::from(progress.games)).execute(&mut *self).await?;
        Ok(())
    }

    pub async fn set_step_after(&mut self, game: GameId, step: Step) -> Result<()> {
        let sql = query("UPDATE games SET next_step = $2 WHERE id = $1");
        sql.bind(game.0).bind(i64::from(step.number())).execute(&mut *self).await?;
        Ok(())
    }

    /// Replaces what was kept of the same review, and drops the oldest game beyond those that are kept.
    /// The member must be locked.
    pub async fn set_reviewed_game(&mut self, member: MemberId, game: &ReviewedGame) -> Result<()> {
        self.remove_reviewed_game(member, game.review).await?;
        let sql = query(
            "INSERT INTO reviewed_games (member_id, review_id, colour, accuracy, played_at)
             VALUES ($1, $2, $3, $4, $5)",
        );
        let sql = sql.bind(member.0).bind(game.review.0).bind(game.colour.word());
        sql.bind(i64::from(game.accuracy)).bind(game.played_at.0).execute(&mut *self).await?;
        if !game.mistakes.is_empty() {
            let sql = query(AssertSqlSafe(format!(
                "INSERT INTO mistakes (member_id, review_id, ply, kind, loss, misses) VALUES {}",
                placeholders(game.mistakes.len(), 6)
            )));
            let sql = game.mistakes.iter().fold(sql, |sql, mistake| {
                let sql = sql.bind(member.0).bind(game.review.0).bind(mistake.index as i64);
                sql.bind(mistake.kind.map(|kind| kind.to_string()))
                    .bind(i64::from(mistake.loss))
                    .bind(mistake.is_puzzle.then_some(0_i64))
            });
            sql.execute(&mut *self).await?;
        }
        let sql = query(
            "SELECT review_id FROM reviewed_games WHERE member_id = $1
             ORDER BY played_at DESC, review_id DESC LIMIT 1 OFFSET $2",
        );
        if let Some(oldest) = sql.bind(member.0).bind(KEPT_GAMES).fetch_optional(&mut *self).await?
        {
            self.remove_reviewed_game(member, ReviewId(oldest.int("review_id")?)).await?;
        }
        Ok(())
    }

    pub async fn remove_reviewed_game(&mut self, member: MemberId, review: ReviewId) -> Result<()> {
        for sql in [
            "DELETE FROM mistakes WHERE member_id = $1 AND review_id = $2",
            "DELETE FROM reviewed_games WHERE member_id = $1 AND review_id = $2",
        ] {
            query(sql).bind(member.0).bind(review.0).execute(&mut *self).await?;
        }
        Ok(())
    }

    pub async fn remove_mistake(
        &mut self,
        member: MemberId,
        (review, index): (ReviewId, usize),
    ) -> Result<()> {
        let sql =
            query("DELETE FROM mistakes WHERE member_id = $1 AND review_id = $2 AND ply = $3");
        sql.bind(member.0).bind(review.0).bind(index as i64).execute(&mut *self).await?;
        Ok(())
    }

    /// Does nothing unless it is one of the member's unsolved puzzles.
    pub async fn count_own_puzzle(
        &mut self,
        member: MemberId,
        (review, index): (ReviewId, usize),
        is_solved: bool,
    ) -> Result<()> {
        let sql = query(
            "UPDATE mistakes SET misses = CASE WHEN $4 = 0 THEN misses + 1 END
             WHERE member_id = $1 AND review_id = $2 AND ply = $3",
        );
        let sql = sql.bind(member.0).bind(review.0).bind(index as i64);
        sql.bind(i64::from(is_solved)).execute(&mut *self).await?;
        Ok(())
    }
}
