//! Games as other sites and programs save them, and as people paste them. Each format has a reader,
//! which gives the game as it was written, and one replay checks them all. Whatever could change the
//! game and is not understood is an error, never skipped, so that no game is misread.
//!
//! No reader relies on line breaks, since pasting loses them.

mod archive;
mod board_string;
mod caption;
mod characters;
mod diagram;
mod error;
mod fen;
mod format;
mod ggf;
mod grid;
mod link;
mod name_labels;
mod pgn;
mod plain;
mod quest;
mod record;
mod replay;
mod result;
mod runs;
mod sgf;
mod tree;
mod variant;
mod written;
mod wthor;

pub use archive::{Archive, LARGEST_FILE};
pub use error::ImportError;
pub(super) use fen::Fen;
pub use ggf::move_name;
pub use record::Record;
pub use result::StatedResult;
pub(super) use variant::suggests_a_variant;
