//! A Discord on loopback, for trying, testing and loading the bot. It refuses what Discord refuses,
//! and knows nothing of the bot or of Reversi.

mod activities;
mod answers;
mod api;
mod application;
mod bounded;
mod cast;
mod channel;
mod faults;
mod gateway;
mod guild;
mod guild_routes;
mod interactions;
mod limits;
mod members;
mod message;
mod options;
mod page;
mod people;
mod rate_limits;
mod routes;
mod server;
mod socket;
mod stand_in;
mod threads;
mod world;

pub use channel::{Channel, ChannelKind, Overwrite, OverwriteKind};
pub use faults::Fault;
pub use guild::{Guild, Role};
pub use interactions::{Answer, AnswerKind};
pub use members::{Failed, Invocation};
pub use message::{File, Message};
pub use options::Argument;
pub use people::{Actor, BOT_ID, Id, User, permission, snowflake};
pub use server::APP_PATH;
pub use stand_in::StandIn;
pub use world::{Capacity, World};
