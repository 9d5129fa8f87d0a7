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

/// Legal moves from the standard start, or from a position that was set up. As text it is the
/// standard transcript, such as `f5d6c3`, which leaves passes out. A set-up start comes before it,
/// as a board string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: Position,
    plies: Vec<Ply>,
}

impl Default for Line {
    fn default() -> Self {
        Self::starting_at(Position::START)
    }
}

impl Line {
    /// No moves yet, from `start`.
    pub fn starting_at(start: Position) -> Self {
        Self { start, plies: Vec::new() }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    pub(crate) fn is_set_up(&self) -> bool {
        self.start != Position::START
    }

    /// The moves so far.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.plies.last().map_or(self.start, |ply| ply.after)
    }

    /// The start, and the position after each move.
    pub(crate) fn positions(&self) -> impl DoubleEndedIterator<Item = Position> {
        [self.start].into_iter().chain(self.plies.iter().map(|ply| ply.after))
    }

    /// Adds a move for the side whose turn it is. An illegal move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<Ply, IllegalMove> {
        let ply = Ply::new(self.position(), square)?;
        self.plies.push(ply);
        Ok(ply)
    }

    /// Keeps only the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        self.plies.truncate(moves);
    }

    /// The line of the first `moves` moves.
    pub(crate) fn first(&self, moves: usize) -> Self {
        Self { start: self.start, plies: self.plies.iter().copied().take(moves).collect() }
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
        const BOARD_STRING: usize = 66;
        let set_up = text.split_at_checked(BOARD_STRING);
        let set_up = set_up.and_then(|(board, moves)| Some((board.parse().ok()?, moves)));
        let (start, moves) = set_up.unwrap_or((Position::START, text));
        let mut line = Self::starting_at(start);
        let mut chars = moves.chars().filter(|&c| !c.is_whitespace() && narrow(c) != ',');
        while let Some(letter) = chars.next() {
            let number = line.plies.len() + 1;
            let square = chars.next().and_then(|digit| Square::from_chars(letter, digit));
            let square = square.ok_or(TranscriptError::NotASquare { number })?;
            line.play(square).map_err(|reason| TranscriptError::Illegal { number, reason })?;
        }
        Ok(line)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_set_up() {
            write!(f, "{}{}", self.start, if self.plies.is_empty() { "" } else { " " })?;
        }
        self.plies.iter().try_for_each(|ply| ply.square.fmt(f))
    }
}
