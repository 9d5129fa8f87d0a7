//! Why a record from elsewhere cannot be read, or is not to be trusted.

use super::{Locale, Localise, t};
use crate::{
    notation::{ImportError, LARGEST_FILE, StatedResult, text::EncodingError},
    rules::{ByColour, IllegalMove},
};

fn cause(error: &ImportError, locale: Locale) -> String {
    match *error {
        ImportError::TooLarge => t!(locale, "import-too-large", megabytes = LARGEST_FILE >> 20),
        ImportError::NoMoves => t!(locale, "import-no-moves"),
        ImportError::LinkWithoutMoves => t!(locale, "import-link-without-moves"),
        ImportError::Unreadable { number, ref found } if found.is_empty() => {
            t!(locale, "import-not-a-move", number)
        }
        // Of what a reader quotes, only a mention means anything in Markdown.
        ImportError::Unreadable { number, ref found } => {
            t!(locale, "import-unreadable", number, found = found.replace('@', "@\u{200B}"))
        }
        ImportError::Illegal { number, reason } => match reason {
            IllegalMove::GameOver => t!(locale, "import-after-the-end", number),
            IllegalMove::Taken(square) => t!(locale, "import-square-taken", number, square),
            IllegalMove::FlipsNothing(square) => t!(locale, "import-no-flips", number, square),
        },
        ImportError::OutOfTurn { number, square } => {
            t!(locale, "import-out-of-turn", number, square)
        }
        ImportError::NeedlessPass { number } => t!(locale, "import-needless-pass", number),
        ImportError::BadBoard => t!(locale, "import-bad-board"),
        ImportError::NoSideToMove => t!(locale, "import-no-side"),
        ImportError::BadGrid { number } => t!(locale, "import-bad-grid", number),
        ImportError::OtherSize => t!(locale, "import-other-size"),
        ImportError::OtherStart => t!(locale, "import-other-start"),
        ImportError::OtherGame => t!(locale, "import-other-game"),
        ImportError::OtherFormat => t!(locale, "import-other-format"),
        ImportError::SeveralGames => t!(locale, "import-several-games"),
        ImportError::Damaged => t!(locale, "import-damaged"),
        ImportError::NotText => t!(locale, "import-not-text"),
        ImportError::Encoding(EncodingError::Nul) => t!(locale, "import-nul-bytes"),
        ImportError::Encoding(EncodingError::Undecodable) => t!(locale, "import-not-utf8"),
    }
}

/// The cause, and the formats that are read where none of them was recognised.
impl Localise for ImportError {
    fn localise(&self, locale: Locale) -> String {
        let cause = cause(self, locale);
        match self {
            Self::NoMoves | Self::Unreadable { .. } | Self::OtherFormat | Self::NotText => {
                format!("{cause}\n{}", t!(locale, "import-formats"))
            }
            _ => cause,
        }
    }
}

/// The sentence that says that it disagrees with the moves.
impl Localise for StatedResult {
    fn localise(&self, locale: Locale) -> String {
        let result = match *self {
            Self::Discs(ByColour { dark, light }) => t!(locale, "import-result-discs", dark, light),
            Self::Win(winner) => t!(locale, "import-result-win", winner),
            Self::WinBy(winner, margin) => t!(locale, "import-result-win-by", winner, margin),
            Self::Draw => t!(locale, "import-result-draw"),
        };
        t!(locale, "import-wrong-result", result)
    }
}
