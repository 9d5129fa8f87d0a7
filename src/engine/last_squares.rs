//! The last few empty squares, where ordering moves by anything but parity costs more than it saves.

use std::hint::select_unpredictable;

use super::{
    search::Search,
    squares::{COLUMN_A, CORNERS},
    stability::{LINES, stability_cut},
};
use crate::rules::{Bitboard, Board, Kernel, Square};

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

/// For a move at each place on a full line, and each set of the mover's discs there, the flips.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let (mut counts, mut step) = ([[0; 256]; 8], 0);
    while step < 8 * 256 {
        let (place, own) = (step / 256, step as u32 % 256);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        counts[place][own as usize] = (up + down) as u8;
        step += 1;
    }
    counts
};

/// How many discs a move on the last empty square flips, for the side that has `own`.
#[inline(always)]
fn last_flips(own: u64, square: Square) -> i32 {
    let (row, column) = (square.index() / 8 % 8, square.index() % 8);
    // Each product gathers a line's discs in its top byte.
    let diagonal = |axis: usize| (own & LINES[square.index()][axis]).wrapping_mul(COLUMN_A) >> 56;
    let (rising, falling) = (diagonal(2), diagonal(3));
    let down = (own >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let flips = |place: usize, line: u64| i32::from(LINE_FLIPS[place][usize::from(line as u8)]);
    flips(column, own >> (8 * row))
        + flips(column, rising)
        + flips(column, falling)
        + flips(row, down)
}

/// Defines the search of a board whose empty squares are given: each is tried with the rest.
macro_rules! last_squares {
    ($name:ident, $next:ident: $($square:ident $flips:ident then [$($rest:ident),*]),*) => {
        #[inline(always)]
        fn $name(&mut self, mut board: Board, mut alpha: i32, $($square: Square),*) -> i32 {
            self.nodes += 1;
            for sign in [1, -1] {
                let mut best = NOTHING;
                // All at once, so that each is ready when a branch before it was mispredicted.
                $(let $flips = self.kernel.flips(board, $square);)*
                $(
                    if !$flips.is_empty() {
                        best = best.max(-self.$next(board.flipped($square, $flips), -alpha - 1, $($rest),*));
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
        let (own, other) = (last_flips(board.player, square), last_flips(board.opponent, square));
        // Both are worked out, since which of them applies is too hard to predict.
        let without_move = select_unpredictable(other > 0, -2 * other - 1, lead.signum());
        lead + select_unpredictable(own > 0, 2 * own + 1, without_move)
    }

    last_squares!(last_two, last_one: a at_a then [b], b at_b then [a]);
    last_squares!(last_three, last_two: a at_a then [b, c], b at_b then [a, c], c at_c then [a, b]);

    /// Like [`prove`](Self::prove), for a few empty squares and given the moves.
    pub fn prove_shallow(&mut self, board: Board, moves: Bitboard, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves.is_empty() {
                    return match self.kernel.moves(board.pass()) {
                        Bitboard::EMPTY => board.final_score(),
                        replies => -self.prove_shallow(board.pass(), replies, -alpha - 1),
                    };
                }
                if board.empty().count() == 4
                    && let Some(bound) = stability_cut(board, alpha)
                {
                    return bound;
                }
                let (empty, mut best) = (board.empty(), NOTHING);
                let (odd, mut left) = (odd_quadrants(empty), moves.0);
                while left != 0 {
                    let prefer = |set: u64, kind: u64| {
                        select_unpredictable(set & kind != 0, set & kind, set)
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
                        self.prove_shallow(next, self.kernel.moves(next), -alpha - 1)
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
