//! One game: its seats, clock, offers and outcome.

mod assistance;
mod offers;
mod pgn;
mod state;

pub use state::{DOUBLE_TAP, Game, TurnId, Version};
