//! What the commands that start a game share: their options, and putting the board where it was asked for.

mod options;
mod posting;

pub use options::{Place, PublicPlace, terms};
pub use posting::{post, post_game};
