//! Reviews, one at a time for each member, in the order in which they were asked for.

use std::sync::Arc;

use super::{
    Referee, Result, now,
    queue::{Queue, Ticket},
};
use crate::{
    engine::{
        Analyst,
        review::{self, Review},
    },
    game::{GameId, MemberId, Refusal, ReviewId},
    rules::{Line, Position},
    store::housekeeping,
};

/// The last of so many still gets an answer while their interaction's token lives.
const LONGEST_QUEUE: usize = 30;

pub(super) fn queue() -> Queue<MemberId> {
    Queue::new(LONGEST_QUEUE, Refusal::ReviewRunning, Refusal::ReviewsBusy)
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

    pub fn queue_review(&self, member: MemberId) -> Result<Ticket<'_, MemberId>, Refusal> {
        self.review_queue.join(member)
    }

    pub async fn review(
        &self,
        _ticket: &Ticket<'_, MemberId>,
        line: Line,
    ) -> Result<(ReviewId, Review)> {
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
        tx.add_review(made.0, &made.1, now()).await?;
        let stored = tx.review_of(&made.1.line).await?;
        housekeeping(tx.commit()).await?;
        Ok(stored.unwrap_or(made))
    }
}
