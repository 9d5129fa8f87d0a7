//! Users, their ids, and what they may do.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::{SystemTime, UNIX_EPOCH},
};

use serde_json::{Map, Value, json};

pub type Id = u64;

/// The id of both the application and its bot user.
pub const BOT_ID: Id = 900_000_000_000_000_001;

/// An id as Discord makes them: it holds the time, and is larger than any before it.
pub fn snowflake() -> Id {
    const EPOCH: u64 = 1_420_070_400_000;
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    LAST.fetch_max((now.as_millis() as u64).saturating_sub(EPOCH) << 22, Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

pub mod permission {
    pub const ADMINISTRATOR: u64 = 1 << 3;
    pub const MANAGE_GUILD: u64 = 1 << 5;
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const EMBED_LINKS: u64 = 1 << 14;
    pub const ATTACH_FILES: u64 = 1 << 15;
    pub const MANAGE_ROLES: u64 = 1 << 28;
    pub const MANAGE_EVENTS: u64 = 1 << 33;
    pub const CREATE_PUBLIC_THREADS: u64 = 1 << 35;
    pub const CREATE_PRIVATE_THREADS: u64 = 1 << 36;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    pub const USE_EXTERNAL_APPS: u64 = 1 << 50;
    /// What a server gives everyone unless it is told otherwise.
    pub const USUAL: u64 = VIEW_CHANNEL
        | SEND_MESSAGES
        | EMBED_LINKS
        | ATTACH_FILES
        | CREATE_PUBLIC_THREADS
        | SEND_IN_THREADS
        | USE_EXTERNAL_APPS;

    /// Whether `held` is enough for `needed`. An administrator may do everything.
    pub(in crate::demo) fn covers(held: u64, needed: u64) -> bool {
        held & ADMINISTRATOR != 0 || held & needed == needed
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct User {
    pub id: Id,
    pub username: String,
    pub display_name: String,
    pub bot: bool,
    /// The language of their Discord.
    pub locale: String,
    /// Further fields of the user object, such as an avatar decoration.
    pub profile: Map<String, Value>,
}

impl User {
    pub fn new(display_name: &str) -> Self {
        let id = snowflake();
        Self {
            id,
            username: format!("user{}", id % 10_000),
            display_name: display_name.into(),
            bot: false,
            locale: "en-GB".into(),
            profile: Map::new(),
        }
    }

    pub fn the_bot() -> Self {
        Self { id: BOT_ID, username: "Reversi".into(), bot: true, ..Self::new("Reversi") }
    }

    pub(super) fn json(&self) -> Value {
        let mut user = json!({
            "id": self.id.to_string(),
            "username": self.username,
            "global_name": self.display_name,
            "discriminator": "0",
            "bot": self.bot,
        });
        self.profile.iter().for_each(|(field, value)| user[field] = value.clone());
        user
    }
}

/// A user who is looking at a channel.
#[derive(Clone, Debug)]
pub struct Actor {
    pub user: User,
    pub channel: Id,
    /// What the user may do there.
    pub permissions: u64,
    /// They cannot post, for a reason that their permissions do not show.
    pub is_muted: bool,
}

impl Actor {
    pub fn new(user: User, channel: Id) -> Self {
        Self { user, channel, permissions: permission::USUAL, is_muted: false }
    }

    /// The same user, in another channel.
    pub fn at(&self, channel: Id) -> Self {
        Self { channel, ..self.clone() }
    }
}
