//! Finding out which channels a member, or a whole channel's readers, can see. Discord is asked only
//! about what the interaction does not tell, and only once.

use std::collections::HashMap;

use async_trait::async_trait;

use super::{
    failure::Failure,
    interaction::Interaction,
    messages::api_id,
    permissions::{Holder, ServerMap},
    rest::Rest,
};
use crate::{
    domain::{Channel, ChannelId, GuildId, MemberId},
    service::Sight,
};

/// Each archived thread takes a request of its own. Any beyond so many count as hidden.
const MOST_LOOKUPS: usize = 10;

enum Readers {
    Member(Holder),
    /// All who can see the channel, but for this bot.
    Everyone(MemberId),
}

pub struct ChannelSight<'a> {
    rest: &'a Rest,
    readers: Readers,
    /// Where they read.
    here: Channel,
    map: Option<Option<ServerMap>>,
    /// Whether each thread is public.
    threads: Option<HashMap<ChannelId, bool>>,
    channels: HashMap<ChannelId, bool>,
    lookups: usize,
    /// Set if a channel counted as hidden only because Discord did not answer.
    pub outage: Option<Failure>,
}

impl<'a> ChannelSight<'a> {
    fn new(rest: &'a Rest, readers: Readers, here: Channel) -> Self {
        let channels = HashMap::from_iter(
            [Some(here.id), here.parent].into_iter().flatten().map(|id| (id, true)),
        );
        Self { rest, readers, here, map: None, threads: None, channels, lookups: 0, outage: None }
    }

    pub fn of_member(rest: &'a Rest, interaction: &Interaction) -> Self {
        Self::new(rest, Readers::Member(interaction.holder.clone()), interaction.channel)
    }

    pub fn of_channel(rest: &'a Rest, channel: Channel, bot: MemberId) -> Self {
        Self::new(rest, Readers::Everyone(bot), channel)
    }

    fn answered<T>(&mut self, answer: Result<T, Failure>) -> Option<T> {
        if let Err(outage @ Failure::Unavailable { .. }) = &answer {
            self.outage = Some(outage.clone());
        }
        answer.ok()
    }

    async fn shows_channel(&mut self, guild: GuildId, id: ChannelId) -> bool {
        if let Some(&known) = self.channels.get(&id) {
            return known;
        }
        if self.map.is_none() {
            self.map = Some(self.answered(self.rest.server_map(guild).await));
        }
        let (channel, here) = (api_id(id.0), api_id(self.here.parent.unwrap_or(self.here.id).0));
        let shows = self.map.iter().flatten().any(|map| match &self.readers {
            Readers::Member(holder) => map.permissions(holder, channel).view_channel(),
            Readers::Everyone(bot) => map.is_as_open(channel, here, api_id(bot.0)),
        });
        self.channels.insert(id, shows);
        shows
    }

    async fn is_public_thread(&mut self, guild: GuildId, id: ChannelId) -> bool {
        let mut known = match self.threads.take() {
            Some(known) => known,
            None => {
                let active = self.answered(self.rest.active_threads(guild).await);
                self.lookups = if active.is_some() { 0 } else { MOST_LOOKUPS };
                active
                    .iter()
                    .flatten()
                    .map(|it| (ChannelId(it.id.get() as i64), it.is_public()))
                    .collect()
            }
        };
        if !known.contains_key(&id) && self.lookups < MOST_LOOKUPS {
            self.lookups += 1;
            let archived = self.answered(self.rest.thread(id).await);
            known.insert(id, archived.is_some_and(|thread| thread.is_public()));
        }
        self.threads.insert(known).get(&id) == Some(&true)
    }
}

#[async_trait]
impl Sight for ChannelSight<'_> {
    async fn shows(&mut self, channel: Channel) -> bool {
        match (channel.guild.filter(|&guild| self.here.guild == Some(guild)), channel.parent) {
            _ if channel.id == self.here.id => true,
            (None, _) => false,
            (Some(guild), None) => self.shows_channel(guild, channel.id).await,
            (Some(guild), Some(parent)) => {
                self.shows_channel(guild, parent).await
                    && self.is_public_thread(guild, channel.id).await
            }
        }
    }
}
