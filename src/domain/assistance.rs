use strum::{Display, EnumString};

/// The most that a member has asked for in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Assistance {
    #[default]
    None,
    Hint,
    Undo,
}
