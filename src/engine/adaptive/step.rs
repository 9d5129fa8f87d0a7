use std::{fmt, str::FromStr};

use crate::engine::Level;

/// How strongly Adaptive plays, from 1 to 20. As text it is its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(u8);

impl Step {
    pub const LOWEST: Self = Self(1);
    pub const HIGHEST: Self = Self(20);
    /// A newcomer's first opponent.
    pub const START: Self = Self(4);

    pub fn new(number: u32) -> Option<Self> {
        let step = Self(number.try_into().ok()?);
        (Self::LOWEST..=Self::HIGHEST).contains(&step).then_some(step)
    }

    /// Every step, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Self)
    }

    pub fn number(self) -> u32 {
        self.0.into()
    }

    /// The highest step that scores about 35% or less against a fixed level.
    pub fn below(level: Level) -> Self {
        match level {
            Level::Easy => Self(1),
            Level::Medium => Self(8),
            Level::Hard => Self(14),
            Level::Expert => Self(18),
            Level::Master | Level::Adaptive => Self::HIGHEST,
        }
    }

    pub(super) fn up(self, stride: u8) -> Self {
        Self(self.0.saturating_add(stride)).min(Self::HIGHEST)
    }

    pub(super) fn down(self, stride: u8) -> Self {
        Self(self.0.saturating_sub(stride)).max(Self::LOWEST)
    }
}

/// The text does not name a step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a step is a number from {} to {}", Step::LOWEST, Step::HIGHEST)]
pub struct ParseStepError;

impl FromStr for Step {
    type Err = ParseStepError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or(ParseStepError)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
