//! A game's message: its text, picture and controls.

mod attachment;
pub mod controls;
mod message;

pub use attachment::attachment;
pub use message::{last_moves, result, view};
