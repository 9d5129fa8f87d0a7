//! Reviews, one at a time for each member, in the order in which they were asked for.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Referee, Result};
use crate::{
    engine::{
        Analyst,
        review::{self, Review},
    },
    game::{GameId, MemberId, Refusal, ReviewId},
    rules::{Line, Position},
};

/// The last of so many still gets an answer while their interaction's token lives.
const LONGEST_QUEUE: usize = 30;

/// The members whose reviews are running or waiting, in order.
#[derive(Default)]
pub(super) struct Queue(Mutex<Vec<MemberId>>);

/// A place in the queue, for as long as it lives.
pub struct Ticket<'a> {
    queue: &'a Queue,
    member: MemberId,
}

impl Queue {
    fn members(&self) -> MutexGuard<'_, Vec<MemberId>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ticket<'_> {
    /// How many reviews were asked for before this one and are not done.
    pub fn ahead(&self) -> usize {
        self.queue.members().iter().take_while(|&&member| member != self.member).count()
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.queue.members().retain(|&member| member != self.member);
    }
}

impl Referee {
    /// Refuses a line that would show the engine's view of a rated game that is still being played.
    pub async fn guard(&self, line: &Line) -> Result<()> {
        self.guard_positions(&review::positions(line), None).await
    }

    /// Also refuses an opening one move short of such a game, since the AI would answer that move.
    pub async fn guard_opening(&self, opening: &Line) -> Result<()> {
        let (mut positions, end) = (review::positions(opening), opening.position());
        positions.extend(end.moves().into_iter().flat_map(|square| end.play(square)));
        self.guard_positions(&positions, None).await
    }

    pub(super) async fn guard_positions(
        &self,
        positions: &[Position],
        own: Option<GameId>,
    ) -> Result<()> {
        let games = self.store.read().await?.guarded_games(positions).await?;
        if games.iter().all(|&game| Some(game) == own) {
            Ok(())
        } else {
            Err(Refusal::LivePosition.into())
        }
    }

    pub fn queue_review(&self, member: MemberId) -> Result<Ticket<'_>, Refusal> {
        let mut members = self.review_queue.members();
        if members.contains(&member) {
            return Err(Refusal::ReviewRunning);
        }
        if members.len() >= LONGEST_QUEUE {
            return Err(Refusal::ReviewsBusy);
        }
        members.push(member);
        Ok(Ticket { queue: &self.review_queue, member })
    }

    pub async fn review(&self, _ticket: &Ticket<'_>, line: Line) -> Result<(ReviewId, Review)> {
        let _turn = self.pool.review_turn().await;
        // Both players of a game often ask at once.
        if let Some(stored) = self.store.read().await?.review_of(&line).await? {
            return Ok(stored);
        }
        let (analyst, mut choices) = (Arc::new(Analyst::new(8 << 10)), Vec::new());
        for position in review::positions(&line).into_iter().rev() {
            let analyst = Arc::clone(&analyst);
            choices.push(self.pool.at_leisure(move || review::study(&analyst, position)).await);
        }
        choices.reverse();
        let (made, mut tx) =
            ((ReviewId(self.new_id().0), Review { line, choices }), self.store.begin().await?);
        tx.add_review(made.0, &made.1).await?;
        let stored = tx.review_of(&made.1.line).await?;
        tx.commit().await?;
        Ok(stored.unwrap_or(made))
    }
}
