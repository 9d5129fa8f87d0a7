use super::{GuildId, MemberId};
use crate::engine::Level;

/// A member as they sat down to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: MemberId,
    /// The server they play from; none in a DM.
    pub guild: Option<GuildId>,
    /// Their nickname or display name.
    pub name: String,
    pub username: String,
}

impl Player {
    pub fn new(id: MemberId, guild: Option<GuildId>, name: &str, username: &str) -> Self {
        // PostgreSQL cannot store a NUL, and no control character belongs in a name.
        let clean = |name: &str| name.chars().filter(|c| !c.is_control()).take(64).collect();
        Self { id, guild, name: clean(name), username: clean(username) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Member(Player),
    Ai(Level),
    /// A member whose data has been erased.
    Former,
}

impl Seat {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Member(player) => Some(player),
            Self::Ai(_) | Self::Former => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Ai(level) => Some(*level),
            Self::Member(_) | Self::Former => None,
        }
    }
}
