//! Reversi (Othello) for Discord.
//!
//! This library exists for the `reversi-bot` binary, its tests and its benchmarks. Only [`rules`]
//! is a supported API; everything else may change in any release.

#[warn(missing_docs)]
pub mod rules;

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod demo;
#[doc(hidden)]
pub mod discord;
#[doc(hidden)]
pub mod domain;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod locale;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod present;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod service;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod web;
