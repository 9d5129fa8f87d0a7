use std::{fmt, str::FromStr};

use strum::ParseError;

use super::{GuildId, SeasonId, Timestamp};
use crate::engine::Level;

/// Whom a record is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Members,
    Ai(Level),
}

impl Opponent {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Members].into_iter().chain(Level::ALL.iter().copied().map(Self::Ai))
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Members => f.write_str("members"),
            Self::Ai(level) => level.fmt(f),
        }
    }
}

impl FromStr for Opponent {
    type Err = ParseError;

    fn from_str(key: &str) -> Result<Self, ParseError> {
        if key == "members" { Ok(Self::Members) } else { key.parse().map(Self::Ai) }
    }
}

/// A server's season that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Season {
    pub id: SeasonId,
    /// From 1.
    pub number: u32,
    pub ended_at: Timestamp,
}

/// Whose games a record counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Server(GuildId),
    Past(Season),
    Global,
}

/// One leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    pub scope: Scope,
    pub opponent: Opponent,
}
