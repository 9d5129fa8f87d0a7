//! Move generation, flipping and the evaluation's sums, with the best instructions that the processor
//! has, chosen at run time. All of the crate's `unsafe` is in `x86`.

mod any;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

pub(crate) use any::{AnyKernel, with_kernel};

use super::{Bitboard, Board, Square};

/// A way of generating moves. Code that is generic over it must be `#[inline(always)]` all the way
/// down from an [`enter`](Self::enter), or it is compiled without the kernel's instructions.
pub(crate) trait Kernel: Copy + Send + Sync {
    /// Runs `work` as a function of its own that may use this kernel's instructions.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    fn moves(self, board: Board) -> Bitboard;

    /// The discs that a move on the empty `square` would flip.
    fn flips(self, board: Board, square: Square) -> Bitboard;

    /// Sums rows of signed bytes lane by lane. Each four are summed in bytes, which saturate, but
    /// take half the instructions.
    #[inline(always)]
    fn add_rows(self, mut sums: [i16; 32], rows: [&[u8; 32]; 4]) -> [i16; 32] {
        for (lane, sum) in sums.iter_mut().enumerate() {
            let [a, b, c, d] = rows.map(|row| row[lane] as i8);
            *sum = sum.wrapping_add(a.saturating_add(b).saturating_add(c).saturating_add(d).into());
        }
        sums
    }

    /// The dot product of each row with `vector`.
    #[inline(always)]
    fn multiply(self, rows: &[[i16; 128]; 8], vector: &[i16; 128]) -> [i32; 8] {
        rows.each_ref().map(|row| dot(row, vector))
    }

    /// Starts bringing `value` into the cache.
    #[inline(always)]
    fn prefetch<T>(self, _value: &T) {}

    #[inline(always)]
    fn play(self, board: Board, square: Square) -> Board {
        board.flipped(square, self.flips(board, square))
    }
}

#[inline(always)]
pub(crate) fn dot(weights: &[i16], values: &[i16]) -> i32 {
    let mut sum = 0_i32;
    for (&weight, &value) in weights.iter().zip(values) {
        sum = sum.wrapping_add(i32::from(weight).wrapping_mul(value.into()));
    }
    sum
}

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> Bitboard {
        board.moves()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> Bitboard {
        board.flips(square)
    }
}
