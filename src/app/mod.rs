//! The command line: settings, wiring and shutdown.

mod book;
mod bot;
mod check;
mod cli;
mod copies;
mod database;
mod demo;
mod engine_input;
mod environment;
mod forget;
mod gtp;
mod long_jobs;
mod nboard;
mod openings;
mod process;
mod settings;
mod solve;
mod threads;
mod train;
mod web_board;

pub use bot::run;
pub use cli::main;
pub use environment::Environment;
pub use process::Error;
pub use settings::Settings;
