//! The web board's server. Its page is tested in `tests/browser`.

mod activity;
mod analysis;
mod chat;
mod clocks;
mod limits;
mod playing;
mod reach;
mod sessions;
mod studying;
mod tournaments;
