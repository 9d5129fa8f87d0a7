//! Who made an interaction, when and where.

use std::time::Duration;

use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, InteractionContext, InteractionId, Member,
    PartialChannel, Permissions, User,
};

use super::permissions::{Holder, needed_to_post};
use crate::{
    domain::{Channel, ChannelId, GuildId, MemberId, Moment, Player, Timestamp},
    service::Actor,
    store::chat::Reach,
};

const DISCORD_EPOCH: i64 = 1_420_070_400_000;
/// How far back a click's own time is believed, in case this machine's clock runs ahead.
const LONGEST_DELAY: Duration = Duration::from_secs(5);

/// The fields that serenity's two kinds of interaction share.
pub(super) struct Caller<'a> {
    pub id: InteractionId,
    pub user: &'a User,
    pub member: Option<&'a Member>,
    pub locale: &'a str,
    pub guild: Option<GuildId>,
    pub channel_id: ChannelId,
    pub channel: Option<&'a PartialChannel>,
    pub context: Option<InteractionContext>,
    pub app_permissions: Option<Permissions>,
    pub installed_by: &'a [AuthorizingIntegrationOwner],
}

/// What can be done in an interaction's channel.
pub struct ChannelAccess {
    pub kind: Option<ChannelType>,
    pub is_dm_with_bot: bool,
    /// What the bot may do there.
    pub permissions: Permissions,
    /// How the bot can reach a public message there.
    pub reach: Reach,
    /// Whether the member could send a message there themselves.
    pub member_may_post: bool,
    /// Discord makes private the replies of an app that is not in the server, unless the member may
    /// post through such apps.
    pub(super) may_hide_replies: bool,
}

impl Caller<'_> {
    pub fn channel(&self) -> Channel {
        Channel {
            guild: self.guild,
            id: self.channel_id,
            parent: self.channel.and_then(thread_parent),
        }
    }

    fn member_permissions(&self) -> Option<Permissions> {
        self.member?.permissions
    }

    pub fn actor(&self, now: Timestamp) -> Actor {
        Actor {
            player: player(
                self.user,
                self.member.and_then(|member| member.nick.as_deref()),
                self.guild,
            ),
            channel: Some(self.channel()),
            language: self.locale.parse().unwrap_or_default(),
            is_manager: self
                .member_permissions()
                .is_some_and(|held| held.manage_guild() || held.administrator()),
            is_organiser: self
                .member_permissions()
                .is_some_and(|held| held.manage_events() || held.administrator()),
            moment: Moment { acted: made_at(self.id).clamp(now - LONGEST_DELAY, now), now },
        }
    }

    pub fn holder(&self) -> Holder {
        Holder {
            id: Some(self.user.id),
            roles: self.member.map(|it| it.roles.clone()).unwrap_or_default(),
        }
    }

    pub fn access(&self) -> ChannelAccess {
        let reach = reach(self.installed_by, self.context);
        let holds = |needed| self.member_permissions().is_none_or(|held| held.contains(needed));
        let member_may_post = holds(needed_to_post(self.channel()));
        let may_post = member_may_post && holds(Permissions::USE_EXTERNAL_APPS);
        ChannelAccess {
            kind: self.channel.map(|channel| channel.kind),
            is_dm_with_bot: self.guild.is_none()
                && self.context != Some(InteractionContext::PrivateChannel),
            permissions: self.app_permissions.unwrap_or_default(),
            reach,
            member_may_post,
            may_hide_replies: reach == Reach::TokenOnly && !may_post,
        }
    }
}

pub fn player(user: &User, nickname: Option<&str>, guild: Option<GuildId>) -> Player {
    let name = nickname.or(user.global_name.as_deref()).unwrap_or(&user.name);
    Player::new(MemberId(user.id.get() as i64), guild, name, &user.name)
}

/// The parent of any other channel is its category.
fn thread_parent(channel: &PartialChannel) -> Option<ChannelId> {
    use ChannelType::{NewsThread, PrivateThread, PublicThread};
    let parent = channel
        .parent_id
        .filter(|_| matches!(channel.kind, PublicThread | PrivateThread | NewsThread));
    parent.map(|id| ChannelId(id.get() as i64))
}

/// When an interaction was made, by Discord's clock.
pub fn made_at(id: InteractionId) -> Timestamp {
    Timestamp((id.get() >> 22) as i64 + DISCORD_EPOCH)
}

fn reach(owners: &[AuthorizingIntegrationOwner], context: Option<InteractionContext>) -> Reach {
    let by_user = |owner| matches!(owner, &AuthorizingIntegrationOwner::UserInstall(_));
    if context != Some(InteractionContext::BotDm)
        && !owners.is_empty()
        && owners.iter().all(by_user)
    {
        Reach::TokenOnly
    } else {
        Reach::Channel
    }
}
