use std::fmt;

use super::Seed;

/// Points, counted in halves. They show as `2½`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    pub halves: u32,
}

impl Points {
    pub fn as_decimal(self) -> f64 {
        f64::from(self.halves) / 2.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.halves / 2, self.halves % 2) {
            (0, 1) => f.write_str("½"),
            (whole, 1) => write!(f, "{whole}½"),
            (whole, _) => write!(f, "{whole}"),
        }
    }
}

/// One line of the standings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub seed: Seed,
    /// From 1. Those whom nothing tells apart share it.
    pub rank: u32,
    pub points: Points,
    /// Brightwell's, in a Swiss or a round robin.
    pub quotient: Option<f64>,
    pub discs: u32,
}
