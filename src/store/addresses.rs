//! Where a message is, and how the bot can reach it.

use std::fmt;

use sqlx::any::AnyRow;

use super::{
    Result, Sql,
    columns::{Columns, Word},
};
use crate::game::{ChannelId, GuildId, MessageId, Shard, Timestamp};

/// How the bot can reach a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Channel,
    /// The app is installed only to a user's account, so the bot has only interaction tokens.
    TokenOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    ByAll,
    /// By one member; only interaction tokens reach such a message.
    Privately,
}

/// The values of the column `reach`.
const REACHES: [(&str, Reach, Seen); 4] = [
    ("channel", Reach::Channel, Seen::ByAll),
    ("token", Reach::TokenOnly, Seen::ByAll),
    ("private", Reach::Channel, Seen::Privately),
    ("private-token", Reach::TokenOnly, Seen::Privately),
];

/// How a message belongs to an interaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// The channel that holds `channel`, if that is a thread.
    pub parent: Option<ChannelId>,
    pub message: Option<MessageId>,
    pub reach: Reach,
    pub seen: Seen,
    pub token: Option<Token>,
}

impl Address {
    /// Whether the bot's own token will do.
    pub fn is_in_channel(&self) -> bool {
        self.reach == Reach::Channel && self.seen == Seen::ByAll
    }

    /// Where a new message in the same place would be.
    pub fn next_message(&self) -> Self {
        let token = self.token.clone().map(|token| Token { role: TokenRole::FollowUp, ..token });
        Self { message: None, token, ..*self }
    }

    pub fn public(self) -> Self {
        Self { seen: Seen::ByAll, ..self }
    }
}

pub(super) fn address(row: &AnyRow) -> Result<Address> {
    let token = |expires_at| {
        Ok(Token { secret: row.text("token")?, role: row.word("token_role")?, expires_at })
            as Result<_>
    };
    let (_, reach, seen) =
        row.parsed("reach", |word| REACHES.into_iter().find(|known| known.0 == word))?;
    Ok(Address {
        guild: row.maybe_int("guild_id")?.map(GuildId),
        channel: ChannelId(row.int("channel_id")?),
        parent: row.maybe_int("parent_id")?.map(ChannelId),
        message: row.maybe_int("message_id")?.map(MessageId),
        reach,
        seen,
        token: row.maybe_int("token_expires_at")?.map(Timestamp).map(token).transpose()?,
    })
}

/// Binds `guild_id, shard_key, channel_id, message_id, reach, token, token_role, token_expires_at,
/// parent_id`.
pub(super) fn bind_address(sql: Sql, address: &Address) -> Sql {
    let token = address.token.as_ref();
    sql.bind(address.guild.map(|guild| guild.0))
        .bind(Shard::key(address.guild))
        .bind(address.channel.0)
        .bind(address.message.map(|message| message.0))
        .bind(
            REACHES
                .into_iter()
                .find(|known| (known.1, known.2) == (address.reach, address.seen))
                .map(|known| known.0),
        )
        .bind(token.map(|token| token.secret.clone()))
        .bind(token.map(|token| token.role.word()))
        .bind(token.map(|token| token.expires_at.0))
        .bind(address.parent.map(|parent| parent.0))
}
