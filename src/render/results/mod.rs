//! How a tournament ended: its podium, over a table or a bracket.

mod bracket;
mod key;
mod picture;
mod podium;
mod sheet;
mod table;
mod tile;

pub use bracket::{Bracket, BracketMatch, BracketRound, BracketSeat};
pub use key::Key;
pub use picture::{Detail, ResultsPicture};
pub use podium::Step;
pub use table::{Cell, Row, Table};
pub use tile::{Outcome, Tile};
