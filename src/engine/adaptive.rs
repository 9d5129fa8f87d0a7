//! The Adaptive level: twenty steps of strength, and a member's way up and down them.

mod attention;
mod player;
mod progress;
mod step;
mod traits;

use rand::Rng;

use crate::rules::{Position, Square};
use player::Player;
pub use progress::Progress;
pub use step::{ParseStepError, Step};
use traits::Traits;

/// The move that `step` plays, or `None` when the game is over. The same `rng` gives the same move.
pub fn choose_move(step: Step, position: Position, rng: &mut impl Rng) -> Option<Square> {
    Player(Traits::of(step)).choose(position.board(), rng)
}
