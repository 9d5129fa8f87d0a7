//! A game as a reader finds it, before its moves are checked.

use super::{ImportError, StatedResult, characters::UNDECODED};
use crate::rules::{Bitboard, ByColour, Colour, Position, Square};

/// Room for a game with all its passes, and for enough of a second one to recognise it.
pub(super) const MOST_MOVES: usize = 160;

/// A move as it was written; only some formats say whose it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WrittenMove {
    Move(Option<Colour>, Square),
    Pass,
}

impl WrittenMove {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Move(_, square) => Some(square),
            Self::Pass => None,
        }
    }
}

/// A start that the record gives.
#[derive(Clone, Copy, Default)]
pub(super) struct SetUp {
    pub discs: ByColour<Bitboard>,
    pub side: Option<Colour>,
}

impl SetUp {
    pub fn standard() -> Self {
        Self { discs: Position::START.discs(), side: Some(Colour::Dark) }
    }

    pub fn put(&mut self, square: Square, disc: Option<Colour>) {
        for colour in Colour::BOTH {
            self.discs[colour].0 &= !square.bit();
        }
        if let Some(colour) = disc {
            self.discs[colour].0 |= square.bit();
        }
    }
}

#[derive(Default)]
pub(super) struct WrittenGame {
    pub set_up: Option<SetUp>,
    pub moves: Vec<WrittenMove>,
    pub names: ByColour<Option<String>>,
    /// How many moves were given, where the record counts them.
    pub given: Option<usize>,
    pub is_xot: bool,
    pub result: Option<StatedResult>,
    /// A caption may put either side's discs first.
    pub result_is_unordered: bool,
}

impl WrittenGame {
    /// What comes after [`MOST_MOVES`] cannot be legal, and is not kept.
    pub fn push(&mut self, entry: WrittenMove) {
        if self.moves.len() < MOST_MOVES {
            self.moves.push(entry);
        }
    }

    /// Adds a move that stands alone in a field, in lower case: a square or a pass.
    pub fn push_named(&mut self, colour: Option<Colour>, name: &str) -> Result<(), ImportError> {
        let entry = match (name, square_at(name)) {
            ("" | "-" | "--" | "pa" | "ps" | "pass", _) => WrittenMove::Pass,
            (_, Some(square)) if name.len() == 2 => WrittenMove::Move(colour, square),
            _ if is_off_the_board(name) => return Err(ImportError::OtherSize),
            _ => return Err(unreadable(&self.moves, name)),
        };
        self.push(entry);
        Ok(())
    }
}

/// The square that `text` begins with.
pub(super) fn square_at(text: &str) -> Option<Square> {
    let &[column, row, ..] = text.as_bytes() else { return None };
    Square::from_chars(column.into(), row.into())
}

/// Whether `text` begins with a square that only a larger board has.
pub(super) fn is_off_the_board(text: &str) -> bool {
    match text.as_bytes() {
        // In `e10. d3` a number, a date or a result has lost its line break.
        [_, b'1', b'0', b'-' | b'.' | b'0'..=b'9', ..] => false,
        [b'a'..=b'j', b'1', b'0', ..] | [b'a'..=b'j', b'9', ..] => true,
        [b'i' | b'j', b'1'..=b'8', ..] => true,
        _ => false,
    }
}

/// The error for finding `text` where the move after `before` should be.
pub(super) fn unreadable(before: &[WrittenMove], text: &str) -> ImportError {
    let number = 1 + before.iter().filter_map(|entry| entry.square()).count();
    let word: String = text.chars().take_while(|c| !c.is_whitespace()).take(12).collect();
    if word.contains(UNDECODED) {
        return ImportError::NOT_UTF8;
    }
    let is_plain = |c: char| {
        c.is_ascii_alphanumeric() || matches!(c, ';' | '@' | 'ぁ'..='ヶ' | 'ー' | '一'..='龥')
    };
    ImportError::Unreadable { number, found: word.chars().take_while(|&c| is_plain(c)).collect() }
}
