//! Where a message is, and how the bot can reach it.

use std::fmt;

use sqlx::any::AnyRow;
use strum::{Display, EnumString};

use crate::{
    domain::{Channel, ChannelId, MessageId, Shard, Timestamp},
    store::{
        Result,
        columns::{Columns, Sql},
    },
};

/// How the bot can reach a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Channel,
    /// The app is installed only to a user's account, so the bot has only interaction tokens.
    TokenOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Public,
    /// One member sees it, and only interaction tokens reach it.
    Private,
}

/// The values of the column `reach`.
const REACHES: [(&str, Reach, Visibility); 4] = [
    ("channel", Reach::Channel, Visibility::Public),
    ("token", Reach::TokenOnly, Visibility::Public),
    ("private", Reach::Channel, Visibility::Private),
    ("private-token", Reach::TokenOnly, Visibility::Private),
];

/// How a message belongs to an interaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum TokenRole {
    Original,
    FollowUp,
}

/// An interaction's token, which can edit its messages for a while.
#[derive(Clone, PartialEq, Eq)]
pub struct Token {
    pub secret: String,
    pub role: TokenRole,
    pub expires_at: Timestamp,
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Token").field("role", &self.role).finish_non_exhaustive()
    }
}

/// Where a message is, or is to be posted if it has no id yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub channel: Channel,
    pub message: Option<MessageId>,
    pub reach: Reach,
    pub visibility: Visibility,
    pub token: Option<Token>,
}

impl Address {
    /// Where the bot would post in a channel of a server that it is in.
    pub fn in_channel(channel: Channel) -> Self {
        Self {
            channel,
            message: None,
            reach: Reach::Channel,
            visibility: Visibility::Public,
            token: None,
        }
    }

    /// Whether the bot's own token will do.
    pub fn takes_bot_token(&self) -> bool {
        self.reach == Reach::Channel && self.visibility == Visibility::Public
    }

    pub fn is_public_in(&self, channel: ChannelId) -> bool {
        self.channel.id == channel && self.visibility == Visibility::Public
    }

    /// Where a new message in the same place would be.
    pub fn next_message(&self) -> Self {
        let token = self.token.clone().map(|token| Token { role: TokenRole::FollowUp, ..token });
        Self { message: None, token, ..*self }
    }

    pub fn public(self) -> Self {
        Self { visibility: Visibility::Public, ..self }
    }
}

pub(super) fn address(row: &AnyRow) -> Result<Address> {
    let token = |expires_at| {
        Ok(Token { secret: row.text("token")?, role: row.parsed("token_role")?, expires_at })
            as Result<_>
    };
    let (_, reach, visibility) =
        row.read("reach", |word| REACHES.into_iter().find(|known| known.0 == word))?;
    Ok(Address {
        channel: row.channel()?,
        message: row.maybe_int("message_id")?.map(MessageId),
        reach,
        visibility,
        token: row.maybe_int("token_expires_at")?.map(Timestamp).map(token).transpose()?,
    })
}

/// Binds `guild_id, shard_key, channel_id, message_id, reach, token, token_role, token_expires_at,
/// parent_id`.
pub(super) fn bind_address(sql: Sql, address: &Address) -> Sql {
    let token = address.token.as_ref();
    sql.bind(address.channel.guild.map(|guild| guild.0))
        .bind(Shard::key(address.channel.guild))
        .bind(address.channel.id.0)
        .bind(address.message.map(|message| message.0))
        .bind(
            REACHES
                .into_iter()
                .find(|known| (known.1, known.2) == (address.reach, address.visibility))
                .map(|known| known.0),
        )
        .bind(token.map(|token| token.secret.clone()))
        .bind(token.map(|token| token.role.to_string()))
        .bind(token.map(|token| token.expires_at.0))
        .bind(address.channel.parent.map(|parent| parent.0))
}
