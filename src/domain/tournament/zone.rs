use std::{fmt, str::FromStr};

use jiff::tz::{self, Offset, TimeZone};
use strum::ParseError;

/// A time zone that is named beyond doubt: `Europe/Paris`, `UTC` or `UTC+2`. An
/// abbreviation is not, since `CST` alone means three.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    name: String,
    pub(super) rules: TimeZone,
}

impl Zone {
    pub fn utc() -> Self {
        Self { name: "UTC".to_owned(), rules: TimeZone::UTC }
    }

    /// From `+2`, `-0330` or `+05:30`.
    fn fixed(text: &str) -> Option<Self> {
        let (sign, digits) = text.split_at_checked(1)?;
        let (hours, minutes) = match digits.split_once(':') {
            Some(parts) => parts,
            None if digits.len() == 4 => digits.split_at_checked(2)?,
            None => (digits, "0"),
        };
        let hours = hours.parse::<u8>().ok().filter(|&hours| hours <= 14)?;
        let minutes = minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?;
        let seconds = i32::from(hours) * 3600 + i32::from(minutes) * 60;
        let offset = Offset::from_seconds(if sign == "-" { -seconds } else { seconds }).ok()?;
        let name = format!("UTC{sign}{hours:02}:{minutes:02}");
        Some(Self { name, rules: TimeZone::fixed(offset) })
    }

    /// The signs in the names under `Etc` are the reverse of what anyone expects.
    fn of_place(place: &str) -> Option<Self> {
        let is_clear = place.contains('/') && !place.starts_with("etc/");
        let rules = tz::db().get(place).ok().filter(|_| is_clear)?;
        Some(Self { name: rules.iana_name()?.to_owned(), rules })
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl FromStr for Zone {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let lower = text.to_lowercase();
        let rest = ["utc", "gmt", "etc/utc"].iter().find_map(|it| lower.strip_prefix(it));
        let zone = match rest.unwrap_or(&lower) {
            "" | "z" if !lower.is_empty() => Some(Self::utc()),
            offset if offset.starts_with(['+', '-']) => Self::fixed(offset),
            _ => Self::of_place(&lower),
        };
        zone.ok_or(ParseError::VariantNotFound)
    }
}
