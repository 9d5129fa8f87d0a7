//! Move generation and flipping with the best instructions that the processor has, chosen at run
//! time. All of the crate's `unsafe` is in `x86`.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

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

/// A kernel that this processor can run.
#[derive(Clone, Copy)]
pub(crate) enum AnyKernel {
    Portable(Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
}

impl AnyKernel {
    /// With their names, slowest first.
    pub fn available() -> impl Iterator<Item = (&'static str, Self)> {
        [
            ("portable", Some(Self::Portable(Portable))),
            #[cfg(target_arch = "x86_64")]
            ("AVX2", x86::Avx2::detect().map(Self::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("AVX-512", x86::Avx512::detect().map(Self::Avx512)),
        ]
        .into_iter()
        .filter_map(|(name, kernel)| Some((name, kernel?)))
    }

    pub fn best() -> Self {
        Self::available().last().map_or(Self::Portable(Portable), |(_, kernel)| kernel)
    }
}

/// Evaluates an expression with the [`Kernel`] inside an [`AnyKernel`].
macro_rules! with_kernel {
    ($any:expr, |$kernel:ident| $body:expr) => {
        match $any {
            $crate::rules::AnyKernel::Portable($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::rules::AnyKernel::Avx2($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::rules::AnyKernel::Avx512($kernel) => $body,
        }
    };
}
pub(crate) use with_kernel;
