//! Games as other sites and programs save them, and as people paste them. Whatever is not
//! understood is an error, never skipped, so that no game is misread.

mod error;
mod movetext;
mod properties;
mod replay;
mod start;
mod written;

pub use error::ImportError;
pub use replay::{import, import_file};
