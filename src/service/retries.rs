//! Trying a mistake again: from its review, or later as a puzzle.

use std::sync::Arc;

use super::{
    Actor, Result,
    context::Context,
    guard::{self, Guard},
    queue::Queue,
};
use crate::{
    domain::{Answer, MemberId, Refusal, RetrySource, ReviewId, Theme},
    engine::{
        Analyst, Choices, Punishment, Score,
        explain::{self, Merit},
        report::AS_GOOD,
        review::{self, score_of},
    },
    rules::{Line, Ply, Position, Square},
};

pub enum RetryState {
    Asked,
    Found {
        ply: Ply,
        is_best: bool,
        merit: Option<Merit>,
    },
    /// `gain` is how much better it is than the game's move.
    Missed {
        punishment: Punishment,
        loss: Score,
        gain: Score,
    },
    Shown {
        choices: Choices,
        merit: Option<Merit>,
    },
}

pub struct RetryView {
    pub source: RetrySource,
    /// The game before the mistake.
    pub line: Line,
    pub mistake: Ply,
    pub state: RetryState,
    /// How many other mistakes of the member's wait as puzzles.
    pub other_puzzles: usize,
    pub theme: Theme,
}

pub struct Retries {
    context: Arc<Context>,
    queue: Queue<MemberId>,
}

fn cost(choices: &Choices, square: Square) -> Score {
    let best = choices.first().map(|&(_, score)| score).unwrap_or_default();
    Score(best.0 - score_of(choices, square).unwrap_or_default().0)
}

fn judge(
    position: Position,
    choices: Choices,
    mistake: Square,
    answer: Answer,
) -> Result<RetryState, Refusal> {
    let &(best, _) = choices.first().ok_or(Refusal::NothingToTry)?;
    let merit =
        |square| explain::merit(position, &explain::extend(&Analyst::small(), position, &[square]));
    let Answer::Move(square) = answer else {
        return Ok(RetryState::Shown { merit: merit(best), choices });
    };
    let ply = Ply::new(position, square).map_err(Refusal::Illegal)?;
    let [loss, before] = [square, mistake].map(|it| cost(&choices, it));
    Ok(if loss < AS_GOOD {
        RetryState::Found { ply, is_best: loss.0 == 0, merit: merit(square) }
    } else {
        let punishment = Punishment::find(&ply, position, Some(best));
        RetryState::Missed { punishment, loss, gain: Score(before.0 - loss.0) }
    })
}

impl Retries {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, queue: Queue::new(30, Refusal::TooFast, Refusal::ReviewsBusy) }
    }

    /// A reviewed game, its first `index` moves, and the move that followed them.
    async fn position(&self, review: ReviewId, index: usize) -> Result<(Line, Line, Ply)> {
        let game = self.context.store.read().await?.reviewed_line(review).await?;
        let game = game.ok_or(Refusal::UnknownReview)?;
        let (&mistake, before) =
            (game.plies().get(index).ok_or(Refusal::NothingToTry)?, game.first(index));
        Ok((game, before, mistake))
    }

    /// The same, if the guard allows the engine there.
    async fn guarded_position(
        &self,
        actor: &Actor,
        review: ReviewId,
        index: usize,
    ) -> Result<(Line, Line, Ply, Guard)> {
        let (game, line, mistake) = self.position(review, index).await?;
        guard::admit(&self.context, actor.id()).await?;
        let guard = Guard::load(&self.context).await?;
        guard.check_line(&line)?;
        Ok((game, line, mistake, guard))
    }

    /// The opening of a game that plays on from there, with the move `first` if there is one.
    pub(super) async fn opening(
        &self,
        review: ReviewId,
        index: usize,
        first: Answer,
    ) -> Result<(Line, Ply)> {
        let (_, mut line, mistake) = self.position(review, index).await?;
        if let Answer::Move(square) = first {
            line.play(square).map_err(Refusal::Illegal)?;
        }
        Ok((line, mistake))
    }

    /// The review's own scores, while they last, so that the two never disagree.
    async fn choices(&self, game: &Line, index: usize) -> Result<Choices> {
        let stored = self.context.store.read().await?.review_of(game).await?;
        if let Some(choices) = stored.and_then(|(_, review)| review.choices.into_iter().nth(index))
        {
            return Ok(choices);
        }
        let position = game.first(index).position();
        Ok(self.context.engine.for_click(move || review::study(&Analyst::small(), position)).await)
    }

    pub async fn next_puzzle(&self, actor: &Actor) -> Result<RetryView> {
        let _ticket = self.queue.join(actor.id())?;
        let puzzles = self.context.store.read().await?.own_puzzles(actor.id()).await?;
        for (review, index) in puzzles {
            let (game, line, mistake, _) = self.guarded_position(actor, review, index).await?;
            if cost(&self.choices(&game, index).await?, mistake.square) >= AS_GOOD {
                return self
                    .view(actor, RetrySource::Puzzle(review), line, mistake, RetryState::Asked)
                    .await;
            }
            // An older engine took it for a mistake, and there is no better move to find.
            let mut tx = self.context.store.begin().await?;
            tx.remove_mistake(actor.id(), (review, index)).await?;
            tx.commit().await?;
        }
        Err(Refusal::NoOwnPuzzle.into())
    }

    pub async fn answer(
        &self,
        actor: &Actor,
        source: RetrySource,
        index: usize,
        answer: Answer,
    ) -> Result<RetryView> {
        let (context, key) = (&*self.context, (source.review(), index));
        let (game, line, mistake, guard) =
            self.guarded_position(actor, source.review(), index).await?;
        let (position, mut state) = (line.position(), RetryState::Asked);
        if answer != Answer::NotYet {
            let _ticket = self.queue.join(actor.id())?;
            let choices = self.choices(&game, index).await?;
            let work = move || judge(position, choices, mistake.square, answer);
            state = context.engine.for_click(work).await?;
        }
        if let RetryState::Missed { punishment, .. } = &state {
            guard.check_plies(&punishment.plies)?;
        }
        if let (RetrySource::Puzzle(_), Answer::Move(_) | Answer::GaveUp) = (source, answer) {
            let mut tx = context.store.begin().await?;
            tx.count_own_puzzle(actor.id(), key, matches!(state, RetryState::Found { .. })).await?;
            tx.commit().await?;
        }
        self.view(actor, source, line, mistake, state).await
    }

    async fn view(
        &self,
        actor: &Actor,
        source: RetrySource,
        line: Line,
        mistake: Ply,
        state: RetryState,
    ) -> Result<RetryView> {
        let (mut db, key) =
            (self.context.store.read().await?, (source.review(), line.plies().len()));
        let puzzles = db.own_puzzles(actor.id()).await?;
        Ok(RetryView {
            source,
            line,
            mistake,
            state,
            other_puzzles: puzzles.iter().filter(|&&other| other != key).count(),
            theme: db.preferences(actor.id()).await?.theme,
        })
    }
}
