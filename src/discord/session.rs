//! Signing in to Discord, and registering the commands.

use std::{ops::RangeInclusive, sync::Arc};

use serenity::{
    all::{self as api, ApplicationId, Permissions},
    http::{LightMethod, Route},
};

use super::{
    messages::{Messages, id_of},
    registry::{self, Installs},
    rest::{Body, Failure, Rest},
};
use crate::game::{GuildId, MemberId};

/// Threads need the last two; the rest is for boards that outlive their interaction token.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// The shards that one process runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    pub(super) own: RangeInclusive<u32>,
    pub(super) total: u32,
}

impl Shards {
    /// Reads `0-3/8` or `2/8`.
    pub fn parse(text: &str) -> Option<Self> {
        let (own, total) = text.split_once('/')?;
        let (first, last) = own.split_once('-').unwrap_or((own, own));
        let [first, last, total] =
            [first, last, total].map(|number| number.trim().parse::<u32>().ok());
        (first? <= last? && last? < total?).then_some(Self { own: first?..=last?, total: total? })
    }
}

/// How to reach Discord. It has no `Debug`, so that the token cannot be logged.
#[derive(Clone)]
pub struct Connection {
    pub token: String,
    /// The origin of a proxy or stand-in.
    pub api_url: Option<String>,
    /// The only server in which to register the commands.
    pub guild: Option<GuildId>,
    /// Without it, all of as many as Discord advises.
    pub shards: Option<Shards>,
}

#[derive(Debug, thiserror::Error)]
pub enum GatewayError {
    #[error(
        "Discord rejected DISCORD_TOKEN: copy a new token from the Bot page of your application"
    )]
    TokenRejected,
    #[error("could not {doing}: {failure}")]
    Request { doing: &'static str, failure: Failure },
    #[error("could not {0}: the answer is not Discord's, so check DISCORD_API_URL")]
    NotDiscord(&'static str),
    #[error(
        "the bot is not in the server that DISCORD_GUILD_ID names: check the id, or invite it with {0}"
    )]
    NotInGuild(String),
    #[error("could not set up HTTPS: {0}")]
    Client(#[from] reqwest::Error),
    #[error("Discord closed the connection for good: {0}")]
    Closed(String),
}

/// A bot whose token works and whose commands are registered.
pub struct Session {
    pub(super) token: String,
    pub(super) api_url: Option<String>,
    pub(super) messages: Arc<Messages>,
    pub(super) user: MemberId,
    pub(super) gateway_url: String,
    pub(super) shards: Shards,
}

fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}

impl Session {
    pub async fn sign_in(connection: Connection) -> Result<Self, GatewayError> {
        let Connection { token, api_url, guild, shards } = connection;
        let rest = Arc::new(Rest::new(&token, api_url.as_deref())?);
        let get = async |route| match rest.send(LightMethod::Get, route, &Body::default()).await {
            Err(Failure::Refused { status: 401, .. }) => Err(GatewayError::TokenRejected),
            answer => answer.map_err(|failure| GatewayError::Request { doing: "sign in", failure }),
        };
        let gateway = get(Route::GatewayBot).await?;
        let (user, app) = (get(Route::UserMe).await?, get(Route::Oauth2ApplicationCurrent).await?);
        let (Some(url), Some(user), Some(application_id)) =
            (gateway["url"].as_str(), id_of(&user), id_of(&app))
        else {
            return Err(GatewayError::NotDiscord("sign in"));
        };
        let application_id = ApplicationId::new(application_id as u64);

        let (route, installs) = match guild {
            Some(guild) => {
                let guild_id = api::GuildId::new(guild.0 as u64);
                (Route::GuildCommands { application_id, guild_id }, Installs::OneServer)
            }
            // Discord refuses commands for a kind of install that the application has turned off.
            None => match app["integration_types_config"].as_object() {
                Some(enabled) if !enabled.contains_key("1") => {
                    (Route::Commands { application_id }, Installs::Servers)
                }
                _ => (Route::Commands { application_id }, Installs::ServersAndUsers),
            },
        };
        match rest.send(LightMethod::Put, route, &Body::json(&registry::commands(installs))).await {
            Ok(_) => {}
            Err(Failure::Refused { status: 403 | 404, .. }) if guild.is_some() => {
                return Err(GatewayError::NotInGuild(invite_link(application_id)));
            }
            Err(failure) => {
                return Err(GatewayError::Request { doing: "register the commands", failure });
            }
        }
        let total = gateway["shards"]
            .as_u64()
            .and_then(|advised| advised.try_into().ok())
            .unwrap_or(1_u32)
            .max(1);
        Ok(Self {
            token,
            api_url,
            gateway_url: url.to_owned(),
            shards: shards.unwrap_or(Shards { own: 0..=total - 1, total }),
            user: MemberId(user),
            messages: Arc::new(Messages { rest, application: application_id }),
        })
    }

    pub fn shard_count(&self) -> usize {
        self.shards.own.clone().count()
    }

    pub fn invite_link(&self) -> String {
        invite_link(self.messages.application)
    }
}
