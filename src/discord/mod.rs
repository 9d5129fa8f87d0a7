//! The chat front end. `api` talks to Discord, `delivery` keeps messages in step with games, and
//! `features` has the commands, clicks and views. Only this module uses serenity.

pub mod action;
mod api;
mod bot;
mod command;
mod delivery;
mod dispatch;
mod error;
mod features;
mod front_end;
#[cfg(debug_assertions)]
mod injected_panic;
mod options;
mod registry;
mod repeats;
mod request;
mod taps;

pub use action::Action;
pub use api::{
    Activity, Connection, Finding, GatewayError, Session, SessionSpacing, Shards, close_listener,
};
pub use bot::PageOffer;
pub use delivery::{Locks, boards_for_page};
pub use features::PagePosts;
pub use front_end::Chat;
pub use registry::commands;
