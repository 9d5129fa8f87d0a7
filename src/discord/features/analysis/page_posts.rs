//! `Post here` on the web board, where no interaction says what the member may do.

use std::sync::Arc;

use serenity::all::Permissions;

use super::view::{ShownTo, view};
use crate::{
    discord::{
        api::{Failure, api_id, needed_to_post},
        bot::Bot,
        error::{Error, Result, refused},
    },
    domain::{Channel, GuildId},
    locale::{Locale, t, text},
    rules::Line,
    service::{Actor, Effort},
    store::chat::Address,
};

pub struct PagePosts(pub(in crate::discord) Arc<Bot>);

impl PagePosts {
    /// Posts a line, after so many of its moves, in the actor's channel. The error is in words for them.
    pub async fn post(
        &self,
        actor: &Actor,
        line: &Line,
        moves: usize,
        locale: Locale,
    ) -> Result<(), String> {
        self.try_to_post(actor, line, moves).await.map_err(|error| match error {
            Error::Refused(why) => why.localise(locale),
            Error::Discord(_) => t!(locale, "analysis-no-post"),
            fault => {
                tracing::error!("an analysis could not be posted: {fault}");
                t!(locale, "fault-no-records")
            }
        })
    }

    async fn try_to_post(&self, actor: &Actor, line: &Line, moves: usize) -> Result {
        let (bot, service) = (&*self.0, &self.0.service);
        let Some(channel @ Channel { guild: Some(guild), .. }) = actor.channel else {
            return Err(Failure::OutOfReach.into());
        };
        service.lobby.check_channel(actor).await?;
        if !self.may_post(actor, guild, channel).await? {
            return Err(refused(text!("post-here-not-allowed")));
        }
        let link = service.analysis.link_to(actor, line, moves).await?;
        let shown = service.analysis.follow(actor, link, Effort::Glance).await?;
        let locale = service.members.languages(actor).await?.shared().into();
        let board = view(bot, shown, ShownTo::Channel(actor.id(), locale), locale);
        Ok(bot.boards.messages.show(&Address::in_channel(channel), board).await.map(drop)?)
    }

    async fn may_post(&self, actor: &Actor, guild: GuildId, channel: Channel) -> Result<bool> {
        let rest = &self.0.boards.messages.rest;
        let (map, member) =
            tokio::try_join!(rest.server_map(guild), rest.membership(guild, actor.id()))?;
        let held = map.permissions(&member.holder, api_id(channel.parent.unwrap_or(channel.id).0));
        Ok(held.contains(Permissions::VIEW_CHANNEL | needed_to_post(channel))
            && !member.is_timed_out(actor.moment.now))
    }
}
