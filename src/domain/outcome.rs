use super::Timestamp;
use crate::rules::Colour;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Neither side could move.
    PlayedOut,
    Resigned(Colour),
    OutOfTime(Colour),
    DrawAgreed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Colour),
    Drawn,
    /// It was broken off before both players had made a move of their own, and counts nowhere.
    Aborted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    pub verdict: Verdict,
    pub at: Timestamp,
}
