use crate::{
    notation::text::EncodingError,
    rules::{IllegalMove, Square},
};

/// Moves are numbered from 1, without passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    NoMoves,
    /// With a few characters of what stands there.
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
    OtherSize,
    OtherStart,
    OtherGame,
    SeveralGames,
    /// No game was found in a file that shows signs of another encoding.
    Encoding(EncodingError),
}
