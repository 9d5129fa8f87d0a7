//! Sending boards, and noting what came of it.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use super::{Audience, Locks, ViewContext, Views, locks::Guard, pacing::Pacing, rows::Split};
use crate::{
    discord::{
        api::{Interaction, Messages, View},
        error::Result,
    },
    domain::{ChannelId, GameId, Timestamp, Version},
    service::{BoardView, Service},
    store::chat::{Address, BoardKey, BoardMessage, BoardPlace, ChatStore, Visibility},
};

/// How long a member's answer can wait for an edit of their board that is in flight.
const BRIEF_WAIT: Duration = Duration::from_millis(750);

pub struct Boards {
    pub(super) service: Arc<Service>,
    pub(super) store: ChatStore,
    pub(super) views: Box<dyn Views>,
    pub(super) locks: Locks,
    pub(super) pacing: Pacing,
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

    /// Where a game has a public board in a channel.
    pub async fn board_in(&self, game: GameId, channel: ChannelId) -> Result<Option<Address>> {
        let boards = self.store.messages(game).await?.into_iter().filter(BoardMessage::is_board);
        Ok(boards.map(|board| board.address).find(|address| address.is_public_in(channel)))
    }
}
