//! Faults that cost a single player time: a board that comes late, and a move that the database
//! did not take. Their clock waits, and gets the time back.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::{Error, Referee, Result, now};
use crate::{
    game::{GRACE, Game, GameId, MemberId, Refusal, Timestamp},
    store::{BoardKey, BoardMessage, StoreError, housekeeping},
};

/// Whose move it is, and in which game if that is known: a typed move may not say.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mover {
    pub member: MemberId,
    pub game: Option<GameId>,
}

impl Mover {
    /// Whether a move that they made at this time could have been a timely one in `game`.
    fn was_in_time(self, game: &Game, acted: Timestamp) -> bool {
        self.game.is_none_or(|id| id == game.id)
            && game.mover().is_some_and(|mover| mover.id == self.member)
            && !game.clock.has_fallen(acted)
    }
}

/// Moves that have been made but not decided, by when they were made.
#[derive(Default)]
pub(super) struct UnsettledMoves {
    in_hand: Mutex<Vec<(Mover, Timestamp)>>,
    failed: Mutex<HashMap<Mover, Timestamp>>,
}

/// While it lives, a clock that this move may have beaten does not fall.
pub struct MoveInHand<'a> {
    moves: &'a UnsettledMoves,
    mover: Mover,
    acted: Timestamp,
}

impl MoveInHand<'_> {
    /// The move was lost through no fault of the member's, whose clock now waits.
    pub fn failed(self) {
        self.moves.failed.lock().entry(self.mover).or_insert(self.acted);
    }
}

impl Drop for MoveInHand<'_> {
    fn drop(&mut self) {
        let mut in_hand = self.moves.in_hand.lock();
        if let Some(index) = in_hand.iter().position(|&it| it == (self.mover, self.acted)) {
            in_hand.swap_remove(index);
        }
    }
}

impl UnsettledMoves {
    /// Whether the player to move made a move in time that has not been decided.
    pub fn hold_up(&self, game: &Game) -> bool {
        let is_in_hand =
            self.in_hand.lock().iter().any(|&(mover, acted)| mover.was_in_time(game, acted));
        is_in_hand
            || self.failed.lock().iter().any(|(mover, &acted)| mover.was_in_time(game, acted))
    }
}

impl Referee {
    /// Call it as soon as a move arrives, before anything that can fail or wait.
    pub fn receive_move(&self, mover: Mover, acted: Timestamp) -> MoveInHand<'_> {
        self.unsettled.in_hand.lock().push((mover, acted));
        MoveInHand { moves: &self.unsettled, mover, acted }
    }

    /// Gives back the time since each failed move, and enough to try again: one member's, or everyone's.
    pub async fn credit_failed_moves(&self, member: Option<MemberId>) -> Result<()> {
        let mut failed: Vec<_> =
            self.unsettled.failed.lock().iter().map(|(&mover, &acted)| (mover, acted)).collect();
        failed.retain(|(mover, _)| member.is_none_or(|member| member == mover.member));
        let mut outcome = Ok(());
        for (mover, acted) in failed {
            match self.credit_failed_move(mover, acted).await {
                Ok(()) => {
                    self.unsettled.failed.lock().remove(&mover);
                }
                // The clock waits until the row is repaired, and the member's other games go on.
                Err(Error::Store(StoreError::Unreadable { .. })) => {}
                Err(error) => outcome = Err(error),
            }
        }
        outcome
    }

    async fn credit_failed_move(&self, mover: Mover, acted: Timestamp) -> Result<()> {
        let games = match mover.game {
            Some(id) => Vec::from_iter(self.store.read().await?.game(id).await?),
            None => self.store.read().await?.live_games(mover.member).await?,
        };
        for game in games.iter().filter(|game| mover.was_in_time(game, acted)) {
            let was_waiting = self.awaited_board(game).await?.is_some();
            let began = if was_waiting { game.clock.running_since } else { acted };
            self.adjust_clock(game.id, |current| {
                current.clock.give_back(began, now());
                current.clock.spare(now());
                current.serial == game.serial
            })
            .await?;
        }
        Ok(())
    }

    /// The board of the player to move, while their turn has yet to appear on it.
    pub(super) async fn awaited_board(&self, game: &Game) -> Result<Option<BoardMessage>> {
        let Some(mover) = game.mover() else { return Ok(None) };
        let boards = self.store.read().await?.boards(game.id).await?;
        Ok(boards.into_iter().find(|board| board.serves(mover.id) && board.is_awaited))
    }

    /// Gives back the time for which the player to move has waited for this board, unless the grace
    /// covers it. Call it after an attempt to show `game`, and before noting what came of that.
    pub async fn credit_late_board(&self, key: BoardKey, game: &Game) -> Result<()> {
        if now().since(game.clock.running_since) <= GRACE
            || self.awaited_board(game).await?.is_none_or(|board| board.key != key)
        {
            return Ok(());
        }
        self.adjust_clock(game.id, |current| {
            current.clock.give_back(current.clock.running_since, now());
            current.serial == game.serial
        })
        .await
    }

    /// Commits what `adjust` does to a running game's clock, if it returns true.
    pub(super) async fn adjust_clock(
        &self,
        id: GameId,
        adjust: impl Fn(&mut Game) -> bool + Sync,
    ) -> Result<()> {
        let adjusted = self.change(id, |game| {
            (game.mover().is_some() && adjust(game)).then_some(()).ok_or(Refusal::Outdated)
        });
        self.announce_unless_refused(id, housekeeping(adjusted).await)
    }
}
