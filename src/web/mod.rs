//! What the bot serves over HTTP: the web board, and apart from it health and metrics.

mod analysis;
mod animation;
mod assets;
mod bearer;
mod closing;
mod front_end;
mod hub;
mod import;
mod language;
mod member;
pub mod monitoring;
mod page;
mod protocol;
mod requests;
mod screen;
mod sdk;
mod shared;
mod sign_in;
mod slow_requests;
mod socket;
mod standings;
mod tournament_games;

pub use front_end::{MOST_SOCKETS, WebBoard, listen};
pub use sdk::Sdk;
pub use shared::{Activity, BoardSetup, Identify, Post};
