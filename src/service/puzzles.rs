//! The daily puzzle, and practice.

use std::sync::Arc;

use rand::RngExt;

use super::{Actor, Result, context::Context, queue::Queue};
use crate::{
    domain::{
        Attempt, AttemptId, AttemptState, Day, MemberId, PuzzleKind, PuzzleRecord, Refusal, Theme,
    },
    engine::{
        Choices, Grade,
        explain::{self, Exception},
        puzzle,
    },
    rules::{Colour, Line, Square},
    store::outside_request,
};

/// An attempt, as its member sees it.
pub struct PuzzleView {
    pub attempt: Attempt,
    pub record: PuzzleRecord,
    pub today: Day,
    pub theme: Theme,
    /// Once it is over.
    pub solution: Option<Solution>,
    /// How many of the member's own mistakes wait as puzzles.
    pub own_puzzles: usize,
}

pub struct Solution {
    /// The game played out rightly.
    pub line: Line,
    /// How many of its moves come before the one to find: where the member went wrong, or else the
    /// puzzle's first.
    pub from: usize,
    /// What there was to choose from there.
    pub choices: Choices,
    /// The rule of thumb that the move breaks.
    pub exception: Option<Exception>,
}

impl Solution {
    fn after(mut line: Line) -> Self {
        let (from, position) = (line.plies().len(), line.position());
        puzzle::play_perfectly(&mut line, |_| true);
        let squares: Vec<_> = line.plies()[from..].iter().map(|ply| ply.square).collect();
        let exception = explain::exception(position, &squares);
        Self { line, from, choices: puzzle::exact_scores(position), exception }
    }
}

/// Whether a member goes on with, or looks again at, this attempt instead of getting a new one.
fn is_current(attempt: &Attempt, today: Day) -> bool {
    match attempt.kind {
        PuzzleKind::Daily => attempt.day == today,
        _ => attempt.state == AttemptState::Open,
    }
}

pub struct Puzzles {
    context: Arc<Context>,
    queue: Queue<MemberId>,
}

