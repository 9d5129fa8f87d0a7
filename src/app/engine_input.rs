//! What `solve`, `gtp` and `nboard` read alike.

use std::fmt::Display;

use crate::{
    notation::text::check_encoding,
    rules::{Bitboard, ByColour, Colour, Position},
};

#[derive(Debug, thiserror::Error)]
pub enum BoardError {
    #[error("a board is 64 of X, O and -, from a1 to h8")]
    Board,
    #[error("the board must be followed by the side to move, X or O")]
    Side,
}

pub fn colour(word: &str) -> Option<Colour> {
    match word.to_lowercase().as_str() {
        "x" | "*" | "b" | "black" | "dark" => Some(Colour::Dark),
        "o" | "w" | "white" | "light" => Some(Colour::Light),
        _ => None,
    }
}

/// Reads `BOARD SIDE`, among other columns if there are any. The side is given back too, since the
/// position has already passed for it if it must.
pub fn read_position(line: &str) -> Result<(Position, Colour), BoardError> {
    let words = line
        .split(|c: char| c.is_whitespace() || ";,\"".contains(c))
        .filter(|word| !word.is_empty());
    let mut words = words.skip_while(|word| word.len() != 64);
    let board = words
        .next()
        .filter(|board| board.chars().all(|c| "XxOo*-._".contains(c)))
        .ok_or(BoardError::Board)?;
    let side = words.next().and_then(colour).ok_or(BoardError::Side)?;
    let discs = |marks: &str| {
        Bitboard::FULL
            .into_iter()
            .zip(board.chars())
            .filter(|&(_, c)| marks.contains(c))
            .map(|(square, _)| square)
            .collect()
    };
    let position = Position::new(ByColour { dark: discs("Xx*"), light: discs("Oo") }, side);
    Ok((position.ok_or(BoardError::Board)?, side))
}

/// Says why a line is refused. If its bytes could not be decoded, that is the cause.
pub fn report_line(number: u64, line: &str, error: impl Display) {
    match check_encoding(line) {
        Ok(()) => eprintln!("line {number}: {error}"),
        Err(encoding) => eprintln!("line {number}: {encoding}"),
    }
}
