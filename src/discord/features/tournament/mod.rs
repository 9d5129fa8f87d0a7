//! Tournaments: `/reversi-tournament`, the card and its buttons, and `/reversi tournaments`.

pub mod card;
mod correcting;
mod create;
mod list;
mod organising;
mod playing;

pub use correcting::CorrectCommand;
pub use create::CreateCommand;
pub use list::ListCommand;
pub use organising::{CancelCommand, RemoveCommand, StopRepeatCommand};
