use strum::{Display, EnumString, VariantArray};

/// How strongly the AI plays. As text it is the name in the database, in buttons and
/// on the command line, which never changes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
    /// At a [step](super::adaptive::Step) that follows the member's results.
    Adaptive,
}

impl Level {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Whether it takes too long over a move for a click to wait.
    pub fn thinks(self) -> bool {
        self == Self::Master
    }
}
