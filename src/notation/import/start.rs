//! Whether a record begins from the standard board.

use super::ImportError;
use crate::rules::{Bitboard, ByColour, Colour, Position};

pub(super) fn check_start(discs: ByColour<Bitboard>) -> Result<(), ImportError> {
    if discs == Position::START.discs() { Ok(()) } else { Err(ImportError::OtherStart) }
}

/// Checks a diagram of the squares in reading order, which the side to move may follow. A digit
/// stands for that many empty squares.
pub(super) fn check_diagram(diagram: &str) -> Result<(), ImportError> {
    let mut cells = Vec::new();
    for c in diagram.chars() {
        match c {
            '*' | 'x' | 'b' => cells.push(Some(Colour::Dark)),
            'o' | 'w' => cells.push(Some(Colour::Light)),
            '-' | '.' => cells.push(None),
            '1'..='8' => cells.extend((0..c.to_digit(10).unwrap_or(0)).map(|_| None)),
            _ if c == '/' || c.is_whitespace() => {}
            _ => return Err(ImportError::OtherStart),
        }
    }
    match cells.get(64..) {
        Some([] | [Some(Colour::Dark)]) => {}
        Some([_]) => return Err(ImportError::OtherStart),
        _ => return Err(ImportError::OtherSize),
    }
    let discs = |colour| {
        Bitboard::FULL.into_iter().filter(|square| cells[square.index()] == Some(colour)).collect()
    };
    check_start(ByColour::from_fn(discs))
}

pub(super) fn check_size(size: &str) -> Result<(), ImportError> {
    let is_eight = size.split(['x', '×', ':']).all(|side| side.trim() == "8");
    if is_eight { Ok(()) } else { Err(ImportError::OtherSize) }
}
