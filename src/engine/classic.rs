//! Easy, Medium and Hard: a fixed-depth alpha-beta search over rules of thumb.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::squares::{CORNERS, X_SQUARES};
use crate::rules::{Bitboard, Board, Square};

pub struct Style {
    /// Moves looked ahead, counting both sides and not counting passes.
    depth: u32,
    /// With this many empty squares or fewer, the search runs to the end of the game.
    perfect_from: u32,
    /// The share of moves picked at random.
    carelessness: f64,
    /// Moves within this much of the best are played equally often, so that no line repeats.
    tolerance: i32,
    evaluate: fn(Board) -> i32,
}

pub const EASY: Style =
    Style { depth: 1, perfect_from: 0, carelessness: 0.4, tolerance: 0, evaluate: discs };
pub const MEDIUM: Style =
    Style { depth: 3, perfect_from: 0, carelessness: 0.0, tolerance: 2, evaluate: territory };
pub const HARD: Style =
    Style { depth: 5, perfect_from: 8, carelessness: 0.0, tolerance: 6, evaluate: mobility };

/// One disc of a finished game outweighs any evaluation, and so any tolerance.
const FINAL_DISC: i32 = 10_000;
const INFINITY: i32 = 65 * FINAL_DISC;

impl Style {
    pub fn choose(&self, board: Board, rng: &mut impl Rng) -> Option<Square> {
        let candidates: Vec<Square> = if rng.random_bool(self.carelessness) {
            board.moves().into_iter().collect()
        } else {
            self.best_moves(board)
        };
        candidates.choose(rng).copied()
    }

    pub fn best_moves(&self, board: Board) -> Vec<Square> {
        let empties = board.empty().count();
        let depth = if empties <= self.perfect_from { empties } else { self.depth };
        let mut floor = -INFINITY;
        let mut scored = Vec::new();
        for square in promising_first(board.moves()) {
            // The window reaches just under the floor, so every score that qualifies is exact.
            let score = -self.search(board.play(square), depth - 1, -INFINITY, 1 - floor);
            floor = floor.max(score - self.tolerance);
            scored.push((square, score));
        }
        scored.into_iter().filter(|&(_, score)| score >= floor).map(|(square, _)| square).collect()
    }

    fn search(&self, board: Board, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        let moves = board.moves();
        if moves.is_empty() && board.pass().moves().is_empty() {
            return board.final_score() * FINAL_DISC;
        }
        if depth == 0 {
            return (self.evaluate)(board);
        }
        if moves.is_empty() {
            return -self.search(board.pass(), depth, -beta, -alpha);
        }
        for square in promising_first(moves) {
            alpha = alpha.max(-self.search(board.play(square), depth - 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}

const EDGES: u64 = 0xFF81_8181_8181_81FF & !CORNERS;

fn promising_first(moves: Bitboard) -> impl Iterator<Item = Square> {
    let risky = diagonal_to(CORNERS) | beside(CORNERS);
    [CORNERS, !(CORNERS | risky), risky].into_iter().flat_map(move |kind| moves & Bitboard(kind))
}

/// The X-squares of these corners.
fn diagonal_to(corners: u64) -> u64 {
    (corners << 9 | corners << 7 | corners >> 7 | corners >> 9) & X_SQUARES
}

/// The C-squares of these corners.
fn beside(corners: u64) -> u64 {
    (corners << 1 | corners >> 1 | corners << 8 | corners >> 8) & 0x4281_0000_0000_8142
}

/// How many more of `squares` the player holds than the opponent.
fn lead(board: Board, squares: u64) -> i32 {
    (board.player & squares).count_ones() as i32 - (board.opponent & squares).count_ones() as i32
}

fn discs(board: Board) -> i32 {
    lead(board, u64::MAX)
}

/// Corners held, less the squares that open an empty corner to the opponent.
fn corners(board: Board) -> i32 {
    let open = CORNERS & board.empty().0;
    10 * lead(board, CORNERS) - 4 * lead(board, diagonal_to(open)) - lead(board, beside(open))
}

fn territory(board: Board) -> i32 {
    5 * corners(board) + 4 * lead(board, EDGES) + discs(board)
}

fn mobility(board: Board) -> i32 {
    let spare_moves = board.moves().count() as i32 - board.pass().moves().count() as i32;
    // Discs that touch an empty square are what the opponent's future moves flip.
    let empty = board.empty().0;
    let sideways =
        empty | (empty & 0x7F7F_7F7F_7F7F_7F7F) << 1 | (empty & !0x0101_0101_0101_0101) >> 1;
    let frontier = sideways | sideways << 8 | sideways >> 8;
    20 * corners(board) + 10 * spare_moves - 4 * lead(board, frontier) + 3 * lead(board, EDGES)
}
