use super::{Address, BoardKey, BoardMessage, BoardRole, CardKey, CardMessage, Ping};
use crate::{
    domain::{ApplicationId, ChannelId, GameId, GuildId, MemberId, Shard, Timestamp, Version},
    store::{Result, Store, batches::Write, outside_request},
};

/// What the chat front end gets of the store: its own tables, and no others.
#[derive(Clone)]
pub struct ChatStore(Store);

impl ChatStore {
    pub fn new(store: Store) -> Self {
        Self(store)
    }

    /// A game's boards, and the starter of its thread.
    pub async fn messages(&self, game: GameId) -> Result<Vec<BoardMessage>> {
        self.0.read().await?.messages(game).await
    }

    pub async fn board_row(&self, game: GameId, member: MemberId) -> Result<Option<BoardMessage>> {
        self.0.read().await?.board_row(game, member).await
    }

    pub async fn lagging_boards(&self, shard: Shard, limit: Timestamp) -> Result<Vec<BoardKey>> {
        self.0.read().await?.lagging_boards(shard, limit).await
    }

    /// Notes that a board was reached at `address`, what it shows if that is known, and when it may
    /// next be drawn.
    pub async fn record_delivery(
        &self,
        key: BoardKey,
        address: &Address,
        shown: Option<Version>,
        due_at: Timestamp,
    ) -> Result<()> {
        let write = Write::Board(key, address.clone(), shown);
        outside_request(self.0.batcher.write(write, due_at)).await.map(drop)
    }

    pub async fn board_failed(
        &self,
        board: &BoardMessage,
        retry_at: Option<Timestamp>,
    ) -> Result<()> {
        let mut tx = self.0.begin().await?;
        tx.board_failed(board, retry_at).await?;
        tx.commit().await
    }

    /// Keeps the message that a thread was opened on in step with the board in the thread.
    pub async fn add_thread_starter(
        &self,
        game: GameId,
        address: Address,
        shown: Version,
        now: Timestamp,
    ) -> Result<()> {
        let mut tx = self.0.begin().await?;
        // The players may have been quicker than this, so the board says what is wanted.
        let Some(board) = tx.boards(game).await?.into_iter().next() else { return Ok(()) };
        let key = BoardKey { game, role: BoardRole::ThreadStarter };
        let starter = BoardMessage {
            key,
            owner: None,
            address,
            shown,
            is_awaited: false,
            due_at: Some(now),
            ..board
        };
        tx.add_board(&starter, now).await?;
        tx.commit().await
    }

    /// Forgets the messages of what ended before `limit`. One that has yet to show the end is
    /// kept until `unshown_limit`, for the next click.
    pub async fn purge_boards(&self, limit: Timestamp, unshown_limit: Timestamp) -> Result<()> {
        let stale = "changed_at < $3 AND (shown_version >= wanted_version OR changed_at < $4)
            AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = boards.game_id AND ended_at IS NULL)
            AND NOT EXISTS (SELECT 1 FROM invitations WHERE id = boards.game_id AND state = 'open')";
        self.0.purge("boards", "game_id", stale, &[limit, unshown_limit]).await
    }

    pub async fn channels_with_unopened_boards(
        &self,
        shard: Shard,
        now: Timestamp,
    ) -> Result<Vec<ChannelId>> {
        self.0.read().await?.channels_with_unopened_boards(shard, now).await
    }

    pub async fn next_unopened_board(
        &self,
        channel: ChannelId,
        now: Timestamp,
    ) -> Result<Option<GameId>> {
        self.0.read().await?.next_unopened_board(channel, now).await
    }

    pub async fn settle_thread(&self, key: BoardKey, thread: Option<ChannelId>) -> Result<()> {
        let mut tx = self.0.begin().await?;
        tx.settle_thread(key, thread).await?;
        tx.commit().await
    }

    pub async fn card(&self, key: CardKey) -> Result<Option<CardMessage>> {
        self.0.read().await?.card(key).await
    }

    pub async fn lagging_cards(&self, shard: Shard, now: Timestamp) -> Result<Vec<CardMessage>> {
        self.0.read().await?.lagging_cards(shard, now).await
    }

    pub async fn set_card(&self, card: CardMessage) -> Result<()> {
        let mut tx = self.0.begin().await?;
        tx.set_card(card).await?;
        outside_request(tx.commit()).await
    }

    pub async fn pings(&self, game: GameId) -> Result<Vec<Ping>> {
        self.0.read().await?.pings(game).await
    }

    pub async fn games_with_leftover_pings(
        &self,
        shard: Shard,
        soon: Timestamp,
    ) -> Result<Vec<GameId>> {
        self.0.read().await?.games_with_leftover_pings(shard, soon).await
    }

    /// Records a ping, and returns the one whose place it takes.
    pub async fn replace_ping(&self, new: &Ping) -> Result<Option<Ping>> {
        let mut tx = self.0.begin().await?;
        let old = tx.replace_ping(new).await?;
        tx.commit().await.map(|()| old)
    }

    pub async fn remove_ping(&self, ping: &Ping) -> Result<()> {
        let mut tx = self.0.begin().await?;
        tx.remove_ping(ping).await?;
        tx.commit().await
    }

    /// Notes where the commands are being registered, and returns every place that may have them.
    pub async fn add_registration(
        &self,
        application: ApplicationId,
        guild: Option<GuildId>,
    ) -> Result<Vec<Option<GuildId>>> {
        let mut tx = self.0.begin().await?;
        tx.add_registration(application, guild).await?;
        let places = tx.registrations(application).await?;
        tx.commit().await.map(|()| places)
    }

    pub async fn remove_registration(
        &self,
        application: ApplicationId,
        guild: Option<GuildId>,
    ) -> Result<()> {
        let mut tx = self.0.begin().await?;
        tx.remove_registration(application, guild).await?;
        tx.commit().await
    }
}
