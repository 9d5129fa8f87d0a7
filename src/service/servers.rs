//! What a server's managers do.

use std::sync::Arc;

use tokio::sync::{Mutex, MutexGuard};

use super::{
    Actor, GameView, Result,
    announcements::announce,
    context::Context,
    queue::{Queue, Ticket},
};
use crate::domain::{
    ChannelId, GameId, GuildId, MAX_CHANNELS, MemberId, Refusal, Scope, Season, SeasonId,
    ServerSettings, TimeControl, Topic,
};

/// What it leaves out stays as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct ServerChange {
    pub control: Option<TimeControl>,
    pub pings: Option<bool>,
    pub cross_server: Option<bool>,
    pub clear_channels: bool,
    pub remove_channel: Option<ChannelId>,
    pub add_channel: Option<ChannelId>,
    /// `Some(None)` turns them off.
    pub announcements: Option<Option<ChannelId>>,
}

impl ServerChange {
    fn apply(self, settings: &mut ServerSettings) {
        settings.control = self.control.or(settings.control);
        settings.pings = self.pings.unwrap_or(settings.pings);
        settings.cross_server = self.cross_server.unwrap_or(settings.cross_server);
        settings.announcements = self.announcements.unwrap_or(settings.announcements);
        let named = [self.add_channel, self.remove_channel];
        settings
            .channels
            .retain(|&channel| !self.clear_channels && !named.contains(&Some(channel)));
        settings.channels.extend(self.add_channel);
    }
}

pub struct Servers {
    context: Arc<Context>,
    export_queue: Queue<GuildId>,
    /// An export holds a whole file in memory, so one runs at a time.
    exporting: Mutex<()>,
}

/// A server's public games, oldest first. It keeps its place in the queue for as long as it lives.
pub struct Export<'a> {
    servers: &'a Servers,
    actor: &'a Actor,
    _ticket: Ticket<'a, GuildId>,
    turn: Option<MutexGuard<'a, ()>>,
    last: Option<GameId>,
}

impl Servers {
    pub(super) fn new(context: Arc<Context>) -> Self {
        let export_queue = Queue::new(10, Refusal::ExportRunning, Refusal::ExportsBusy);
        Self { context, export_queue, exporting: Mutex::default() }
    }

    /// Returns the new settings.
    pub async fn change(&self, actor: &Actor, change: ServerChange) -> Result<ServerSettings> {
        let (guild, mut tx) = (actor.managed_guild()?, self.context.store.begin().await?);
        let settings = tx.amend_server_settings(guild, |settings| change.apply(settings)).await?;
        if settings.channels.len() > MAX_CHANNELS {
            return Err(Refusal::TooManyChannels.into());
        }
        tx.commit().await?;
        Ok(settings)
    }

    /// Puts a member on or off the server's leaderboards.
    pub async fn set_listed(&self, actor: &Actor, member: MemberId, listed: bool) -> Result<()> {
        let (guild, mut tx) = (actor.managed_guild()?, self.context.store.begin().await?);
        tx.set_listed(Scope::Server(guild), member, listed).await?;
        Ok(tx.commit().await?)
    }

    /// The number of the season that is running.
    pub async fn season(&self, actor: &Actor) -> Result<u32> {
        let guild = actor.managed_guild()?;
        let ended = self.context.store.read().await?.seasons(guild).await?;
        Ok(ended.first().map_or(1, |last| last.number + 1))
    }

    /// Ends season `number`, unless it has already ended.
    pub async fn end_season(&self, actor: &Actor, number: u32) -> Result<()> {
        let (guild, mut tx) = (actor.managed_guild()?, self.context.store.begin_bulk().await?);
        let season =
            Season { id: SeasonId(self.context.new_id()), number, ended_at: self.context.now() };
        if tx.end_season(guild, season).await? {
            tx.revoke_all(guild, None, season.ended_at).await?;
            announce(&self.context, &mut tx, guild, Topic::SeasonEnded(number), None).await?;
        }
        Ok(tx.commit().await?)
    }

    pub fn export<'a>(&'a self, actor: &'a Actor) -> Result<Export<'a>> {
        let ticket = self.export_queue.join(actor.managed_guild()?)?;
        Ok(Export { servers: self, actor, _ticket: ticket, turn: None, last: None })
    }
}

impl Export<'_> {
    /// The next few games, or none after the last. The first call waits for the export's turn.
    pub async fn next_games(&mut self) -> Result<Vec<GameView>> {
        if self.turn.is_none() {
            self.turn = Some(self.servers.exporting.lock().await);
        }
        let mut db = self.servers.context.store.read().await?;
        let games = db.server_games(self.actor.managed_guild()?, self.last).await?;
        self.last = games.last().map(|game| game.id).or(self.last);
        GameView::load_all(&mut db, games, self.actor.viewer()).await
    }
}
