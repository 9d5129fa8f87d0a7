//! Every integration test, in one binary to keep the build short.

mod admin;
mod ai_games;
mod bad_input;
mod boards;
mod challenges;
mod clock;
mod demo;
mod engine;
mod game;
mod history;
mod manners;
mod pairing;
mod pictures;
mod pings;
mod privacy;
mod records;
mod reference_data;
mod rules;
mod stand_in;
mod start_up;
mod store;
mod strong_engine;
mod support;
