//! The words, pictures and links that both front ends make of what `service` gives them.

mod comments;
pub mod drawing;
mod links;
mod names;
mod notes;
pub mod picture;
mod post;
mod results;
mod side_result;
pub mod tournament;

pub use comments::comment;
pub use links::PublicUrl;
pub use names::{drawn_name, drawn_player_name, plain_name};
pub use notes::{help_cost, invitation_terms, level_summary, rating_change, stakes_notes};
pub use post::post_link;
pub use results::{results_alt, results_picture};
pub use side_result::SideResult;
