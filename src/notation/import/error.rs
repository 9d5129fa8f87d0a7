use crate::{
    notation::text::EncodingError,
    rules::{IllegalMove, Square},
};

/// Moves are numbered from 1, without passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    NoMoves,
    LinkWithoutMoves,
    /// With a few characters of what stands there, or none if they are not fit to quote.
    Unreadable {
        number: usize,
        found: String,
    },
    Illegal {
        number: usize,
        reason: IllegalMove,
    },
    OutOfTurn {
        number: usize,
        square: Square,
    },
    NeedlessPass {
        number: usize,
    },
    /// A set-up board that is not 64 squares in a known notation.
    BadBoard,
    NoSideToMove,
    /// A grid's numbers do not count up from 1, each once.
    BadGrid {
        number: usize,
    },
    OtherSize,
    /// The record shows that it has a start of its own, but gives none that can be played from.
    OtherStart,
    OtherGame,
    /// JSON that is not Othello Quest's, or a WTHOR file that is not of games.
    OtherFormat,
    /// In a form that has no mark for where one game ends and the next begins.
    SeveralGames,
    /// The record is cut off, or its brackets do not match.
    Damaged,
    NotText,
    /// Bytes that could not be decoded leave the meaning in doubt.
    Encoding(EncodingError),
}

impl ImportError {
    pub(super) const NOT_UTF8: Self = Self::Encoding(EncodingError::Undecodable);
}
