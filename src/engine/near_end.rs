//! Six to eight empty squares, where the moves that leave the fewest replies are tried first.

use super::{
    last_squares::{NOTHING, odd_quadrants},
    search::{MoveList, Search},
    squares::{CORNERS, X_SQUARES, neighbours},
    stability::stability_cut,
};
use crate::rules::{Bitboard, Board, Kernel, Square};

/// With fewer empty squares, ordering moves costs more than it saves.
const FASTEST_FIRST: u32 = 6;
/// From here it pays to remember results, though not to wait for the shared table.
const REMEMBERED: u32 = 7;
pub const MOST_EMPTIES: usize = 8;

/// A move has a small subtree, and is often best, if it leaves few replies, no corner and no square
/// on its own, and itself takes such a square or one in the `odd` quadrants.
#[inline(always)]
pub fn quick_priority(square: Square, next: Board, Bitboard(replies): Bitboard, odd: u64) -> i32 {
    let is_in = |squares: u64| (squares >> square.index() & 1) as i32;
    let count = |squares: u64| squares.count_ones() as i32;
    let open = neighbours(next.empty().0);
    let left = 22 * count(replies) + 16 * count(replies & CORNERS) + 5 * count(replies & !open);
    let taken = 4 * is_in(odd) + 6 * is_in(!open) + 8 * (is_in(CORNERS) - is_in(X_SQUARES));
    taken - left - 2 * count(next.opponent & open)
}

impl<K: Kernel> Search<'_, K> {
    /// Like [`prove`](Self::prove), for at most [`MOST_EMPTIES`] and given the moves.
    #[inline(always)]
    pub fn prove_near_end(&mut self, board: Board, moves: Bitboard, alpha: i32) -> i32 {
        match board.empty().count() {
            ..FASTEST_FIRST => self.prove_shallow(board, moves, alpha),
            _ => self.prove_fastest_first(board, moves, alpha),
        }
    }

    fn prove_fastest_first(&mut self, board: Board, moves: Bitboard, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if let Some(bound) = stability_cut(board, alpha) {
                    return bound;
                }
                if moves.is_empty() {
                    return match self.kernel.moves(board.pass()) {
                        Bitboard::EMPTY => board.final_score(),
                        replies => -self.prove_fastest_first(board.pass(), replies, -alpha - 1),
                    };
                }
                let is_remembered = board.empty().count() >= REMEMBERED;
                if is_remembered && let Some(bound) = self.recent.settle(board, alpha) {
                    return bound;
                }
                let (mut list, odd) =
                    (MoveList::<MOST_EMPTIES>::new(), odd_quadrants(board.empty()));
                let row = board.empty().count() as usize % self.children.len();
                for square in moves {
                    let next = self.kernel.play(board, square);
                    let replies = self.kernel.moves(next);
                    self.children[row][square.index()] = (next, replies);
                    list.push(square, quick_priority(square, next, replies, odd));
                }
                let mut best = NOTHING;
                while best <= alpha
                    && let Some(square) = list.pop()
                {
                    let (next, replies) = self.children[row][square.index()];
                    best = best.max(-self.prove_near_end(next, replies, -alpha - 1));
                }
                if is_remembered {
                    self.recent.put(board, alpha, best);
                }
                best
            },
        )
    }
}
