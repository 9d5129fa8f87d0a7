//! A tournament in words, and as files.

mod export;
mod words;

pub use export::{csv, pgn};
pub use words::{game_notes, note, place, progress, terms};
