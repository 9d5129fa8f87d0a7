//! Searches from the position on the board: deepening step by step, and then to the very end.

use super::{patterns::Node, search::Search, table::INFINITY, weights::DISC};
use crate::rules::{Board, Kernel, Square};

/// The best move found so far.
#[derive(Clone, Copy, Debug)]
pub struct RootResult {
    pub square: Square,
    /// In eighths of a disc.
    pub score: i32,
    pub is_exact: bool,
}

/// With no more empty squares than this, a search of this depth hardly helps the solver.
const SOLVER_LEAD: u32 = 11;

impl<K: Kernel> Search<'_, K> {
    /// Searches each move `depth` ahead, the best so far first. If time runs out, `best` has still
    /// been replaced by any move that proved better at this depth.
    pub fn improve(&mut self, board: Board, depth: u32, best: &mut RootResult) -> Option<()> {
        let node = Node::new(board);
        let child = |square| node.play(square, board.flips(square));
        let mut others: Vec<_> =
            board.moves().into_iter().filter(|&square| square != best.square).collect();
        others.sort_by_cached_key(|&square| {
            self.look_ahead(&child(square), depth / 3, -INFINITY, INFINITY)
        });
        let first = child(best.square);
        let (low, high) = (best.score - 3 * DISC, best.score + 3 * DISC);
        best.score = match self.score_child(&first, depth - 1, low, high, true)? {
            score if low < score && score < high => score,
            _ => self.score_child(&first, depth - 1, -INFINITY, INFINITY, true)?,
        };
        for square in others {
            let score = self.score_child(&child(square), depth - 1, best.score, INFINITY, false)?;
            if score > best.score {
                (best.square, best.score) = (square, score);
            }
        }
        Some(())
    }

    /// Finds the exact score and a move that gets it, starting from an estimate in `best`.
    pub fn perfect(&mut self, board: Board, best: &mut RootResult) -> Option<()> {
        let (mut lower, mut upper) = (-66, 64);
        let mut score = ((best.score + DISC).div_euclid(2 * DISC) * 2).clamp(-64, 64);
        while lower < upper {
            let (alpha, first) = (if score == lower { score + 1 } else { score - 1 }, best.square);
            let square;
            (score, square) = self.kernel.enter(
                #[inline(always)]
                || self.prove_moves(board, board.moves(), Some(first), alpha),
            )?;
            if score > alpha {
                (lower, best.square) = (score, square);
            } else {
                upper = score;
            }
        }
        (best.score, best.is_exact) = (score * DISC, true);
        Some(())
    }

    /// Improves `best` until it is exact or the time is up.
    pub fn deepen(&mut self, board: Board, best: &mut RootResult) -> Option<()> {
        let empties = board.empty().count();
        for depth in 1..=empties.saturating_sub(SOLVER_LEAD) {
            self.improve(board, depth, best)?;
        }
        if empties >= 20 {
            // Selective, but to the end of the game: nearly always right, and far sooner.
            self.improve(board, empties, best)?;
        }
        self.perfect(board, best)
    }
}

impl RootResult {
    /// Any legal move, to improve on.
    pub fn first(board: Board) -> Option<Self> {
        board.moves().into_iter().next().map(|square| Self { square, score: 0, is_exact: false })
    }
}
