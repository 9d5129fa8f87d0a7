//! Searches from the position on the board: deepening step by step, and then to the very end.

use super::{
    confidence::Confidence, patterns::Node, search::Search, table::INFINITY, weights::DISC,
};
use crate::rules::{Board, Kernel, Square};

/// How far one search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Depth(u32),
    End(Confidence),
}

/// The best move found so far.
#[derive(Clone, Copy, Debug)]
pub struct RootResult {
    pub square: Square,
    /// In eighths of a disc.
    pub score: i32,
    /// Of the last search that was finished.
    pub reach: Reach,
}

/// Searches that stop fewer moves short of the end are no better than a rough one that reaches it.
const SOLVER_LEAD: u32 = 10;
/// With fewer empty squares, the exact search is too short to be worth preparing for.
const SELECTIVE_FROM: u32 = 17;
/// A surer search than these costs more than it saves the exact one.
const PREPARATIONS: [Confidence; 3] = [Confidence::Rough, Confidence::Fair, Confidence::Good];
/// How far from the last score the next is looked for first.
const ASPIRATION: i32 = 3 * DISC;

impl Reach {
    pub const EXACT: Self = Self::End(Confidence::Certain);

    /// The searches that lead up to the exact score, each ordering the moves for the next. Depths
    /// are even, since a search that ends on the mover's own move rates it some discs too well.
    pub fn steps(empties: u32) -> impl Iterator<Item = Self> {
        let depths = (2..empties.saturating_sub(SOLVER_LEAD)).step_by(2).map(Self::Depth);
        let selective = PREPARATIONS.into_iter().filter(move |_| empties >= SELECTIVE_FROM);
        depths.chain(selective.map(Self::End)).chain([Self::EXACT])
    }

    /// The depth of a search that takes about as long.
    pub fn effort(self, empties: u32) -> u32 {
        match self {
            Self::Depth(depth) => depth,
            Self::End(_) if empties < SELECTIVE_FROM => empties.saturating_sub(SOLVER_LEAD),
            Self::End(confidence) => (empties + confidence as u32).saturating_sub(SOLVER_LEAD),
        }
    }
}

impl<K: Kernel> Search<'_, K> {
    /// If time runs out, `best` has still been replaced by any move that proved better.
    pub fn improve(&mut self, board: Board, reach: Reach, best: &mut RootResult) -> Option<()> {
        match reach {
            Reach::Depth(depth) => self.improve_at_depth(board, depth, best)?,
            Reach::End(confidence) => {
                self.confidence = confidence;
                self.improve_to_end(board, best)?;
            }
        }
        best.reach = reach;
        Some(())
    }

    /// Searches each move, the best so far first.
    fn improve_at_depth(&mut self, board: Board, depth: u32, best: &mut RootResult) -> Option<()> {
        let node = Node::new(board);
        let child = |square| node.play(square, board.flips(square));
        let mut others: Vec<_> =
            board.moves().into_iter().filter(|&square| square != best.square).collect();
        others.sort_by_cached_key(|&square| {
            self.look_ahead(&child(square), depth / 3, -INFINITY, INFINITY)
        });
        let (first, mut width) = (child(best.square), ASPIRATION);
        if best.reach == Reach::Depth(0) {
            width = 2 * INFINITY;
        }
        loop {
            let low = (best.score - width).max(-INFINITY);
            let high = (best.score + width).min(INFINITY);
            best.score = self.score_child(&first, depth - 1, low, high, true)?;
            if low < best.score && best.score < high {
                break;
            }
            width *= 2;
        }
        for square in others {
            let score = self.score_child(&child(square), depth - 1, best.score, INFINITY, false)?;
            if score > best.score {
                (best.square, best.score) = (square, score);
            }
        }
        Some(())
    }

    /// Closes in on the result and a move that gets it, starting from the estimate in `best`.
    fn improve_to_end(&mut self, board: Board, best: &mut RootResult) -> Option<()> {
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
        best.score = score * DISC;
        Some(())
    }
}

impl RootResult {
    /// Any legal move, to improve on.
    pub fn first(board: Board) -> Option<Self> {
        let square = board.moves().into_iter().next()?;
        Some(Self { square, score: 0, reach: Reach::Depth(0) })
    }
}
