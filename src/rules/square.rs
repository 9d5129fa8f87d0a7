use std::{fmt, str::FromStr};

/// One of the 64 squares, from a1 (top left) to h8 (bottom right). Squares sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in a column (0 is `a`) and a row (0 is `1`), if both are below 8.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    /// The square of a bit's number; only the low six bits of `index` count.
    pub(crate) const fn from_index(index: u32) -> Self {
        Self((index & 63) as u8)
    }

    /// 0 for a1, 7 for h1, 63 for h8.
    pub const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    /// 0 for `a` to 7 for `h`.
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// 0 for `1` to 7 for `8`.
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }

    /// The square of a letter and a digit, in either case or width.
    pub(crate) fn from_chars(letter: char, digit: char) -> Option<Self> {
        let offset = |c: char, first: u8| u8::try_from(narrow(c)).ok()?.checked_sub(first);
        Self::new(offset(letter, b'a')?, offset(digit, b'1')?)
    }
}

/// Lower-case ASCII for the full-width forms that Japanese and Chinese keyboards type.
pub(crate) fn narrow(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ => c,
    }
    .to_ascii_lowercase()
}

/// The text does not name a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a letter from a to h and a digit from 1 to 8, such as f5")]
#[non_exhaustive]
pub struct ParseSquareError;

/// Reads a square as people type it: `f5`, `F5`, `f 5`, `f-5`, `5f` or `ｆ５`.
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut chars = text.chars().filter(|&c| !c.is_whitespace() && !"-,".contains(narrow(c)));
        let (Some(first), Some(second), None) = (chars.next(), chars.next(), chars.next()) else {
            return Err(ParseSquareError);
        };
        Self::from_chars(first, second).or(Self::from_chars(second, first)).ok_or(ParseSquareError)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Typed text as it is compared: trimmed, narrow and in lower case.
pub(crate) fn fold_typed(text: &str) -> String {
    text.trim().chars().map(narrow).collect::<String>().to_lowercase()
}
