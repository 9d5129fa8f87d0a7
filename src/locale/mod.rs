//! Every word that a member reads, from the Fluent files in `assets/locales`.
//!
//! `t!(locale, "message-id", name = value)` gives a message. Ids are always literals, so that a test
//! can hold the code and the files to each other.

mod bundle;
mod imports;
mod refusals;
mod tournaments;
mod values;

pub use bundle::{Argument, Locale, Localise, OneDecimal, Text};
pub(crate) use bundle::{t, text};
