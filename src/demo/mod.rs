//! A Discord on loopback, for trying, testing and loading the bot. It refuses what Discord refuses,
//! and knows nothing of the bot or of Reversi.

mod activities;
mod answers;
mod api;
mod application;
mod bounded;
mod cast;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod members;
mod message;
mod page;
mod people;
mod routes;
mod server;
mod socket;
mod stand_in;
mod world;

pub use faults::Fault;
pub use interactions::{Answer, AnswerKind};
pub use members::{Argument, Failed, Invocation};
pub use message::{File, Message};
pub use people::{Actor, BOT_ID, Channel, ChannelKind, Id, User, permission, snowflake};
pub use server::APP_PATH;
pub use stand_in::StandIn;
pub use world::{Capacity, World};
