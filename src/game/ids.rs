use std::fmt;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    /// A game or an invitation; an accepted challenge gives its id to the game. Later ids are larger.
    GameId,
    ReviewId,
    ApplicationId,
    MemberId,
    /// A server.
    GuildId,
    ChannelId,
    /// Later messages have larger ids.
    MessageId
}

/// One of the gateway connections among which Discord divides the servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub number: u32,
    pub total: u32,
}

impl Shard {
    /// The number whose remainder by the total is the shard of a server. DMs go to shard 0.
    pub fn key(guild: Option<GuildId>) -> i64 {
        guild.map_or(0, |guild| guild.0 >> 22)
    }

    pub fn serves(self, guild: Option<GuildId>) -> bool {
        Self::key(guild) % i64::from(self.total) == i64::from(self.number)
    }
}
