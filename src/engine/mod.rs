//! Choosing and scoring moves. Nothing here waits or does I/O.

pub mod adaptive;
pub mod analysis;
mod analyst;
mod classic;
mod endgame;
pub mod explain;
mod last_squares;
mod level;
mod midgame;
pub mod openings;
mod patterns;
mod players;
mod punishment;
pub mod puzzle;
pub mod report;
pub mod review;
mod root;
mod search;
pub mod sparring;
mod stability;
mod table;
pub mod training;
mod watch;
mod weights;

pub use analyst::{Analyst, BestMove, Budget, Horizon, Score};
pub use level::Level;
pub use midgame::probe_depth;
pub use players::{MASTER_TIME, choose_move};
pub use punishment::Punishment;
pub use puzzle::Grade;
pub use watch::Watch;

use crate::rules::{AnyKernel, Bitboard, Board, Kernel, Square, perft_with, with_kernel};

/// Each way of generating moves that this processor has, slowest first, as a name and its perft.
pub fn perft_paths() -> impl Iterator<Item = (&'static str, impl Fn(u32) -> u64)> {
    AnyKernel::available().map(|(name, kernel)| (name, move |depth| perft_with(kernel, depth)))
}

/// By each of those ways, the moves of `player`, and the discs that one on `square` would flip.
pub fn move_paths(
    player: u64,
    opponent: u64,
    square: Square,
) -> impl Iterator<Item = (&'static str, [Bitboard; 2])> {
    let board = Board { player, opponent };
    AnyKernel::available().map(move |(name, any)| {
        (name, with_kernel!(any, |kernel| [kernel.moves(board), kernel.flips(board, square)]))
    })
}