impl Puzzles {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, queue: Queue::new(100, Refusal::PuzzleComing, Refusal::PuzzlesBusy) }
    }

    async fn find(&self, grade: Grade, mut seed: u64) -> Line {
        loop {
            if let Some(line) =
                self.context.engine.at_low_priority(move || puzzle::find(grade, seed)).await
            {
                return line;
            }
            seed = seed.wrapping_add(1);
        }
    }

    /// The game that leads to a member's next puzzle of a kind.
    async fn next_puzzle(&self, member: MemberId, kind: PuzzleKind, day: Day) -> Result<Line> {
        if kind == PuzzleKind::Daily
            && let Some(line) = self.context.store.read().await?.daily_puzzle(day).await?
        {
            return Ok(line);
        }
        let _ticket = self.queue.join(member)?;
        if kind == PuzzleKind::Daily {
            return self.make_daily_puzzle(day).await;
        }
        let _turn = self.context.engine.puzzle_search_turn().await;
        Ok(self.find(kind.grade(), self.context.rng().random()).await)
    }

    /// Makes the day's puzzle, unless whoever was ahead in the queue has.
    pub(super) async fn make_daily_puzzle(&self, day: Day) -> Result<Line> {
        let _turn = self.context.engine.puzzle_search_turn().await;
        if let Some(line) = self.context.store.read().await?.daily_puzzle(day).await? {
            return Ok(line);
        }
        let line = self.find(PuzzleKind::Daily.grade(), (day.0 as u64) << 32).await;
        let mut tx = self.context.store.begin().await?;
        tx.add_daily_puzzle(day, &line).await?;
        let stored = tx.daily_puzzle(day).await?;
        outside_request(tx.commit()).await?;
        Ok(stored.unwrap_or(line))
    }

    /// The member's puzzle of a kind: the one that they are on, or a new one.
    pub async fn open(&self, actor: &Actor, kind: PuzzleKind) -> Result<PuzzleView> {
        let day = Day::of(self.context.now());
        let current = |attempt: Option<Attempt>| attempt.filter(|attempt| is_current(attempt, day));
        let known = self.context.store.read().await?.attempt(actor.id(), kind).await?;
        if let Some(attempt) = current(known) {
            return self.view(actor, attempt).await;
        }
        let line = self.next_puzzle(actor.id(), kind, day).await?;
        let new = Attempt {
            id: AttemptId(self.context.new_id()),
            kind,
            day,
            opening_len: line.plies().len(),
            line,
            state: AttemptState::Open,
            is_retry: false,
        };
        let mut tx = self.context.store.begin().await?;
        tx.lock_members(vec![actor.id()]).await?;
        let attempt = current(tx.attempt(actor.id(), kind).await?).unwrap_or(new);
        tx.set_attempt(actor.id(), &attempt).await?;
        tx.commit().await?;
        self.view(actor, attempt).await
    }

    /// A move in the attempt `id`, made when its line had `seen` moves. If that is out of date,
    /// nothing is played.
    pub async fn play(
        &self,
        actor: &Actor,
        kind: PuzzleKind,
        id: AttemptId,
        seen: usize,
        square: Square,
    ) -> Result<PuzzleView> {
        let known = self.context.store.read().await?.attempt(actor.id(), kind).await?;
        let before = known.filter(|attempt| attempt.id == id).ok_or(Refusal::PuzzleGone)?;
        if before.state != AttemptState::Open || before.line.plies().len() != seen {
            return self.view(actor, before).await;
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
        let mut attempt = self.context.engine.for_click(judge).await;

        let mut tx = self.context.store.begin().await?;
        tx.lock_members(vec![actor.id()]).await?;
        match tx.attempt(actor.id(), kind).await? {
            Some(stored) if stored == before => {
                let mut record = tx.puzzle_record(actor.id()).await?;
                record.count(&attempt);
                tx.set_attempt(actor.id(), &attempt).await?;
                tx.set_puzzle_record(actor.id(), record).await?;
                if let (PuzzleKind::Daily, AttemptState::Solved, Some(channel)) =
                    (kind, attempt.state, actor.channel)
                {
                    tx.add_solver(attempt.day, &actor.player, channel, self.context.now()).await?;
                }
            }
            stored => attempt = stored.ok_or(Refusal::PuzzleGone)?,
        }
        tx.commit().await?;
        self.view(actor, attempt).await
    }

    /// Starts a failed practice puzzle again. A second press finds it started.
    pub async fn retry(
        &self,
        actor: &Actor,
        kind: PuzzleKind,
        id: AttemptId,
    ) -> Result<PuzzleView> {
        let mut tx = self.context.store.begin().await?;
        tx.lock_members(vec![actor.id()]).await?;
        let known = tx.attempt(actor.id(), kind).await?;
        let mut attempt = known.filter(|attempt| attempt.id == id).ok_or(Refusal::PuzzleGone)?;
        if attempt.can_be_retried() {
            attempt = Attempt {
                line: attempt.start(),
                state: AttemptState::Open,
                is_retry: true,
                ..attempt
            };
            tx.set_attempt(actor.id(), &attempt).await?;
        }
        tx.commit().await?;
        self.view(actor, attempt).await
    }

    /// The attempt `id`, once it is over.
    pub async fn result(
        &self,
        actor: &Actor,
        kind: PuzzleKind,
        id: AttemptId,
    ) -> Result<PuzzleView> {
        let known = self.context.store.read().await?.attempt(actor.id(), kind).await?;
        let is_meant = |attempt: &Attempt| attempt.id == id && attempt.state != AttemptState::Open;
        self.view(actor, known.filter(is_meant).ok_or(Refusal::PuzzleGone)?).await
    }

    async fn view(&self, actor: &Actor, attempt: Attempt) -> Result<PuzzleView> {
        let mut solution = None;
        if attempt.state != AttemptState::Open {
            let line = attempt.line.first(match attempt.state {
                AttemptState::Failed => attempt.line.plies().len().saturating_sub(1),
                _ => attempt.opening_len,
            });
            solution = Some(self.context.engine.for_click(move || Solution::after(line)).await);
        }
        let mut db = self.context.store.read().await?;
        Ok(PuzzleView {
            attempt,
            solution,
            own_puzzles: db.own_puzzles(actor.id()).await?.len(),
            record: db.puzzle_record(actor.id()).await?,
            today: Day::of(self.context.now()),
            theme: db.preferences(actor.id()).await?.theme,
        })
    }
}
