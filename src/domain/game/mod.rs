//! One game: its seats, clock, offers and outcome.

mod assistance;
mod offers;
mod pgn;
mod reminders;
mod state;

pub use offers::KEEP_PLACES;
pub use state::{DOUBLE_TAP, Game, TurnId, Version};
