//! How a language puts words together.

use super::{Locale, t};

impl Locale {
    /// Its own name for itself.
    pub fn name(self) -> String {
        t!(self, "language-name")
    }

    pub fn decimal_separator(self) -> String {
        t!(self, "decimal-separator")
    }

    /// Those that there are, in a row.
    pub fn sentences(self, parts: impl IntoIterator<Item = impl Into<Option<String>>>) -> String {
        let parts: Vec<_> = parts.into_iter().filter_map(Into::into).collect();
        parts.join(&t!(self, "sentence-separator"))
    }

    /// Ends a phrase as a sentence ends.
    pub fn sentence(self, phrase: &str) -> String {
        t!(self, "sentence", phrase)
    }
}
