//! The Adaptive level: twenty steps of strength, and a member's way up and down them.

mod attention;
mod player;
mod progress;
mod step;
mod traits;

use player::Player;
pub use progress::Progress;
use rand::Rng;
pub use step::{ParseStepError, Step};
use traits::Traits;

use crate::rules::{Position, Square};

/// The move that `step` plays, or `None` when the game is over. The same `rng` gives the same move.
pub fn choose_move(step: Step, position: Position, rng: &mut impl Rng) -> Option<Square> {
    Player(Traits::of(step)).choose(position.board(), rng)
}
