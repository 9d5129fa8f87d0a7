//! Choosing and scoring moves. Nothing here waits or does I/O.

pub mod adaptive;
pub mod analysis;
mod analyst;
pub mod book;
mod classic;
mod confidence;
mod endgame;
pub mod explain;
mod kernel_paths;
mod last_squares;
mod level;
mod midgame;
mod near_end;
pub mod openings;
mod parallel;
mod patterns;
mod players;
pub mod probcut;
mod punishment;
pub mod puzzle;
mod recent;
pub mod report;
pub mod review;
mod root;
mod search;
pub mod sparring;
mod squares;
mod stability;
mod table;
pub mod training;
mod watch;
mod weights;

pub use analyst::{Analyst, BestMove, Budget, Choices, Horizon, Limit, Score};
pub use confidence::Confidence;
pub use kernel_paths::{evaluation_paths, move_paths, perft_paths};
pub use level::Level;
pub use parallel::in_parallel;
pub use players::{MASTER_TIME, book_move, choose_move};
pub use punishment::Punishment;
pub use puzzle::Grade;
pub use root::Reach;
pub use watch::Watch;

/// Raised whenever the weights, the book or the search change, so that stored reviews are redone.
pub const VERSION: i64 = 3;
