//! Faults that cost a single player time: a board that comes late, and a move that the database
//! did not take. Their clock waits, and gets the time back.

use std::{collections::HashMap, time::Duration};

use parking_lot::Mutex;

use super::{Referee, Result, now};
use crate::{
    game::{GRACE, Game, GameId, MemberId, Refusal, Timestamp},
    store::{BoardKey, BoardMessage, housekeeping},
};

/// Moves that have been made but not decided, by when they were made.
#[derive(Default)]
pub(super) struct UnsettledMoves {
    in_hand: Mutex<Vec<(MemberId, Timestamp)>>,
    failed: Mutex<HashMap<MemberId, Timestamp>>,
}

/// While it lives, a clock that this move may have beaten does not fall.
pub struct MoveInHand<'a> {
    moves: &'a UnsettledMoves,
    member: MemberId,
    acted: Timestamp,
}

impl MoveInHand<'_> {
    /// The move was lost through no fault of the member's, whose clocks now wait.
    pub fn failed(self) {
        self.moves.failed.lock().entry(self.member).or_insert(self.acted);
    }
}

impl Drop for MoveInHand<'_> {
    fn drop(&mut self) {
        let mut in_hand = self.moves.in_hand.lock();
        if let Some(index) = in_hand.iter().position(|&it| it == (self.member, self.acted)) {
            in_hand.swap_remove(index);
        }
    }
}

impl UnsettledMoves {
    /// Whether the player to move made a move in time that has not been decided.
    pub fn hold_up(&self, game: &Game) -> bool {
        let Some(mover) = game.mover() else { return false };
        let is_timely = |&(member, acted): &(MemberId, Timestamp)| {
            member == mover.id && !game.clock.has_fallen(acted)
        };
        let is_in_hand = self.in_hand.lock().iter().any(is_timely);
        is_in_hand
            || self.failed.lock().get(&mover.id).is_some_and(|&at| is_timely(&(mover.id, at)))
    }
}

impl Referee {
    /// Call it as soon as a move arrives, before anything that can fail or wait.
    pub fn receive_move(&self, member: MemberId, acted: Timestamp) -> MoveInHand<'_> {
        self.unsettled.in_hand.lock().push((member, acted));
        MoveInHand { moves: &self.unsettled, member, acted }
    }

    /// Gives back the time since a member's move failed, if one has, and enough to try again.
    pub async fn credit_failed_move(&self, member: MemberId) -> Result<()> {
        let Some(acted) = self.unsettled.failed.lock().get(&member).copied() else { return Ok(()) };
        let games = self.store.read().await?.live_games(member).await?;
        for game in games {
            self.adjust_clock(game.id, |game| {
                let is_owed = game.mover().is_some_and(|mover| mover.id == member)
                    && !game.clock.has_fallen(acted);
                game.clock.give_back(acted, now());
                game.clock.spare(now());
                is_owed
            })
            .await?;
        }
        self.unsettled.failed.lock().remove(&member);
        Ok(())
    }

    pub(super) async fn credit_failed_moves(&self) -> Result<Duration> {
        let members: Vec<_> = self.unsettled.failed.lock().keys().copied().collect();
        let mut outcome = Ok(Duration::from_millis(250));
        for member in members {
            // One member's unreadable game must not keep the others waiting.
            if let Err(error) = self.credit_failed_move(member).await {
                outcome = Err(error);
            }
        }
        outcome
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
