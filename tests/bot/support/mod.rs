mod database;
mod in_process;
mod lines;
mod monitor;
mod pictures;
mod playing;
mod reading;
mod reference;
mod rig;
mod time;

pub use database::*;
pub use lines::*;
pub use pictures::*;
pub use playing::*;
pub use reading::*;
pub use reference::*;
pub use rig::*;
pub use time::*;
