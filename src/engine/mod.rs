//! Choosing and scoring moves. Nothing here waits or does I/O.

pub mod adaptive;
pub mod analysis;
mod analyst;
pub mod book;
mod classic;
mod confidence;
mod endgame;
pub mod explain;
mod last_squares;
mod level;
mod midgame;
mod near_end;
pub mod openings;
mod patterns;
mod players;
pub mod probcut;
mod punishment;
pub mod puzzle;
mod recent;
pub mod report;
pub mod review;
mod root;
mod search;
pub mod sparring;
mod squares;
mod stability;
mod table;
pub mod training;
mod watch;
mod weights;

pub use analyst::{Analyst, BestMove, Budget, Choices, Horizon, Limit, Score};
pub use confidence::Confidence;
pub use level::Level;
pub use players::{MASTER_TIME, book_move, choose_move};
pub use punishment::Punishment;
pub use puzzle::Grade;
pub use root::Reach;
pub use watch::Watch;

use crate::rules::{AnyKernel, Bitboard, Board, Kernel, Position, Square, perft_with, with_kernel};

/// Raised whenever the weights, the book or the search change, so that stored reviews are redone.
pub const VERSION: i64 = 3;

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

/// By each of those ways, the bare evaluation for the side to move.
pub fn evaluation_paths(position: Position) -> impl Iterator<Item = (&'static str, Score)> {
    let board = position.board();
    let features = patterns::Node::new(board).features([board.moves(), board.pass().moves()]);
    AnyKernel::available().map(move |(name, any)| {
        (name, Score(with_kernel!(any, |kernel| weights::TRAINED.evaluate(kernel, &features))))
    })
}
