//! Every word that a member reads, from the Fluent files in `assets/locales`: a folder for each language.
//!
//! `t!(locale, "message-id", name = value)` gives a message. Ids are literals, except those of lessons,
//! so that a test can hold the code and the files to each other.

mod arguments;
mod bundle;
mod imports;
mod localise;
mod macros;
mod punctuation;
mod refusals;
mod tournaments;
mod values;

pub use arguments::{Argument, OneDecimal};
pub use bundle::{Catalogue, Locale};
pub use localise::{Localise, Text};
pub(crate) use macros::{t, text};
