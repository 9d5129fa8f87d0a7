mod club;
mod database;
mod lines;
mod monitor;
mod pictures;
mod playing;
mod reading;
mod reference;

pub use club::*;
pub use database::*;
pub use lines::*;
pub use pictures::*;
pub use playing::*;
pub use reading::*;
pub use reference::*;
