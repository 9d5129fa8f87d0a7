//! Looking up a server's roles, channels and threads, and giving roles. None of it is cached, since
//! the bot hears of no changes.

use serde::{Deserialize, de::DeserializeOwned};
use serenity::{
    all::{self as api, ChannelType, UserId},
    http::{LightMethod, Route},
};

use super::{
    failure::Failure,
    messages::api_id,
    permissions::{Holder, ServerMap},
    rest::{Body, Rest},
};
use crate::domain::{Award, ChannelId, GuildId, MemberId, Timestamp};

#[derive(Deserialize)]
pub(super) struct Thread {
    pub id: api::ChannelId,
    #[serde(rename = "type")]
    kind: ChannelType,
}

impl Thread {
    pub fn is_public(&self) -> bool {
        matches!(self.kind, ChannelType::PublicThread | ChannelType::NewsThread)
    }
}

pub struct Membership {
    pub holder: Holder,
    timeout_ends: Option<api::Timestamp>,
}

impl Membership {
    /// Whether a moderator has silenced the member for now, whatever their roles allow.
    pub fn is_timed_out(&self, now: Timestamp) -> bool {
        self.timeout_ends.is_some_and(|end| end.unix_timestamp() > now.seconds())
    }
}

impl Rest {
    async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        let answer = self.send(LightMethod::Get, route, &Body::default()).await?;
        serde_json::from_value(answer).map_err(Failure::unavailable)
    }

    pub async fn server_map(&self, guild: GuildId) -> Result<ServerMap, Failure> {
        let guild_id = api_id(guild.0);
        let (mut map, channels): (ServerMap, _) = tokio::try_join!(
            self.get(Route::Guild { guild_id }),
            self.get(Route::GuildChannels { guild_id })
        )?;
        map.channels = channels;
        Ok(map)
    }

    pub async fn holder(&self, guild: GuildId, member: MemberId) -> Result<Holder, Failure> {
        Ok(self.membership(guild, member).await?.holder)
    }

    pub async fn membership(
        &self,
        guild: GuildId,
        member: MemberId,
    ) -> Result<Membership, Failure> {
        #[derive(Deserialize)]
        struct Member {
            roles: Vec<api::RoleId>,
            communication_disabled_until: Option<api::Timestamp>,
        }
        let user_id: UserId = api_id(member.0);
        let Member { roles, communication_disabled_until: timeout_ends } =
            self.get(Route::GuildMember { guild_id: api_id(guild.0), user_id }).await?;
        Ok(Membership { holder: Holder { id: Some(user_id), roles }, timeout_ends })
    }

    /// Those that are not archived.
    pub(super) async fn active_threads(&self, guild: GuildId) -> Result<Vec<Thread>, Failure> {
        #[derive(Deserialize)]
        struct Active {
            threads: Vec<Thread>,
        }
        let active: Active =
            self.get(Route::GuildThreadsActive { guild_id: api_id(guild.0) }).await?;
        Ok(active.threads)
    }

    pub(super) async fn thread(&self, id: ChannelId) -> Result<Thread, Failure> {
        self.get(Route::Channel { channel_id: api_id(id.0) }).await
    }

    /// Gives the role of an award that is deserved, and takes that of one that is not.
    pub async fn apply_award(&self, award: Award) -> Result<(), Failure> {
        let route = Route::GuildMemberRole {
            guild_id: api_id(award.guild.0),
            user_id: api_id(award.member.0),
            role_id: api_id(award.role.0),
        };
        let method = if award.is_deserved { LightMethod::Put } else { LightMethod::Delete };
        self.send(method, route, &Body::default()).await.map(drop)
    }
}
