mod clocks;
mod faults;
mod formats;
mod organising;
mod properties;
mod standings;
mod start_times;

pub use organising::correct;
