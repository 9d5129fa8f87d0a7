//! The last few empty squares, where ordering moves by anything but parity costs more than it saves.

use super::search::Search;
use crate::rules::{Bitboard, Board, Kernel, Square};

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
/// Below any score.
pub const NOTHING: i32 = -65;

/// The quadrants that have an odd number of empty squares; moving there tends to get the last word.
#[inline(always)]
pub fn odd_quadrants(empty: Bitboard) -> u64 {
    let mut fold = empty.0 ^ empty.0 >> 1;
    fold ^= fold >> 2;
    fold ^= fold >> 8;
    fold ^= fold >> 16;
    (fold & 0x0000_0011_0000_0011).wrapping_mul(0x0F0F_0F0F)
}

/// Defines the search of a board whose empty squares are given: each is tried with the rest.
macro_rules! last_squares {
    ($name:ident, $next:ident, [$($all:ident),*]: $($square:ident then [$($rest:ident),*]),*) => {
        #[inline(always)]
        fn $name(&mut self, mut board: Board, mut alpha: i32, $($all: Square),*) -> i32 {
            self.nodes += 1;
            for sign in [1, -1] {
                let mut best = NOTHING;
                $(
                    let flips = self.kernel.flips(board, $square);
                    if !flips.is_empty() {
                        best = best.max(-self.$next(board.flipped($square, flips), -alpha - 1, $($rest),*));
                        if best > alpha {
                            return sign * best;
                        }
                    }
                )*
                if best > NOTHING {
                    return sign * best;
                }
                (board, alpha) = (board.pass(), -alpha - 1);
            }
            board.final_score()
        }
    };
}

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    fn last_one(&mut self, board: Board, _alpha: i32, square: Square) -> i32 {
        self.nodes += 1;
        let lead = 2 * board.player.count_ones() as i32 - 63;
        let own = self.kernel.flips(board, square).count() as i32;
        let other = self.kernel.flips(board.pass(), square).count() as i32;
        // Both are worked out, since which of them applies is too hard to predict.
        let without_move = if other > 0 { -2 * other - 1 } else { lead.signum() };
        lead + std::hint::select_unpredictable(own > 0, 2 * own + 1, without_move)
    }

    last_squares!(last_two, last_one, [a, b]: a then [b], b then [a]);
    last_squares!(last_three, last_two, [a, b, c]: a then [b, c], b then [a, c], c then [a, b]);

    /// Like [`prove`](Self::prove), for a few empty squares.
    pub fn prove_shallow(&mut self, board: Board, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let moves = self.kernel.moves(board);
                if moves.is_empty() {
                    if self.kernel.moves(board.pass()).is_empty() {
                        return board.final_score();
                    }
                    return -self.prove_shallow(board.pass(), -alpha - 1);
                }
                let (empty, mut best) = (board.empty(), NOTHING);
                let (odd, mut left) = (odd_quadrants(empty), moves.0);
                while left != 0 {
                    let prefer = |set: u64, kind: u64| {
                        std::hint::select_unpredictable(set & kind != 0, set & kind, set)
                    };
                    let square =
                        Square::from_index(prefer(prefer(left, odd), CORNERS).trailing_zeros());
                    left ^= square.bit();
                    let next = self.kernel.play(board, square);
                    let reply = if empty.count() == 4 {
                        let rest = next.empty().0;
                        let first = Square::from_index(
                            prefer(rest, odd_quadrants(next.empty())).trailing_zeros(),
                        );
                        let others = rest ^ first.bit();
                        let [second, third] =
                            [others.trailing_zeros(), others.ilog2()].map(Square::from_index);
                        self.last_three(next, -alpha - 1, first, second, third)
                    } else {
                        self.prove_shallow(next, -alpha - 1)
                    };
                    best = best.max(-reply);
                    if best > alpha {
                        break;
                    }
                }
                best
            },
        )
    }
}
