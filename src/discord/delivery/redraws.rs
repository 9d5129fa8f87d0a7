//! A board that lags is redrawn: after any change that no click's answer shows, and after an answer that
//! failed.

use std::sync::Arc;

use futures_util::future::join_all;

use super::{Audience, Boards, locks::Guard, pacing::retry_pause};
use crate::{
    discord::{
        api::{Failure, RateLimitWait, View},
        error::Result,
    },
    domain::{Channel, GameId, PingSetting, Seat},
    locale::t,
    service::{self, BoardView, GameView},
    store::chat::{Address, BoardKey, BoardMessage, BoardRole, OwnThread},
};

impl Boards {
    /// [`refresh`](Self::refresh) without making the caller wait.
    pub(super) fn refresh_soon(self: &Arc<Self>, game: GameId) {
        let boards = Arc::clone(self);
        self.spawn(game, async move { boards.refresh(game).await });
    }

    /// Redraws those of a game's messages that lag, each after any edit of it that is in flight.
    pub async fn refresh(&self, game: GameId) -> Result {
        let messages = self.store.messages(game).await?;
        // `due_at` is left to `redraw`, which reads it under the lock: posting a new board changes it.
        let redraws = messages
            .iter()
            .filter(|message| self.lags_here(message))
            .map(|message| message.key)
            .filter(|&key| !self.locks.is_claimed(key))
            .map(|key| async move { self.redraw(self.locks.lock(key).await, key).await });
        join_all(redraws).await.into_iter().collect()
    }

    /// Whether a message lags, and is this process's to draw.
    fn lags_here(&self, message: &BoardMessage) -> bool {
        message.lags()
            && message.thread != Some(OwnThread::Wanted)
            && self.service.uptime.serves(message.address.channel.guild)
    }

    pub(super) async fn redraw(&self, _lock: Guard<'_>, key: BoardKey) -> Result {
        let messages = self.store.messages(key.game).await?;
        let is_due = |message: &&BoardMessage| {
            self.lags_here(message) && message.due_at.is_some_and(|at| at <= self.now())
        };
        let Some(message) = messages.iter().find(|message| message.key == key).filter(is_due)
        else {
            return Ok(());
        };
        let board = self.load(message).await;
        // A click is about to show this board. Should it fail, the sweep redraws it.
        if self.locks.is_claimed(key) {
            return Ok(());
        }
        let (sent, board) = match board {
            Ok(board) => (self.send(message, board.as_ref()).await, board),
            Err(error) => (Err(Failure::unavailable(error)), None),
        };
        if let Some(game) = board.as_ref().and_then(BoardView::game)
            && message.is_board()
            && message.is_awaited
        {
            self.service.lost_time.credit_late_turn(game).await?;
        }
        match sent {
            Ok(address) => {
                let version =
                    board.map_or(message.wanted, |board| board.version().max(message.wanted));
                let due_at = self.pacing.next_edit(&address, self.now());
                Ok(self.store.record_delivery(key, &address, Some(version), due_at).await?)
            }
            Err(failure) => {
                tracing::info!("the board of game {} was not drawn: {failure}", key.game);
                let retry_at = failure
                    .retry_after()
                    .and_then(|wait| retry_pause(wait, message.failures))
                    .map(|pause| self.now() + pause);
                Ok(self.store.board_failed(message, retry_at).await?)
            }
        }
    }

    /// A board that is posted late first gets its time back, so that it shows the true deadline.
    async fn load(&self, message: &BoardMessage) -> service::Result<Option<BoardView>> {
        let read = || self.service.games.board(message.key.game, Audience::of(message).viewer());
        let board = read().await?;
        match board.as_ref().and_then(BoardView::game) {
            Some(game) if message.address.message.is_none() && game.tournament.is_some() => {
                self.service.lost_time.credit_late_turn(game).await?;
                read().await
            }
            _ => Ok(board),
        }
    }

    /// Nobody has asked for a tournament's board, so it pings its players. That also adds them to its thread.
    async fn post_unasked(
        &self,
        message: &BoardMessage,
        game: &GameView,
        view: View,
    ) -> Result<Address, Failure> {
        let (address, mut pings) = (&message.address, Vec::new());
        for member in Vec::from_iter(game.players().map(|(_, player)| player.id)) {
            let may_ping = self.service.members.may_ping(
                member,
                address.channel.guild,
                PingSetting::InServers,
            );
            pings.extend(
                (may_ping.await.map_err(Failure::unavailable)? && game.outcome.is_none())
                    .then_some(member),
            );
        }
        let view = View { pings, ..view };
        let posted =
            self.messages.show(address, view.clone().once_for((game.id, address.channel.id))).await;
        match (posted, address.channel.parent) {
            // The bot may open threads here, but not write in them.
            (Err(Failure::Refused { .. }), Some(id)) if message.thread.is_some() => {
                let place = Address::in_channel(Channel { id, parent: None, ..address.channel });
                self.messages.show(&place, view.once_for((game.id, id))).await
            }
            (posted, _) => posted,
        }
    }

    /// `board` is `None` if the game or invitation has been erased.
    async fn send(
        &self,
        message: &BoardMessage,
        board: Option<&BoardView>,
    ) -> Result<Address, Failure> {
        let (is_starter, context) = (
            message.key.role == BoardRole::ThreadStarter,
            self.view_context(board, Audience::of(message)),
        );
        if let Some(thread) = message.named_thread().filter(|_| has_lost_a_player(board)) {
            let name = self.views.thread_name(board, context.locale);
            match self.messages.rename_thread(thread, &name).await {
                Err(failure @ Failure::Unavailable { .. }) => return Err(failure),
                Err(failure) => tracing::info!(
                    "the thread of game {} keeps its name: {failure}",
                    message.key.game
                ),
                Ok(()) => {}
            }
        }
        let view = match board {
            Some(board) if is_starter => self.views.thread_starter(board, context),
            Some(board) => self.views.board(board, context),
            None if message.turn.is_some() => View::text(t!(context.locale, "board-erased")),
            None => View::text(t!(context.locale, "invitation-erased")),
        };
        if let Some(game) = board.and_then(BoardView::game)
            && game.tournament.is_some()
            && message.address.message.is_none()
        {
            return self.post_unasked(message, game, view).await;
        }
        // A click may be waiting for this board's lock, and its own answer has no rate limit.
        self.messages
            .show_payload(&message.address, view.payload().await, RateLimitWait::Brief)
            .await
    }
}

fn has_lost_a_player(board: Option<&BoardView>) -> bool {
    board.is_none_or(|board| {
        board
            .game()
            .is_some_and(|game| [&game.seats.dark, &game.seats.light].contains(&&Seat::Former))
    })
}
