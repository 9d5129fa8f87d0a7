//! Tournaments: what organisers and players do in them, and what happens by itself.

mod director;
mod organising;
mod request;
mod view;

pub(super) use director::Director;
pub use organising::Tournaments;
pub use request::TournamentRequest;
pub use view::{TournamentExport, TournamentView};
