use sqlx::query;

use super::{Db, DbConnection, Result, Tx, columns::Columns};
use crate::{
    domain::{Attempt, AttemptId, Day, MemberId, PuzzleKind, PuzzleRecord},
    rules::Line,
};

impl<C: DbConnection> Db<C> {
    pub async fn daily_puzzle(&mut self, day: Day) -> Result<Option<Line>> {
        let row = query("SELECT moves FROM daily_puzzles WHERE day = $1")
            .bind(day.0)
            .fetch_optional(&mut *self)
            .await?;
        row.map(|row| row.parsed("moves")).transpose()
    }

    pub async fn attempt(&mut self, member: MemberId, kind: PuzzleKind) -> Result<Option<Attempt>> {
        let sql = query("SELECT * FROM attempts WHERE member_id = $1 AND kind = $2")
            .bind(member.0)
            .bind(kind.to_string());
        let Some(row) = sql.fetch_optional(&mut *self).await? else { return Ok(None) };
        Ok(Some(Attempt {
            id: AttemptId(row.int("id")?),
            kind,
            day: Day(row.int("day")?),
            line: row.parsed("moves")?,
            opening_len: row.count("preset")? as usize,
            state: row.parsed("state")?,
            is_retry: row.int("is_retry")? != 0,
        }))
    }

    pub async fn puzzle_record(&mut self, member: MemberId) -> Result<PuzzleRecord> {
        let sql = query("SELECT * FROM puzzle_records WHERE member_id = $1").bind(member.0);
        let Some(row) = sql.fetch_optional(&mut *self).await? else {
            return Ok(PuzzleRecord::default());
        };
        Ok(PuzzleRecord {
            solved: row.count("solved")?,
            run: row.count("run")?,
            best_run: row.count("best_run")?,
            days: row.count("days")?,
            best_days: row.count("best_days")?,
            latest_day: Day(row.int("latest_day")?),
        })
    }
}

impl Tx {
    /// The first puzzle stored for a day stays its puzzle.
    pub async fn add_daily_puzzle(&mut self, day: Day, line: &Line) -> Result<()> {
        let sql =
            query("INSERT INTO daily_puzzles (day, moves) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        sql.bind(day.0).bind(line.to_string()).execute(&mut *self).await?;
        Ok(())
    }

    pub async fn set_attempt(&mut self, member: MemberId, attempt: &Attempt) -> Result<()> {
        query(
            "INSERT INTO attempts (member_id, kind, day, id, moves, preset, state, is_retry)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (member_id, kind) DO UPDATE
                 SET day = $3, id = $4, moves = $5, preset = $6, state = $7, is_retry = $8",
        )
        .bind(member.0)
        .bind(attempt.kind.to_string())
        .bind(attempt.day.0)
        .bind(attempt.id.0)
        .bind(attempt.line.to_string())
        .bind(attempt.opening_len as i64)
        .bind(attempt.state.to_string())
        .bind(i64::from(attempt.is_retry))
        .execute(&mut *self)
        .await?;
        Ok(())
    }

    pub async fn set_puzzle_record(
        &mut self,
        member: MemberId,
        record: PuzzleRecord,
    ) -> Result<()> {
        let mut sql = query(
            "INSERT INTO puzzle_records (member_id, latest_day, solved, run, best_run, days, best_days)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (member_id) DO UPDATE
                 SET latest_day = $2, solved = $3, run = $4, best_run = $5, days = $6, best_days = $7",
        );
        sql = sql.bind(member.0).bind(record.latest_day.0);
        for count in [record.solved, record.run, record.best_run, record.days, record.best_days] {
            sql = sql.bind(i64::from(count));
        }
        sql.execute(&mut *self).await?;
        Ok(())
    }
}
