//! Choosing moves. Nothing here waits or does I/O.

mod classic;
mod level;

pub use level::Level;
use rand::Rng;

use crate::rules::{Position, Square};

/// The move that `level` plays, or `None` when the game is over. The same `rng` gives the same move.
pub fn choose_move(level: Level, position: Position, rng: &mut impl Rng) -> Option<Square> {
    let style = match level {
        Level::Easy => &classic::EASY,
        Level::Medium => &classic::MEDIUM,
        Level::Hard => &classic::HARD,
    };
    style.choose(position.board(), rng)
}
