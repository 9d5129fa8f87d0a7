//! What the commands that start a game share: their options, and putting the board where it was asked for.

mod opening;
mod options;
mod posting;

pub use opening::named_openings;
pub use options::{Place, PublicPlace, terms};
pub use posting::{post, post_game};
