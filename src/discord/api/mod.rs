//! Talking to Discord: signing in, the gateway, requests, and the shapes of messages.

mod activity;
mod caller;
mod failure;
mod fatal_closes;
mod findings;
mod hello;
mod interaction;
mod liveness;
pub mod markup;
mod messages;
mod portal;
mod rate_limits;
mod recovery;
mod registration;
mod rest;
mod session;
mod session_spacing;
mod shard;
mod view;

pub use activity::Activity;
pub use caller::{made_at, player};
pub use failure::Failure;
pub use fatal_closes::close_listener;
pub use findings::Finding;
pub use interaction::{Interaction, Suggestion, TOKEN_LIFE};
pub use messages::Messages;
pub use portal::Installs;
pub use rest::RateLimitWait;
pub use session::{Connection, GatewayError, Session, Shards};
pub use session_spacing::SessionSpacing;
pub use shard::{Gateway, ShardListener};
pub use view::{Content, File, View, option};
