//! The words, pictures and links that both front ends make of what `service` gives them.

mod advice;
pub mod analysis;
mod buttons;
mod comments;
pub mod drawing;
mod imports;
mod links;
mod moves;
mod names;
mod notes;
mod openings;
pub mod picture;
mod post;
mod punishments;
pub mod reasons;
mod results;
mod side_result;
pub mod study;
pub mod tournament;

pub use advice::advice;
pub use buttons::{Button, Target};
pub use comments::Commentary;
pub use imports::record_notes;
pub use links::PublicUrl;
pub use moves::{describe_moves, hint};
pub use names::{drawn_name, drawn_player_name, plain_name};
pub use notes::{
    help_cost, invitation_terms, level_summary, rating_change, stakes_notes, step_change,
    step_notes,
};
pub use openings::{commonest_openings, opening_name};
pub use post::{link_to_post, post_link};
pub use results::{results_alt, results_picture};
pub use side_result::SideResult;
