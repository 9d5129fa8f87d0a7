use super::Board;

/// Counts the lines of `depth` plies from the start, to check move generation.
/// A forced pass is a ply, and a game that ends sooner counts as one line.
///
/// ```
/// assert_eq!(reversi_bot::rules::perft(3), 56);
/// ```
pub fn perft(depth: u32) -> u64 {
    leaves(Board::START, depth)
}

fn leaves(board: Board, depth: u32) -> u64 {
    let moves = board.moves();
    match depth {
        0 => 1,
        1 => u64::from(moves.count().max(1)),
        _ if !moves.is_empty() => {
            moves.into_iter().map(|square| leaves(board.play(square), depth - 1)).sum()
        }
        _ if board.pass().moves().is_empty() => 1,
        _ => leaves(board.pass(), depth - 1),
    }
}
