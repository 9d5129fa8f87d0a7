//! Keeping messages in step with games and tournaments. Every board message has a row, with the version that it
//! shows and the one that it should; whatever lags is redrawn.

mod boards;
mod busy;
mod cards;
mod clicked;
mod events;
mod honours;
mod jobs;
mod locks;
mod new_board;
mod own_board;
mod pacing;
mod page_starts;
mod pings;
mod redraws;
mod round_boards;
mod rows;
mod views;

pub use boards::Boards;
pub use cards::Cards;
pub use clicked::ClickedBoard;
pub use events::follow_events;
pub use jobs::run_jobs;
pub use locks::Locks;
pub use new_board::NewBoard;
pub use own_board::OwnBoard;
pub use page_starts::boards_for_page;
pub use pings::Pings;
pub use views::{Audience, ViewContext, Views};
