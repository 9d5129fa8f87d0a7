use super::{AnyKernel, Board, Kernel, with_kernel};

/// Counts the lines of `depth` plies from the start, to check move generation.
/// A forced pass is a ply, and a game that ends sooner counts as one line.
///
/// ```
/// assert_eq!(reversi_bot::rules::perft(3), 56);
/// ```
pub fn perft(depth: u32) -> u64 {
    perft_with(AnyKernel::best(), depth)
}

pub(crate) fn perft_with(kernel: AnyKernel, depth: u32) -> u64 {
    with_kernel!(kernel, |kernel| leaves(kernel, Board::START, depth))
}

fn leaves(kernel: impl Kernel, board: Board, depth: u32) -> u64 {
    kernel.enter(
        #[inline(always)]
        move || {
            let moves = kernel.moves(board);
            if depth <= 1 {
                return u64::from(moves.count() * depth).max(1);
            }
            if moves.is_empty() {
                let is_over = kernel.moves(board.pass()).is_empty();
                return if is_over { 1 } else { leaves(kernel, board.pass(), depth - 1) };
            }
            let mut count = 0;
            for square in moves {
                let next = kernel.play(board, square);
                count += match depth {
                    2 => u64::from(kernel.moves(next).count().max(1)),
                    _ => leaves(kernel, next, depth - 1),
                };
            }
            count
        },
    )
}
