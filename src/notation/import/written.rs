use super::ImportError;
use crate::rules::{Colour, Square};

/// A move as it was written; only some formats say whose it is.
#[derive(Clone, Copy)]
pub(super) enum WrittenMove {
    Move(Option<Colour>, Square),
    Pass,
}

pub(super) fn unreadable(written: &[WrittenMove], found: &str) -> ImportError {
    let number = 1 + written.iter().filter(|entry| matches!(entry, WrittenMove::Move(..))).count();
    let word = found.split_whitespace().next().unwrap_or_default();
    ImportError::Unreadable { number, found: word.chars().take(12).collect() }
}
