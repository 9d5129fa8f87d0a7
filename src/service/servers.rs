//! What a server's managers do.

use std::sync::Arc;

use super::{Actor, Result, announcements::add_notice_if_announcing, context::Context};
use crate::domain::{
    ChannelId, GuildId, Language, Languages, MAX_CHANNELS, MemberId, Refusal, Scope, Season,
    SeasonId, ServerSettings, TimeControl, Topic,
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
    /// `Some(None)` follows whoever starts each thing.
    pub language: Option<Option<Language>>,
}

impl ServerChange {
    /// `manager` is the language of whoever makes the change.
    fn apply(self, settings: &mut ServerSettings, manager: Language) {
        settings.control = self.control.or(settings.control);
        settings.pings = self.pings.unwrap_or(settings.pings);
        settings.cross_server = self.cross_server.unwrap_or(settings.cross_server);
        settings.announcements = self.announcements.unwrap_or(settings.announcements);
        settings.language = self.language.unwrap_or(settings.language);
        if let Some(Some(_)) = self.announcements {
            settings.announcer_language = manager;
        }
        let named = [self.add_channel, self.remove_channel];
        settings
            .channels
            .retain(|&channel| !self.clear_channels && !named.contains(&Some(channel)));
        settings.channels.extend(self.add_channel);
    }
}

pub struct Servers {
    pub(super) context: Arc<Context>,
}

impl Servers {
    /// Returns the new settings.
    pub async fn change(&self, actor: &Actor, change: ServerChange) -> Result<ServerSettings> {
        let (guild, manager) =
            (actor.managed_guild()?, self.context.languages(actor).await?.member);
        let mut tx = self.context.store.begin().await?;
        let settings = tx.amend_server_settings(guild, |it| change.apply(it, manager)).await?;
        if settings.channels.len() > MAX_CHANNELS {
            return Err(Refusal::TooManyChannels.into());
        }
        tx.commit().await?;
        Ok(settings)
    }

    /// The language of what a server's channel shares, if someone who reads `member` started it.
    pub async fn shared_language(
        &self,
        guild: Option<GuildId>,
        member: Language,
    ) -> Result<Language> {
        let server = self.context.store.read().await?.server_settings(guild).await?.language;
        Ok(Languages { member, server }.shared())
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
            add_notice_if_announcing(
                &self.context,
                &mut tx,
                guild,
                Topic::SeasonEnded(number),
                None,
            )
            .await?;
        }
        Ok(tx.commit().await?)
    }
}
