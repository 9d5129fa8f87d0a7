//! Faults that cost a single player time: a board that comes late, and a move that the database
//! did not take. Their clock waits, and gets the time back.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::{Error, GameView, Games, Result, error::unless_overtaken, uptime::OUTAGE};
use crate::{
    domain::{GRACE, Game, GameId, MemberId, Refusal, Timestamp, TurnDelivery, TurnId},
    store::{StoreError, outside_request},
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
            && game.is_turn_of(self.member)
            && !game.clock.has_run_out(acted)
    }
}

/// Moves that have been made but not decided, by when they were made.
#[derive(Default)]
struct UndecidedMoves {
    in_progress: Mutex<Vec<(Mover, Timestamp)>>,
    failed: Mutex<HashMap<Mover, Timestamp>>,
}

/// While it lives, a clock that this move may have beaten does not run out.
pub struct MoveInProgress<'a> {
    moves: &'a UndecidedMoves,
    mover: Mover,
    acted: Timestamp,
}

impl MoveInProgress<'_> {
    /// The move was lost through no fault of the member's, whose clock now waits.
    pub fn failed(self) {
        self.moves.failed.lock().entry(self.mover).or_insert(self.acted);
    }
}

impl Drop for MoveInProgress<'_> {
    fn drop(&mut self) {
        let mut in_progress = self.moves.in_progress.lock();
        if let Some(index) = in_progress.iter().position(|&it| it == (self.mover, self.acted)) {
            in_progress.swap_remove(index);
        }
    }
}

impl UndecidedMoves {
    /// Whether the player to move made a move in time that has not been decided.
    fn hold_clock_of(&self, game: &Game) -> bool {
        let is_in_progress =
            self.in_progress.lock().iter().any(|&(mover, acted)| mover.was_in_time(game, acted));
        is_in_progress
            || self.failed.lock().iter().any(|(mover, &acted)| mover.was_in_time(game, acted))
    }
}

pub struct LostTime {
    games: Games,
    undecided: UndecidedMoves,
}

impl LostTime {
    pub(super) fn new(games: Games) -> Self {
        Self { games, undecided: UndecidedMoves::default() }
    }

    fn now(&self) -> Timestamp {
        self.games.context.now()
    }

