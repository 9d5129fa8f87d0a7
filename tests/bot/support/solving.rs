//! Solvers that are too plain to be wrong, to check the engine by.

use reversi_bot::rules::{Colour, Position, Square};

/// Dark's lead after perfect play, by trying everything.
pub fn exhaustive(position: Position) -> i32 {
    let outcomes =
        position.moves().into_iter().map(|square| exhaustive(position.play(square).unwrap()));
    match position.turn() {
        Some(Colour::Dark) => outcomes.max().unwrap(),
        Some(Colour::Light) => outcomes.min().unwrap(),
        None => position.tournament_score().dark as i32 * 2 - 64,
    }
}

/// Dark's lead after perfect play, by alpha-beta and nothing else.
pub fn alpha_beta(position: Position, mut alpha: i32, mut beta: i32) -> i32 {
    let Some(turn) = position.turn() else { return exhaustive(position) };
    for square in position.moves() {
        let score = alpha_beta(position.play(square).unwrap(), alpha, beta);
        (alpha, beta) =
            if turn == Colour::Dark { (alpha.max(score), beta) } else { (alpha, beta.min(score)) };
        if alpha >= beta {
            break;
        }
    }
    if turn == Colour::Dark { alpha.min(beta) } else { beta.max(alpha) }
}

/// The score that a move gets for the side that plays it.
pub fn true_score(position: Position, square: Square) -> i32 {
    let lead = alpha_beta(position.play(square).unwrap(), -64, 64);
    if position.turn() == Some(Colour::Dark) { lead } else { -lead }
}
