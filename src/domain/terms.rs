use std::time::Duration;

use strum::{Display, EnumString};

use super::TimeControl;
use crate::rules::Line;

/// The most rated games between the same two members in 24 hours, so that nobody farms a rating.
pub const RATED_A_DAY: u32 = 10;
pub const CAP_SPAN: Duration = Duration::from_secs(24 * 3600);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Stakes {
    /// Between members it moves ratings; against the AI it counts in the record at that level.
    Rated,
    Friendly,
    /// Friendly, because the two have played their [`RATED_A_DAY`].
    Capped,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Standard,
    /// One of the bundled even starts, at random.
    Balanced,
    /// The member's own choice, which makes the game friendly.
    Moves(Line),
}

/// What is agreed before a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub control: TimeControl,
    pub stakes: Stakes,
    /// Moves that are on the board from the start.
    pub opening: Line,
}

/// How a game came about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Origin {
    #[default]
    Asked,
    /// Against the AI, and shown to nobody else.
    Private,
    /// The AI took the seat in a quick match.
    Substitute,
}
