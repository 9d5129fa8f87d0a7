//! Chat's own tables: the messages that show games, pings, and where commands are registered.

mod addresses;
mod boards;
mod handle;
mod lag;
mod pings;
mod registrations;

pub use addresses::{Address, Reach, Token, TokenRole, Visibility};
pub use boards::{BoardKey, BoardMessage, BoardRole};
pub use handle::ChatStore;
pub use pings::Ping;
