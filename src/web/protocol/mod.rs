//! The frames on the socket. `assets/board/protocol.js` describes them for the page.

mod analysis;
mod frames;
mod game;
mod lobby;
mod requests;
mod review;
mod study;
mod tournament;
mod values;

pub use analysis::{Analysis, Evaluation, Imported, NamedOpening};
pub use frames::{Frame, Member, Outcome, Share, Welcome};
pub use game::Game;
pub use lobby::{Invitation, Lobby};
pub use requests::{Action, AnalysisAction, Hello, Numbered, Request};
pub use review::Review;
pub use study::StudyPage;
pub use tournament::{Standings, Tournament, TournamentGame};
pub use values::Key;
