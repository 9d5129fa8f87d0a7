//! Who is on the web board, and how they prove it.

use std::{fmt, time::Duration};

use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Channel, GameId, Language, Player};

/// How long a link can wait to be opened.
pub const LINK_LIFE: Duration = Duration::from_secs(10 * 60);
/// How long a session lasts after its last use.
pub const SESSION_LIFE: Duration = Duration::from_secs(24 * 3600);

/// What a link or a session is known by. It has no `Display`, so that it is not logged by accident.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub String);

impl Secret {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(format!("{:032x}", rng.random::<u128>()))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Secret").finish_non_exhaustive()
    }
}

/// One run of the Activity, which all who open it in a channel share.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct InstanceId(pub String);

impl InstanceId {
    /// It comes from the page and goes into a path, where `..` would name another route.
    pub fn is_well_formed(&self) -> bool {
        !self.0.is_empty() && self.0.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    }
}

/// A member on the web board. They play from the channel in which they opened it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub player: Player,
    pub channel: Channel,
    /// That of their Discord.
    pub language: Language,
    /// The game whose board they opened it from.
    pub game: Option<GameId>,
    pub instance: Option<InstanceId>,
}
