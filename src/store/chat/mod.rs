//! Chat's own tables: the messages that show games and tournaments, pings, and where commands are registered.
//! `service` sees none of these types. It only asks in which channel a game is shown and whether a
//! turn has arrived there, and has boards redrawn when a member hides their name, changes their
//! language or is erased.

mod addresses;
mod boards;
mod handle;
mod lag;
mod pings;
mod registrations;
mod tournaments;

pub use addresses::{Address, Reach, Token, TokenRole, Visibility};
pub use boards::{BoardKey, BoardMessage, BoardPlace, BoardRole, OwnThread};
pub use handle::ChatStore;
pub use pings::Ping;
pub use tournaments::{CardKey, CardKind, CardMessage};
