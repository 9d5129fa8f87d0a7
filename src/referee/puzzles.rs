use rand::RngExt;

use super::{Referee, Result, now, queue::Queue};
use crate::{
    engine::{Grade, puzzle, review::Choices},
    game::{
        Attempt, AttemptState, Day, GameId, MemberId, Player, PuzzleKind, PuzzleRecord, Refusal,
    },
    rules::{Colour, Line, Square},
    store::housekeeping,
};

pub(super) fn queue() -> Queue<MemberId> {
    Queue::new(100, Refusal::PuzzleComing, Refusal::PuzzlesBusy)
}

/// Everything that a puzzle's message shows.
pub struct PuzzleScene {
    pub attempt: Attempt,
    pub record: PuzzleRecord,
    /// After a wrong move: what there was to choose from, and the game played out rightly.
    pub solution: Option<(Choices, Line)>,
}

/// Whether a member goes on with, or looks again at, this attempt instead of getting a new one.
fn still_stands(attempt: &Attempt, today: Day) -> bool {
    match attempt.kind {
        PuzzleKind::Daily => attempt.day == today,
        PuzzleKind::Practice(_) => attempt.state == AttemptState::Open,
    }
}

impl Referee {
    async fn compose(&self, grade: Grade, mut seed: u64) -> Line {
        loop {
            if let Some(line) = self.pool.at_leisure(move || puzzle::find(grade, seed)).await {
                return line;
            }
            seed = seed.wrapping_add(1);
        }
    }

    /// The game that leads to a member's next puzzle of a kind.
    async fn next_puzzle(&self, member: MemberId, kind: PuzzleKind, day: Day) -> Result<Line> {
        if kind == PuzzleKind::Daily
            && let Some(line) = self.store.read().await?.daily_puzzle(day).await?
        {
            return Ok(line);
        }
        let _ticket = self.puzzle_queue.join(member)?;
        let _turn = self.pool.composing_turn().await;
        match kind {
            PuzzleKind::Daily => self.daily_puzzle(day).await,
            PuzzleKind::Practice(grade) => Ok(self.compose(grade, self.rng().random()).await),
        }
    }

    /// Makes the day's puzzle, unless whoever was ahead in the queue has.
    async fn daily_puzzle(&self, day: Day) -> Result<Line> {
        if let Some(line) = self.store.read().await?.daily_puzzle(day).await? {
            return Ok(line);
        }
        let line = self.compose(Grade::Medium, (day.0 as u64) << 32).await;
        let mut tx = self.store.begin().await?;
        tx.add_daily_puzzle(day, &line).await?;
        let stored = tx.daily_puzzle(day).await?;
        housekeeping(tx.commit()).await?;
        Ok(stored.unwrap_or(line))
    }

    /// The member's puzzle of a kind: the one that they are on, or a new one.
    pub async fn puzzle(&self, player: &Player, kind: PuzzleKind) -> Result<PuzzleScene> {
        let day = Day::of(now());
        let standing =
            |attempt: Option<Attempt>| attempt.filter(|attempt| still_stands(attempt, day));
        let known = self.store.read().await?.attempt(player.id, kind).await?;
        if let Some(attempt) = standing(known) {
            return self.puzzle_scene(player, attempt).await;
        }
        let line = self.next_puzzle(player.id, kind, day).await?;
        let new = Attempt {
            id: self.new_id(),
            kind,
            day,
            preset: line.plies().len(),
            line,
            state: AttemptState::Open,
        };
        let mut tx = self.store.begin().await?;
        tx.lock_members(vec![player.id]).await?;
        let attempt = standing(tx.attempt(player.id, kind).await?).unwrap_or(new);
        tx.set_attempt(player.id, &attempt).await?;
        tx.commit().await?;
        self.puzzle_scene(player, attempt).await
    }

    /// A move in the attempt `id`, made when its line had `seen` moves. If that is out of date,
    /// nothing is played.
    pub async fn try_move(
        &self,
        player: &Player,
        kind: PuzzleKind,
        id: GameId,
        seen: usize,
        square: Square,
    ) -> Result<PuzzleScene> {
        let known = self.store.read().await?.attempt(player.id, kind).await?;
        let before = known.filter(|attempt| attempt.id == id).ok_or(Refusal::PuzzleGone)?;
        if before.state != AttemptState::Open || before.line.plies().len() != seen {
            return self.puzzle_scene(player, before).await;
        }
        let mut attempt = before.clone();
        attempt.line.play(square).map_err(Refusal::Illegal)?;
        let position = before.line.position();
        let judge = move || {
            if puzzle::exact_scores(position)
                .iter()
                .any(|&(choice, score)| choice == square && score.0 > 0)
            {
                puzzle::play_perfectly(&mut attempt.line, |turn| turn == Colour::Light);
                attempt.state = attempt
                    .line
                    .position()
                    .turn()
                    .map_or(AttemptState::Solved, |_| AttemptState::Open);
            } else {
                attempt.state = AttemptState::Failed;
            }
            attempt
        };
        let mut attempt = self.pool.judge(judge).await;

        let mut tx = self.store.begin().await?;
        tx.lock_members(vec![player.id]).await?;
        match tx.attempt(player.id, kind).await? {
            Some(stored) if stored == before => {
                let mut record = tx.puzzle_record(player.id).await?;
                record.count(&attempt);
                tx.set_attempt(player.id, &attempt).await?;
                tx.set_puzzle_record(player.id, record).await?;
            }
            stored => attempt = stored.ok_or(Refusal::PuzzleGone)?,
        }
        tx.commit().await?;
        self.puzzle_scene(player, attempt).await
    }

    async fn puzzle_scene(&self, player: &Player, attempt: Attempt) -> Result<PuzzleScene> {
        let mut solution = None;
        if attempt.state == AttemptState::Failed {
            let mut line = attempt.line.clone();
            line.truncate(line.plies().len().saturating_sub(1));
            let solve = move || {
                let choices = puzzle::exact_scores(line.position());
                puzzle::play_perfectly(&mut line, |_| true);
                (choices, line)
            };
            solution = Some(self.pool.judge(solve).await);
        }
        Ok(PuzzleScene {
            attempt,
            solution,
            record: self.store.read().await?.puzzle_record(player.id).await?,
        })
    }
}
