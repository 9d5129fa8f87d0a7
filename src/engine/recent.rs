//! One thread's latest results near the end of the game, few enough to stay in the processor's cache.

use super::table::hash;
use crate::rules::Board;

/// Boards with their lower and upper bounds, in discs.
pub struct RecentBounds([(Board, [i8; 2]); 1024]);

impl RecentBounds {
    pub fn new() -> Self {
        Self([(Board::START, [-64, 64]); _])
    }

    /// A bound that says whether the score is above `alpha`, if one is known.
    #[inline(always)]
    pub fn settle(&self, board: Board, alpha: i32) -> Option<i32> {
        let (known, [lower, upper]) = self.0[hash(board) as usize % self.0.len()];
        let (lower, upper) = (i32::from(lower), i32::from(upper));
        (known == board && (lower > alpha || upper <= alpha)).then_some(if lower > alpha {
            lower
        } else {
            upper
        })
    }

    #[inline(always)]
    pub fn put(&mut self, board: Board, alpha: i32, bound: i32) {
        let bounds = if bound > alpha { [bound as i8, 64] } else { [-64, bound as i8] };
        self.0[hash(board) as usize % self.0.len()] = (board, bounds);
    }
}
