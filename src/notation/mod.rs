//! Games and positions as people save them, in and out.

mod import;
pub mod openings;
mod pgn;
pub mod text;

pub use import::{Archive, ImportError, LARGEST_FILE, Record, StatedResult, move_name};
pub use pgn::{Pgn, PgnResult};
