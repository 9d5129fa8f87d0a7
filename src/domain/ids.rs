use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(digits: &str) -> Result<Self, ParseIntError> {
                digits.parse().map(Self)
            }
        }
    )*};
}

ids! {
    /// Later games have larger ids.
    GameId,
    InvitationId,
    /// An attempt at a puzzle.
    AttemptId,
    SeasonId,
    ReviewId,
    /// A file of several games, while its sender picks one.
    FileId,
    TournamentId,
    NoticeId,
    ApplicationId,
    MemberId,
    /// A server.
    GuildId,
    ChannelId,
    RoleId,
    /// Later messages have larger ids.
    MessageId
}

impl InvitationId {
    /// The id that is kept for its game, under which a board shows first the one and then the other.
    pub fn game(self) -> GameId {
        GameId(self.0)
    }
}

impl GameId {
    /// The invitation for which this id was kept, if there is one.
    pub fn invitation(self) -> InvitationId {
        InvitationId(self.0)
    }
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
