//! For tests and benchmarks: the same work by each kernel that this processor can run.

use super::{Score, patterns, weights};
use crate::rules::{AnyKernel, Bitboard, Board, Kernel, Position, Square, perft_with, with_kernel};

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
