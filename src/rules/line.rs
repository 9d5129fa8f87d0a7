use std::{fmt, str::FromStr};

use super::{Bitboard, Colour, IllegalMove, Position, Square, square::narrow};

/// One move of a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ply {
    /// Who moved.
    pub colour: Colour,
    /// Where.
    pub square: Square,
    /// The discs that changed colour.
    pub flipped: Bitboard,
    /// The position that followed.
    pub after: Position,
}

impl Ply {
    pub(crate) fn new(before: Position, square: Square) -> Result<Self, IllegalMove> {
        let colour = before.turn().ok_or(IllegalMove::GameOver)?;
        let after = before.play(square)?;
        let flipped = before.discs()[!colour] & after.discs()[colour];
        Ok(Self { colour, square, flipped, after })
    }

    /// These moves from `start`, for as long as they are legal.
    pub(crate) fn sequence(start: Position, squares: &[Square]) -> Vec<Self> {
        let play = |position: &mut Position, &square| {
            Self::new(*position, square).ok().inspect(|ply| *position = ply.after)
        };
        squares.iter().scan(start, play).collect()
    }

    /// Whether the opponent had no reply and passed, while the game went on.
    pub fn forces_pass(&self) -> bool {
        self.after.turn() == Some(self.colour)
    }
}

/// Legal moves from the standard start. As text it is the standard transcript, such as `f5d6c3`,
/// which leaves passes out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(Vec<Ply>);

impl Line {
    /// The moves so far.
    pub fn plies(&self) -> &[Ply] {
        &self.0
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.0.last().map_or(Position::START, |ply| ply.after)
    }

    /// Adds a move for the side whose turn it is. An illegal move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<Ply, IllegalMove> {
        let ply = Ply::new(self.position(), square)?;
        self.0.push(ply);
        Ok(ply)
    }

    /// Keeps only the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        self.0.truncate(moves);
    }
}

/// Why a text is not a transcript. Moves are numbered from 1, without passes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TranscriptError {
    /// The text of a move names no square.
    #[error("move {number} is not a square from a1 to h8")]
    NotASquare {
        /// The move's number.
        number: usize,
    },
    /// A move breaks the rules.
    #[error("move {number} is illegal: {reason}")]
    Illegal {
        /// The move's number.
        number: usize,
        /// What is wrong with it.
        reason: IllegalMove,
    },
}

/// Reads squares in either case or width; spaces and commas between them are ignored.
impl FromStr for Line {
    type Err = TranscriptError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut line = Self::default();
        let mut chars = text.chars().filter(|&c| !c.is_whitespace() && narrow(c) != ',');
        while let Some(letter) = chars.next() {
            let number = line.0.len() + 1;
            let square = chars.next().and_then(|digit| Square::from_chars(letter, digit));
            let square = square.ok_or(TranscriptError::NotASquare { number })?;
            line.play(square).map_err(|reason| TranscriptError::Illegal { number, reason })?;
        }
        Ok(line)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|ply| ply.square.fmt(f))
    }
}
