use std::borrow::Cow;

use fluent_bundle::FluentValue;

use super::{Locale, Localise};
use crate::{
    domain::{
        Rating,
        tournament::{Points, Score},
    },
    rules::{Line, Square},
};

/// What may stand in a message. A value's key is deliberately not enough.
pub trait Argument {
    fn argument(&self, locale: Locale) -> FluentValue<'_>;
}

impl<T: Localise> Argument for T {
    fn argument(&self, locale: Locale) -> FluentValue<'_> {
        self.localise(locale).into()
    }
}

impl Argument for str {
    fn argument(&self, _: Locale) -> FluentValue<'_> {
        FluentValue::String(Cow::Borrowed(self))
    }
}

/// A number that is shown to a tenth.
pub struct OneDecimal(pub f64);

impl Argument for OneDecimal {
    fn argument(&self, locale: Locale) -> FluentValue<'_> {
        // Fluent writes a point in every language.
        format!("{:.1}", self.0).replace('.', &locale.decimal_separator()).into()
    }
}

macro_rules! arguments {
    ($convert:expr => $($type:ty),*) => {$(
        impl Argument for $type {
            fn argument(&self, _: Locale) -> FluentValue<'_> {
                $convert(self).into()
            }
        }
    )*};
}

// Numbers stay numbers, so that a message can choose its plural.
arguments!(Clone::clone => u32, u64, usize);
// These read the same in any language.
arguments!(ToString::to_string => Square, Line, Rating, Points, Score);
