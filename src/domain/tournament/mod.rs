//! A tournament: who has entered, whom they play, and how they stand.

mod arena;
mod entry;
mod format;
mod knockout;
mod matching;
mod pairing;
mod progress;
mod refusal;
mod round_robin;
mod standing;
mod standings;
mod start_time;
mod state;
mod summary;
mod swiss;
mod weekly;
mod zone;

pub use format::{ARENA_MINUTES, Format, PAUSE_SECONDS, Rules, SWISS_ROUNDS};
pub use knockout::Match;
pub use matching::cheapest_pairs;
pub use pairing::{Decision, GameResult, Pairing, Score, Seed};
pub use progress::CORRECTION_TIME;
pub use refusal::{LONGEST_NAME, MAX_OPEN, TournamentRefusal};
pub use standing::{Points, Standing};
pub use standings::Coefficient;
pub use start_time::{StartTime, StartTimeError};
pub use state::{Cancellation, Entrant, Stage, Status, Tournament};
pub use summary::{TournamentGame, TournamentSummary, Trophy};
pub use weekly::Weekly;
pub use zone::Zone;