    /// Call it as soon as a move arrives, before anything that can fail or wait.
    pub fn receive_move(&self, mover: Mover, acted: Timestamp) -> MoveInProgress<'_> {
        self.undecided.in_progress.lock().push((mover, acted));
        MoveInProgress { moves: &self.undecided, mover, acted }
    }

    /// Gives back the time since each failed move, and enough to try again: one member's, or everyone's.
    pub async fn credit_failed_moves(&self, member: Option<MemberId>) -> Result<()> {
        let mut failed = self.undecided.failed.lock().clone();
        failed.retain(|mover, _| member.is_none_or(|member| member == mover.member));
        let mut outcome = Ok(());
        for (mover, acted) in failed {
            match self.credit_failed_move(mover, acted).await {
                Ok(()) => {
                    self.undecided.failed.lock().remove(&mover);
                }
                // It was logged when the move failed. The clock waits until the row is repaired, and
                // the member's other games go on.
                Err(Error::Store(StoreError::Unreadable { .. })) => {}
                Err(error) => outcome = Err(error),
            }
        }
        outcome
    }

    async fn credit_failed_move(&self, mover: Mover, acted: Timestamp) -> Result<()> {
        let store = &self.games.context.store;
        let games = match mover.game {
            Some(id) => Vec::from_iter(store.read().await?.game(id).await?),
            None => store.read().await?.live_games(mover.member).await?,
        };
        for game in games.iter().filter(|game| mover.was_in_time(game, acted)) {
            let has_arrived = self.turn_delivery(game).await? == TurnDelivery::Done;
            let began = if has_arrived { acted } else { game.clock.running_since };
            self.adjust(game.id, |current| {
                current.clock.give_back(began, self.now());
                current.clock.leave_time_to_notice(self.now());
                current.turn_id == game.turn_id
            })
            .await?;
        }
        Ok(())
    }

    /// Gives back the time for which the player to move has waited to see their turn, if they are among
    /// this view's viewers. Call it after an attempt to show it, and before noting what came of that.
    pub async fn credit_late_turn(&self, game: &GameView) -> Result<()> {
        let is_waiting = game.mover().is_some_and(|mover| game.viewer.includes(mover.id));
        if is_waiting
            && self.now().since(game.clock.running_since) > GRACE
            && self.turn_delivery(game).await? != TurnDelivery::Done
        {
            self.restart_turn(game).await?;
        }
        Ok(())
    }

    /// A member has seen the turn `seen` on the web board, so their clock no longer waits for chat,
    /// and their ping can wait.
    pub async fn turn_seen(&self, member: MemberId, id: GameId, seen: TurnId) -> Result<()> {
        let context = &self.games.context;
        let game = context.game(id).await?;
        let is_own_turn = game.turn_id == seen && game.is_turn_of(member);
        if !is_own_turn {
            return Ok(());
        }
        if let Some(until) = game.reminder_on_page_at() {
            let mut tx = context.store.begin().await?;
            tx.put_off_reminder(&game, until).await?;
            tx.commit().await?;
        }
        if self.turn_delivery(&game).await? == TurnDelivery::Done {
            return Ok(());
        }
        if self.now().since(game.clock.running_since) > GRACE {
            self.restart_turn(&game).await?;
        }
        let mut tx = context.store.begin().await?;
        tx.note_turn_seen(id, member, seen).await?;
        Ok(tx.commit().await?)
    }

    /// Gives one game back the time for which its shard has been down so far. The web board takes moves
    /// meanwhile, and the shard itself gives nothing back until it is up.
    pub(super) async fn credit_outage_so_far(&self, id: GameId) -> Result<()> {
        let last_beat = self.games.context.store.read().await?.last_beat(id).await?;
        let Some(began) = last_beat.filter(|&beat| self.now().since(beat) > OUTAGE) else {
            return Ok(());
        };
        self.adjust(id, |game| {
            game.clock.give_back(began, self.now());
            true
        })
        .await
    }

    /// Ends a game whose clock had run out `at` this time, unless a fault is to blame.
    pub(super) async fn end_on_time(&self, id: GameId, at: Timestamp) -> Result<()> {
        let game = self.games.context.game(id).await?;
        match self.turn_delivery(&game).await? {
            // That attempt gives the time back when it ends.
            TurnDelivery::FirstAttempt => Ok(()),
            TurnDelivery::Retrying => self.restart_turn(&game).await,
            TurnDelivery::Done => {
                let end = |current: &mut Game| {
                    let is_fair =
                        current.turn_id == game.turn_id && !self.undecided.hold_clock_of(current);
                    (is_fair && current.end_on_time(at)).then_some(()).ok_or(Refusal::Outdated)
                };
                unless_overtaken(self.games.change(id, &end).await)
            }
        }
    }

    /// For a clock that has run out while no move could have been answered.
    pub(super) async fn extend(&self, id: GameId) -> Result<()> {
        self.adjust(id, |game| {
            game.clock.leave_time_to_notice(self.now());
            true
        })
        .await
    }

    async fn turn_delivery(&self, game: &Game) -> Result<TurnDelivery> {
        let Some(mover) = game.mover() else { return Ok(TurnDelivery::Done) };
        Ok(self.games.context.store.read().await?.turn_delivery(game.id, mover.id).await?)
    }

    async fn restart_turn(&self, game: &Game) -> Result<()> {
        self.adjust(game.id, |current| {
            current.clock.give_back(current.clock.running_since, self.now());
            current.turn_id == game.turn_id
        })
        .await
    }

    /// Commits what `adjust` does to a running game's clock, if it returns true.
    async fn adjust(&self, id: GameId, adjust: impl Fn(&mut Game) -> bool + Sync) -> Result<()> {
        let decide = |game: &mut Game| {
            (game.mover().is_some() && adjust(game)).then_some(()).ok_or(Refusal::Outdated)
        };
        unless_overtaken(outside_request(self.games.change(id, &decide)).await)
    }
}
