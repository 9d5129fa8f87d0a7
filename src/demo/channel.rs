//! Channels, threads and DMs.

use serde_json::{Value, json};

use super::{Id, permission, snowflake};

pub(super) const PUBLIC_THREAD: u64 = 11;
pub(super) const PRIVATE_THREAD: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverwriteKind {
    Role,
    Member,
}

/// How a channel changes the permissions of a role or a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overwrite {
    pub id: Id,
    pub kind: OverwriteKind,
    pub allow: u64,
    pub deny: u64,
}

impl Overwrite {
    fn json(&self) -> Value {
        let kind = match self.kind {
            OverwriteKind::Role => 0,
            OverwriteKind::Member => 1,
        };
        json!({
            "id": self.id.to_string(),
            "type": kind,
            "allow": self.allow.to_string(),
            "deny": self.deny.to_string(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    Text {
        guild: Id,
    },
    Thread {
        guild: Id,
        parent: Id,
    },
    /// A user's DM with the bot.
    BotDm,
    /// A DM between users, who have the app installed to their accounts.
    FriendsDm,
}

#[derive(Clone, Debug)]
pub struct Channel {
    pub id: Id,
    pub name: String,
    pub kind: ChannelKind,
    /// What the bot may do here; `None` where it is not a member.
    pub permissions: Option<u64>,
    /// They are only reported, and change nobody's access here. A thread has none of its own.
    pub overwrites: Vec<Overwrite>,
    /// A thread that only its members see.
    pub private: bool,
    pub archived: bool,
    /// A locked thread cannot be reopened by the bot.
    pub locked: bool,
}

impl Channel {
    pub fn new(name: &str, kind: ChannelKind) -> Self {
        let permissions = (kind != ChannelKind::FriendsDm).then_some(permission::USUAL);
        Self {
            id: snowflake(),
            name: name.into(),
            kind,
            permissions,
            overwrites: Vec::new(),
            private: false,
            archived: false,
            locked: false,
        }
    }

    pub fn guild(&self) -> Option<Id> {
        match self.kind {
            ChannelKind::Text { guild } | ChannelKind::Thread { guild, .. } => Some(guild),
            ChannelKind::BotDm | ChannelKind::FriendsDm => None,
        }
    }

    pub fn parent(&self) -> Option<Id> {
        match self.kind {
            ChannelKind::Thread { parent, .. } => Some(parent),
            _ => None,
        }
    }

    /// As an interaction gives it, which is without its overwrites.
    pub(super) fn partial_json(&self) -> Value {
        let kind = match self.kind {
            ChannelKind::Text { .. } => 0,
            ChannelKind::BotDm | ChannelKind::FriendsDm => 1,
            ChannelKind::Thread { .. } if self.private => PRIVATE_THREAD,
            ChannelKind::Thread { .. } => PUBLIC_THREAD,
        };
        let parent = self.parent().map(|parent| parent.to_string());
        let mut channel = json!({ "id": self.id.to_string(), "type": kind, "name": self.name, "parent_id": parent });
        if let Some(guild) = self.guild() {
            channel["guild_id"] = guild.to_string().into();
        }
        channel
    }

    pub(super) fn json(&self) -> Value {
        let mut channel = self.partial_json();
        if matches!(self.kind, ChannelKind::Text { .. }) {
            channel["permission_overwrites"] =
                self.overwrites.iter().map(Overwrite::json).collect();
        }
        channel
    }
}
