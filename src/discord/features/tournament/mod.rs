//! Tournaments: `/reversi-tournament`, the card and its buttons, and `/reversi tournaments`.

pub mod card;
mod create;
mod list;
mod organising;
mod playing;

pub use create::CreateCommand;
pub use list::ListCommand;
pub use organising::{CancelCommand, CorrectCommand, RemoveCommand, StopRepeatCommand};
