//! Reviews of finished games, ours or from elsewhere.

mod handlers;
mod pages;

pub use handlers::{ReviewCommand, open_record};
