use std::{fmt, str::FromStr};

use tinystr::{ParseError, TinyAsciiStr};

/// A language's tag, such as `ja` or `es-419`, whether or not the bot has words in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(TinyAsciiStr<12>);

impl Language {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Language {
    fn default() -> Self {
        "en".parse().expect("it is short")
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Language {
    type Err = ParseError;

    fn from_str(tag: &str) -> Result<Self, ParseError> {
        tag.parse().map(Self)
    }
}

/// The languages that apply to something that a member starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Languages {
    /// The one that they have chosen, or else that of their Discord.
    pub member: Language,
    /// The one that the server's managers have chosen.
    pub server: Option<Language>,
}

impl Languages {
    /// That of what a channel shares.
    pub fn shared(self) -> Language {
        self.server.unwrap_or(self.member)
    }
}
