//! Making the weights from nothing but self-play. A round plays games with the latest weights and
//! fits new ones to the recent games; the caller keeps both, and so can resume.

mod fitting;
mod self_play;

pub use fitting::{fit, held_out_error, untrained};
pub use self_play::{LabelledGame, RoundPlan, match_points};

pub use super::weights::{TRAINED, Weights};
