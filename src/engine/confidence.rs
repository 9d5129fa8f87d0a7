/// How sure a search to the end of the game has to be before it drops a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    Rough,
    Fair,
    Good,
    High,
    /// It drops none.
    Certain,
}

impl Confidence {
    /// In tenths of a standard deviation.
    pub(super) fn margin(self) -> i32 {
        match self {
            Self::Rough => 8,
            Self::Fair => 12,
            Self::Good => 17,
            Self::High | Self::Certain => 23,
        }
    }

    /// What such a search counts as in the table: deeper than any that stops short of the end.
    pub const fn depth(self) -> u32 {
        64 + self as u32
    }
}
