//! Move generation and flipping with the best instructions that the processor has, chosen at run
//! time. All of the crate's `unsafe` is in `x86`.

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

    /// Starts bringing `value` into the cache.
    #[inline(always)]
    fn prefetch<T>(self, _value: &T) {}

    #[inline(always)]
    fn play(self, board: Board, square: Square) -> Board {
        board.flipped(square, self.flips(board, square))
    }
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
