//! Games as other sites and programs save them, and as people paste them. Whatever is not
//! understood is an error, never skipped, so that no game is misread.

mod movetext;
mod properties;

use crate::rules::{Bitboard, ByColour, Colour, IllegalMove, Line, Position, Square, narrow};

/// Moves are numbered from 1, without passes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("it has no moves")]
    NoMoves,
    /// With a few characters of what stands there.
    #[error("where move {number} should be, it has “{found}”")]
    Unreadable { number: usize, found: String },
    #[error("move {number} is illegal: {reason}")]
    Illegal { number: usize, reason: IllegalMove },
    #[error("move {number}, {square}, is given to the side whose turn it is not")]
    OutOfTurn { number: usize, square: Square },
    #[error("it has a pass at move {number}, where there is a legal move")]
    NeedlessPass { number: usize },
    #[error("its board is not 8×8")]
    OtherSize,
    #[error("it does not begin from the standard start")]
    OtherStart,
    #[error("it is not a game of standard Othello")]
    OtherGame,
    #[error("it holds more than one game")]
    SeveralGames,
}

/// A move as it was written; only some formats say whose it is.
#[derive(Clone, Copy)]
enum Written {
    Move(Option<Colour>, Square),
    Pass,
}

fn unreadable(written: &[Written], found: &str) -> ImportError {
    let number = 1 + written.iter().filter(|entry| matches!(entry, Written::Move(..))).count();
    let word = found.split_whitespace().next().unwrap_or_default();
    ImportError::Unreadable { number, found: word.chars().take(12).collect() }
}

/// Reads plain moves, PGN, GGF or SGF. The game need not be finished.
pub fn import(text: &str) -> Result<Line, ImportError> {
    let visible =
        text.chars().filter(|c| !matches!(c, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}'));
    let text: String = visible.map(narrow).collect();
    let before_brackets = text.split('[').next().unwrap_or_default();
    let tree = before_brackets.find('(').filter(|&at| text[at + 1..].trim_start().starts_with(';'));
    let written = match tree {
        Some(at) if movetext::read(&text[..at]).is_ok_and(|before| !before.is_empty()) => {
            return Err(ImportError::SeveralGames);
        }
        Some(at) => properties::read(&text[at..])?,
        None => movetext::read(&text)?,
    };
    replay(&written).map_err(|(error, at)| {
        let starts_anew = at > 0 && written[at..].get(..4).is_some_and(|next| replay(next).is_ok());
        if starts_anew { ImportError::SeveralGames } else { error }
    })
}

/// An error comes with the place in `written` where it is.
fn replay(written: &[Written]) -> Result<Line, (ImportError, usize)> {
    let mut line = Line::default();
    for (at, &entry) in written.iter().enumerate() {
        let (number, turn) = (line.plies().len() + 1, line.position().turn());
        let error = match entry {
            Written::Pass
                if turn.is_none() || line.plies().last().is_some_and(|ply| ply.forces_pass()) =>
            {
                continue;
            }
            Written::Pass => ImportError::NeedlessPass { number },
            Written::Move(Some(Colour::Light), _) if number == 1 => ImportError::OtherStart,
            Written::Move(Some(colour), square) if turn == Some(!colour) => {
                ImportError::OutOfTurn { number, square }
            }
            Written::Move(_, square) => match line.play(square) {
                Ok(_) => continue,
                Err(_) if number == 1 && opens_the_mirrored_start(square) => {
                    ImportError::OtherStart
                }
                Err(reason) => ImportError::Illegal { number, reason },
            },
        };
        return Err((error, at));
    }
    if line.plies().is_empty() { Err((ImportError::NoMoves, 0)) } else { Ok(line) }
}

fn opens_the_mirrored_start(square: Square) -> bool {
    Position::new(Position::START.discs(), Colour::Light)
        .is_some_and(|start| start.moves().contains(square))
}

fn check_start(discs: ByColour<Bitboard>) -> Result<(), ImportError> {
    if discs == Position::START.discs() { Ok(()) } else { Err(ImportError::OtherStart) }
}

/// Checks a diagram of the squares in reading order, which the side to move may follow. A digit
/// stands for that many empty squares.
fn check_diagram(diagram: &str) -> Result<(), ImportError> {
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

fn check_size(size: &str) -> Result<(), ImportError> {
    let is_eight = size.split(['x', '×', ':']).all(|side| side.trim() == "8");
    if is_eight { Ok(()) } else { Err(ImportError::OtherSize) }
}
