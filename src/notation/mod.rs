//! Games and positions as people save them, in and out.

mod import;
mod pgn;
pub mod text;

pub use import::{ImportError, import, import_file};
pub use pgn::{Pgn, PgnResult};
