//! A game's message: its text, picture and controls.

pub mod controls;
mod message;
pub mod picture;

pub use message::{describe_moves, last_moves, result, view};
