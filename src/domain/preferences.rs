use strum::{Display, EnumCount, EnumString, VariantArray};

use super::Language;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumCount, EnumString, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Classic,
    Ocean,
    Walnut,
    Contrast,
}

/// Where a member takes pings, from fewest to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum PingSetting {
    Off,
    /// Anywhere but in the bot's DM.
    #[strum(serialize = "servers")]
    InServers,
    Everywhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub pings: PingSetting,
    pub theme: Theme,
    /// Whether other servers see the member's name.
    pub shares_name: bool,
    /// `None` follows their Discord.
    pub language: Option<Language>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            pings: PingSetting::InServers,
            theme: Theme::default(),
            shares_name: true,
            language: None,
        }
    }
}
