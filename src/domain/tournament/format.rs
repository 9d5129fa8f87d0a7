use std::{ops::RangeInclusive, time::Duration};

use strum::{Display, EnumString, VariantArray};

use crate::domain::{Opening, RoleId, Stakes, TimeControl};

pub const SWISS_ROUNDS: RangeInclusive<u32> = 1..=15;
pub const ARENA_MINUTES: RangeInclusive<u32> = 1..=360;
pub const PAUSE_SECONDS: RangeInclusive<u32> = 0..=86_400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Swiss,
    RoundRobin,
    Knockout,
    Arena,
}

impl Format {
    pub fn capacity(self) -> usize {
        match self {
            Self::RoundRobin => 20,
            Self::Swiss | Self::Knockout | Self::Arena => 128,
        }
    }

    /// A clock for the whole game, so that no round waits long for its last board.
    pub fn usual_control(self) -> TimeControl {
        match self {
            Self::Arena => TimeControl::WithIncrement { seconds: 5 * 60, increment: 3 },
            Self::Swiss | Self::RoundRobin | Self::Knockout => TimeControl::PerGame(10 * 60),
        }
    }
}

/// What an organiser decides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub format: Format,
    pub control: TimeControl,
    pub stakes: Stakes,
    pub opening: Opening,
    /// Of a Swiss. Without it, the number of players decides.
    pub rounds: Option<u32>,
    /// For how long an arena pairs.
    pub length: Duration,
    /// Between rounds.
    pub pause: Duration,
    /// For the winner.
    pub role: Option<RoleId>,
}

impl Rules {
    pub fn usual(format: Format) -> Self {
        Self {
            format,
            control: format.usual_control(),
            stakes: Stakes::Rated,
            opening: Opening::Standard,
            rounds: None,
            length: Duration::from_secs(3600),
            pause: Duration::from_secs(30),
            role: None,
        }
    }

    /// Whether all of a round robin's games are played at once.
    pub fn is_league(&self) -> bool {
        self.format == Format::RoundRobin && self.control.takes_days()
    }

    pub fn has_rounds(&self) -> bool {
        self.format != Format::Arena && !self.is_league()
    }
}
