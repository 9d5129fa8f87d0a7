//! Signing in to Discord.

use std::{io, ops::RangeInclusive, sync::Arc};

use serenity::{
    all::ApplicationId,
    http::{LightMethod, Route},
};

use super::{
    failure::Failure,
    messages::{Messages, id_of},
    portal::Portal,
    rest::{Body, Rest},
};
use crate::{
    domain::{GuildId, MemberId, Shard},
    service::WallClock,
    store::StoreError,
};

/// The shards that one process runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    pub own: RangeInclusive<u32>,
    pub total: u32,
}

impl Shards {
    /// Enough for ten million servers.
    pub const MOST: u32 = 4096;

    /// Reads `0-3/8` or `2/8`.
    pub fn parse(text: &str) -> Option<Self> {
        let (own, total) = text.split_once('/')?;
        let (first, last) = own.split_once('-').unwrap_or((own, own));
        let [first, last, total] =
            [first, last, total].map(|number| number.trim().parse::<u32>().ok());
        let (first, last, total) = (first?, last?, total?);
        (first <= last && last < total && total <= Self::MOST)
            .then_some(Self { own: first..=last, total })
    }

    pub fn iter(&self) -> impl Iterator<Item = Shard> {
        self.own.clone().map(|number| Shard { number, total: self.total })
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
    #[error("no install is allowed: tick Guild Install on the portal's Installation page")]
    NoInstalls,
    #[error("could not note where the commands are registered: {0}")]
    Store(#[from] StoreError),
    #[error("could not start a shard: {0}")]
    Runtime(#[from] io::Error),
    #[error("could not set up HTTPS: {0}")]
    Client(#[from] reqwest::Error),
    #[error("Discord closed the connection for good: {0}")]
    Closed(String),
}

/// A bot whose token works. Signing in changes nothing on Discord.
pub struct Session {
    pub(super) token: String,
    pub(in crate::discord) messages: Arc<Messages>,
    pub(in crate::discord) user: MemberId,
    pub(super) username: String,
    pub(super) guild: Option<GuildId>,
    pub(super) portal: Portal,
    pub(super) gateway_url: String,
    pub shards: Shards,
}

impl Session {
    pub async fn sign_in(connection: Connection, clock: WallClock) -> Result<Self, GatewayError> {
        let Connection { token, api_url, guild, shards } = connection;
        let rest = Arc::new(Rest::new(&token, api_url.as_deref())?);
        let get = async |route| match rest.send(LightMethod::Get, route, &Body::default()).await {
            Err(Failure::Refused { status: 401, .. }) => Err(GatewayError::TokenRejected),
            answer => answer.map_err(|failure| GatewayError::Request { doing: "sign in", failure }),
        };
        let gateway = get(Route::GatewayBot).await?;
        let (user, app) = (get(Route::UserMe).await?, get(Route::Oauth2ApplicationCurrent).await?);
        let (Some(url), Some(user_id), Some(application_id)) =
            (gateway["url"].as_str(), id_of(&user), id_of(&app))
        else {
            return Err(GatewayError::NotDiscord("sign in"));
        };
        let application = ApplicationId::new(application_id as u64);
        let total = gateway["shards"].as_u64().unwrap_or(1).clamp(1, Shards::MOST.into()) as u32;
        Ok(Self {
            token,
            messages: Arc::new(Messages { rest, application, clock }),
            user: MemberId(user_id),
            username: user["username"].as_str().unwrap_or_default().to_owned(),
            guild,
            portal: Portal::of(&app),
            gateway_url: url.to_owned(),
            shards: shards.unwrap_or(Shards { own: 0..=total - 1, total }),
        })
    }
}
