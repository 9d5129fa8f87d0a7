//! A tournament in words, and as files.

mod export;
mod words;

pub use export::{csv, pgn};
pub use words::{corrections, game_notes, note, place, progress, terms, why_no_game};
