use std::fmt;

use rand::{CryptoRng, RngExt};

use crate::rules::narrow;

/// No two of these are easily taken for each other, and they leave 64 million codes.
const ALPHABET: &[u8] = b"ACDEFHJKMNPRTWXY3479";
const LENGTH: usize = 6;

/// What a friend types to enter a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomCode(String);

impl RoomCode {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(
            (0..LENGTH)
                .map(|_| char::from(ALPHABET[rng.random_range(0..ALPHABET.len())]))
                .collect(),
        )
    }

    /// Reads six letters and digits in any case, width or spacing.
    pub fn parse(typed: &str) -> Option<Self> {
        let kept = typed.chars().map(narrow).filter(|c| c.is_alphanumeric());
        let code: String = kept.map(|c| c.to_ascii_uppercase()).collect();
        (code.is_ascii() && code.len() == LENGTH).then_some(Self(code))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
