//! How the engine expects a game to go on.

use crate::{
    engine::{Analyst, Budget, Horizon, book::BOOK},
    rules::{Ply, Position, Square},
};

/// From a position with this many empty squares or fewer, a line is perfect and goes to the end.
pub const PERFECT_FROM: u32 = 14;
/// The length of any other line, and about as many moves as a reader can follow in one picture.
pub const LINE_MOVES: usize = 8;
const DEPTH: u32 = 6;

/// `first`, as far as it is legal, and then the engine's best play. Lines from one position are
/// equally long unless the game ends, so that they can be compared.
///
/// It uses neither the clock nor chance, but it profits from what `analyst` has already searched.
pub fn extend(analyst: &Analyst, position: Position, first: &[Square]) -> Vec<Square> {
    let is_ending = position.empty().count() <= PERFECT_FROM;
    let plies = Ply::sequence(position, first);
    let mut position = plies.last().map_or(position, |ply| ply.after);
    let mut line = first[..plies.len()].to_vec();
    while (is_ending || line.len() < LINE_MOVES)
        && let Some(square) = best_move(analyst, position)
        && let Ok(after) = position.play(square)
    {
        line.push(square);
        position = after;
    }
    line
}

fn best_move(analyst: &Analyst, position: Position) -> Option<Square> {
    if position.moves().count() <= 1 {
        position.moves().into_iter().next()
    } else if let Some(square) = BOOK.best_move(position) {
        Some(square)
    } else if position.empty().count() <= PERFECT_FROM {
        Some(analyst.best_move(position, Budget::untimed(1))?.square)
    } else {
        Some(analyst.score_moves(position, Horizon::Moves(DEPTH), None)?.first()?.0)
    }
}
