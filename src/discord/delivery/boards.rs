//! Sending boards and noting what came of it. A board that lags is redrawn: after any change that no
//! click's answer shows, and after an answer that failed.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use super::{Audience, Locks, ViewContext, Views, locks::Guard, pacing::Pacing, rows::Split};
use crate::{
    discord::{
        api::{Failure, Interaction, Messages, RateLimitWait, View},
        error::Result,
    },
    domain::{Channel, ChannelId, GameId, PingSetting, Seat, Timestamp, Version},
    locale::t,
    service::{self, BoardView, GameView, Service},
    store::chat::{
        Address, BoardKey, BoardMessage, BoardPlace, BoardRole, ChatStore, OwnThread, Visibility,
    },
};

/// How long a member's answer can wait for an edit of their board that is in flight.
const BRIEF_WAIT: Duration = Duration::from_millis(750);
/// With pauses that double up to a minute, this rides out a day of failures.
const MAX_FAILURES: u32 = 1440;

pub struct Boards {
    pub(super) service: Arc<Service>,
    pub(super) store: ChatStore,
    pub(super) views: Box<dyn Views>,
    pub(super) locks: Locks,
    pacing: Pacing,
    pub messages: Arc<Messages>,
    /// Work that a shutdown waits for.
    pub tasks: TaskTracker,
}

impl Boards {
    pub fn new(
        service: Arc<Service>,
        store: ChatStore,
        messages: Arc<Messages>,
        views: Box<dyn Views>,
    ) -> Self {
        Self {
            service,
            store,
            views,
            locks: Locks::default(),
            pacing: Pacing::default(),
            messages,
            tasks: TaskTracker::new(),
        }
    }

    pub(super) fn now(&self) -> Timestamp {
        self.service.wall_clock().now()
    }

    pub(super) fn view_context(
        &self,
        board: Option<&BoardView>,
        audience: Audience,
    ) -> ViewContext {
        let (locale, is_dm) = (audience.locale_of(board), audience.guild.is_none());
        ViewContext { locale, now: self.now(), is_dm }
    }

    pub(super) fn view(&self, board: &BoardView, audience: Audience) -> View {
        self.views.board(board, self.view_context(Some(board), audience))
    }

    /// Does work on a game that no member is waiting for.
    pub(super) fn spawn(&self, game: GameId, work: impl Future<Output = Result> + Send + 'static) {
        self.tasks.spawn(async move {
            if let Err(error) = work.await {
                tracing::warn!("game {game}: {error}");
            }
        });
    }

    /// A board's lock, unless an edit of it takes longer than a member's answer can wait.
    pub(super) async fn lock_briefly(&self, key: BoardKey) -> Option<Guard<'_>> {
        timeout(BRIEF_WAIT, self.locks.lock(key)).await.ok()
    }

    /// Answers with a new message, which becomes the board `key`.
    pub(super) async fn post(
        &self,
        interaction: &Interaction,
        key: BoardKey,
        board: &BoardView,
        view: View,
        visibility: Visibility,
    ) -> Result<Address> {
        // A new board's caller holds the lock already; this is for a board that is posted again.
        let _lock = self.locks.try_lock(key);
        let address = interaction.reply(view, visibility).await?;
        self.record_shown(key, &address, board).await.map(|()| address)
    }

    /// Leaves a shared board to the member who acts, and gives their opponent one of their own.
    pub(super) async fn split(
        &self,
        game: GameId,
        interaction: &Interaction,
        opponents_place: BoardPlace,
    ) -> Result {
        let (member, language) = (interaction.member(), interaction.languages().member);
        let mut split = Split { member, language, opponents_place, now: self.now() };
        Ok(self.service.games.touch(game, &mut split).await?)
    }

    /// Notes that a message shows `board`, and gives back the time for which its player waited.
    pub(super) async fn record_shown(
        &self,
        key: BoardKey,
        address: &Address,
        board: &BoardView,
    ) -> Result {
        if let Some(game) = board.game() {
            self.service.lost_time.credit_late_turn(game).await?;
        }
        // Without the message's id, the board stays lagging, and its redraw finds the id.
        self.record_delivery(key, address, address.message.map(|_| board.version())).await
    }

    pub(super) async fn record_delivery(
        &self,
        key: BoardKey,
        address: &Address,
        shown: Option<Version>,
    ) -> Result {
        Ok(self.store.record_delivery(key, address, shown, self.now()).await?)
    }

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

    /// Where a game has a public board in a channel.
    pub async fn board_in(&self, game: GameId, channel: ChannelId) -> Result<Option<Address>> {
        let boards = self.store.messages(game).await?.into_iter().filter(BoardMessage::is_board);
        Ok(boards.map(|board| board.address).find(|address| address.is_public_in(channel)))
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

/// The pause after a failure, which is at least `wait`. `None` once there have been too many.
pub(super) fn retry_pause(wait: Duration, failures: u32) -> Option<Duration> {
    let backoff = Duration::from_secs((1 << failures.min(6)).min(60));
    (failures < MAX_FAILURES).then_some(backoff.max(wait))
}

fn has_lost_a_player(board: Option<&BoardView>) -> bool {
    board.is_none_or(|board| {
        board
            .game()
            .is_some_and(|game| [&game.seats.dark, &game.seats.light].contains(&&Seat::Former))
    })
}
