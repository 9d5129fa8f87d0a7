use std::{fmt, str::FromStr};

use crate::rules::{ByColour, Colour, Position};

/// The result that a record gives. As text it is `33-31`, `1-0`, `0-1`, `1/2-1/2` or `B+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatedResult {
    Discs(ByColour<u32>),
    Win(Colour),
    /// By this many discs, as SGF and GGF give it.
    WinBy(Colour, u32),
    Draw,
}

impl StatedResult {
    /// From dark's discs less light's, with or without a sign and decimals.
    pub(super) fn from_margin(text: &str) -> Option<Self> {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let margin: i8 = whole.parse().ok().filter(|_| decimals.bytes().all(|b| b == b'0'))?;
        let winner = if margin > 0 { Colour::Dark } else { Colour::Light };
        Some(if margin == 0 {
            Self::Draw
        } else {
            Self::WinBy(winner, margin.unsigned_abs().into())
        })
    }

    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Discs(discs) => Self::Discs(ByColour::from_fn(|colour| discs[!colour])),
            Self::Win(winner) => Self::Win(!winner),
            Self::WinBy(winner, margin) => Self::WinBy(!winner, margin),
            Self::Draw => Self::Draw,
        }
    }

    /// An unfinished game may have any result, and empty squares may go to the winner or to nobody.
    pub(super) fn fits(self, end: Position) -> bool {
        let fits = |score: ByColour<u32>| match self {
            Self::Discs(discs) => discs == score,
            Self::Win(winner) => end.leader() == Some(winner),
            Self::WinBy(winner, margin) => {
                score[winner].checked_sub(score[!winner]) == Some(margin)
            }
            Self::Draw => end.leader().is_none(),
        };
        end.turn().is_some() || fits(end.counts()) || fits(end.tournament_score())
    }
}

impl fmt::Display for StatedResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Discs(ByColour { dark, light }) => write!(f, "{dark}-{light}"),
            Self::Win(winner) => f.write_str(ByColour { dark: "1-0", light: "0-1" }[winner]),
            Self::WinBy(winner, margin) => {
                write!(f, "{}+{margin}", ByColour { dark: 'B', light: 'W' }[winner])
            }
            Self::Draw => f.write_str("1/2-1/2"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a result is written as 33-31, 1-0, 0-1, 1/2-1/2 or B+2")]
pub struct ParseResultError;

impl FromStr for StatedResult {
    type Err = ParseResultError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_ascii_lowercase().replace(['–', ':'], "-").replace(' ', "");
        let by_margin = |margin| Self::from_margin(margin).ok_or(ParseResultError);
        let count = |text: &str| text.parse::<u8>().map(u32::from).map_err(|_| ParseResultError);
        match (text.as_str(), text.split_once(['-', '+'])) {
            ("1-0" | "b+", _) => Ok(Self::Win(Colour::Dark)),
            ("0-1" | "w+", _) => Ok(Self::Win(Colour::Light)),
            ("1/2-1/2" | "½-½" | "0.5-0.5" | "0" | "draw", _) => Ok(Self::Draw),
            (_, Some(("b", margin))) => by_margin(margin),
            (_, Some(("w", margin))) => by_margin(margin).map(Self::reversed),
            (_, Some((dark, light))) => {
                let (dark, light) = (count(dark)?, count(light)?);
                // Less than the four discs of the start is match points, or stands for "unknown".
                let discs = (dark + light >= 4).then_some(ByColour { dark, light });
                discs.map(Self::Discs).ok_or(ParseResultError)
            }
            _ => Err(ParseResultError),
        }
    }
}
