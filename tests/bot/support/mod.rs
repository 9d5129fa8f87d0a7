mod club;
mod database;
mod lines;
mod pictures;
mod reading;

pub use club::*;
pub use database::*;
pub use lines::*;
pub use pictures::*;
pub use reading::*;
