//! Tournaments. One is read and written whole, under the lock of its row. A transaction takes that
//! lock before any game's or member's.

mod lists;
mod reading;
mod writing;
