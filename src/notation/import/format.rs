//! Which format a text is in, and its reader.

use super::{
    ImportError, board_string,
    characters::{UNDECODED, half_width},
    grid, link, pgn, plain, quest, sgf, tree,
    written::WrittenGame,
};
use crate::rules::ByColour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Pgn,
    /// SGF or GGF.
    Tree,
    Quest,
    Grid,
    BoardString,
    Plain,
}

impl Format {
    /// Of the formats with a syntax, the one that opens first: the others may be in its comments.
    pub fn of(text: &str) -> Self {
        let opened =
            text.match_indices(['[', '(', '{', '［', '（']).find_map(|(at, _)| match &text[at..] {
                rest if pgn::begins(rest) => Some(Self::Pgn),
                rest if tree::begins(rest) => Some(Self::Tree),
                rest => quest::begins(rest).then_some(Self::Quest),
            });
        let has_board = || board_string::find(&link::without_links(&half_width(text))).is_some();
        match opened {
            Some(format) => format,
            None if grid::is_grid(text) => Self::Grid,
            None if has_board() => Self::BoardString,
            None => Self::Plain,
        }
    }

    /// The text as it is kept, and where each of its games begins.
    pub fn split(self, text: String) -> (String, Vec<usize>) {
        let text = if self == Self::BoardString { half_width(&text) } else { text };
        let starts = match self {
            Self::Pgn => pgn::starts(&text),
            Self::Tree => tree::starts(&text),
            Self::BoardString if !link::has_link(&text) => board_string::starts(&text),
            _ => vec![0],
        };
        (text, starts)
    }

    /// Without reading the moves, where the format allows.
    pub fn names(self, game: &str) -> ByColour<Option<String>> {
        match self {
            Self::Pgn => pgn::names(game),
            Self::Tree => sgf::names(game),
            _ => self.read(game).map(|game| game.names).unwrap_or_default(),
        }
    }

    pub fn read(self, game: &str) -> Result<WrittenGame, ImportError> {
        let read = match self {
            Self::Pgn => pgn::read(game),
            Self::Tree => sgf::read(game),
            Self::Quest => quest::read(game),
            Self::Grid => grid::read(game),
            Self::BoardString => with_links(game, board_string::read),
            Self::Plain => with_links(game, |text| plain::read("", None, text)),
        };
        // Damage to a name or a comment does not matter, so the encoding is not blamed for more.
        read.map_err(|error| match error {
            ImportError::NoMoves | ImportError::Damaged if game.contains(UNDECODED) => {
                ImportError::NOT_UTF8
            }
            error => error,
        })
    }
}

/// A link's id must not be read as moves, so links are read apart from the text beside them.
fn with_links(
    text: &str,
    read: fn(&str) -> Result<WrittenGame, ImportError>,
) -> Result<WrittenGame, ImportError> {
    let text = half_width(text);
    if link::has_link(&text) {
        link::read(&text, read(&link::without_links(&text)))
    } else {
        read(&text)
    }
}
