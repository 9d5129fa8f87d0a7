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
    /// Its tournament was cancelled, or a player was removed from that.
    CalledOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Colour),
    Drawn,
    /// It was called off, or broken off before both players had made a move of their own. It is on
    /// nobody's record.
    Aborted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    pub verdict: Verdict,
    pub at: Timestamp,
}
