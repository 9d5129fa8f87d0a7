//! Which moves a player notices.

use rand::{Rng, RngExt};

use crate::{
    engine::squares,
    rules::{Bitboard, Board, Square},
};

pub const CORNERS: Bitboard = Bitboard(squares::CORNERS);

/// One look at the board. A square that it misses stays missed whichever move is being weighed.
#[derive(Default)]
pub struct Attention {
    /// Where a move that flips along a row or a column is noticed.
    straight: Bitboard,
    /// Where even a move that flips only diagonally is noticed.
    diagonal: Bitboard,
}

impl Attention {
    /// `misses` is the chance of overlooking a diagonal move, and its cube that of any other.
    /// `corner_sense` is the share of those oversights that the player avoids in a corner.
    pub fn new(board: Board, misses: f32, corner_sense: f32, rng: &mut impl Rng) -> Self {
        let mut attention = Self::default();
        for square in board.empty() {
            let lapse = if CORNERS.contains(square) { 1.0 - corner_sense } else { 1.0 };
            let notices = {
                let focus: f32 = rng.random();
                move |misses: f32| if focus >= misses * lapse { square.bit() } else { 0 }
            };
            attention.straight.0 |= notices(misses * misses * misses);
            attention.diagonal.0 |= notices(misses);
        }
        attention
    }

    /// The legal moves that it notices.
    pub fn moves(&self, board: Board) -> Bitboard {
        let is_noticed =
            |&square: &Square| self.diagonal.contains(square) || flips_straight(board, square);
        (board.moves() & self.straight).into_iter().filter(is_noticed).collect()
    }
}

fn flips_straight(board: Board, square: Square) -> bool {
    let is_in_line = |disc: Square| disc.row() == square.row() || disc.column() == square.column();
    board.flips(square).into_iter().any(is_in_line)
}
