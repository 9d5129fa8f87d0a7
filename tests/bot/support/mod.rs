mod club;
mod database;
mod lines;
mod reading;

pub use club::*;
pub use database::*;
pub use lines::*;
pub use reading::*;
