//! What the bot serves over HTTP.

pub mod monitoring;
