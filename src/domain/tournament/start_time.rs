//! A start as an organiser types it.

use std::time::Duration;

use jiff::{
    Span, ToSpan,
    civil::{Date, DateTime, Time},
    tz::AmbiguousOffset,
};

use super::{Weekly, Zone};
use crate::{domain::Timestamp, rules::fold_typed};

const FURTHEST: Duration = Duration::from_secs(366 * 24 * 3600);
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StartTimeError {
    Unreadable,
    NoZone,
    /// An abbreviation, or words that name no zone.
    UnclearZone(String),
    /// `7:30` may be morning or evening.
    UnclearHour,
    /// `3/4` may be in March or April, and `next Friday` in either of two weeks.
    UnclearDay,
    /// The clocks go forward over it.
    Skipped,
    /// The clocks go back over it.
    Twice,
    Past(Timestamp),
    TooFarAhead,
}

use StartTimeError::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartTime {
    pub at: Timestamp,
    /// The zone is UTC where none was named.
    pub weekly: Weekly,
}

#[derive(Clone, Copy)]
enum Day {
    /// So many days after today.
    Ahead(i8),
    /// From 0 for Monday.
    Weekday(i8),
    Date(Date),
}

impl StartTime {
    /// Reads `in 2h`, a Discord timestamp, or a time with its zone and perhaps a day, in any order.
    pub fn parse(typed: &str, now: Timestamp) -> Result<Self, StartTimeError> {
        let text = fold_typed(typed);
        let (text, clock) = (text.trim_matches(['`', ' ']), now.instant().ok_or(Unreadable)?);
        let in_utc = |at| (Zone::utc().rules.to_datetime(at), Zone::utc());
        let (local, zone) = if let Some(span) = text.strip_prefix("in ") {
            let span: Span = span.trim().parse().map_err(|_| Unreadable)?;
            (in_utc(clock).0.checked_add(span).map_err(|_| TooFarAhead)?, Zone::utc())
        } else if let Some(markup) = text.strip_prefix("<t:") {
            let seconds = markup.split([':', '>']).next().and_then(|it| it.parse().ok());
            in_utc(
                jiff::Timestamp::from_second(seconds.ok_or(Unreadable)?)
                    .map_err(|_| TooFarAhead)?,
            )
        } else if let Ok(instant) = text.parse::<jiff::Timestamp>() {
            in_utc(instant)
        } else {
            wall_time(text, clock)?
        };
        let instant = zone.rules.to_ambiguous_timestamp(local);
        let at = match instant.offset() {
            AmbiguousOffset::Gap { .. } => return Err(Skipped),
            AmbiguousOffset::Fold { .. } => return Err(Twice),
            _ => Timestamp::from(instant.compatible().map_err(|_| TooFarAhead)?),
        };
        match at {
            _ if at <= now => Err(Past(at)),
            _ if at.since(now) > FURTHEST => Err(TooFarAhead),
            _ => Ok(Self { at, weekly: Weekly { local, zone, empty_weeks: 0 } }),
        }
    }
}

fn wall_time(text: &str, now: jiff::Timestamp) -> Result<(DateTime, Zone), StartTimeError> {
    let text = format!("{} ", text.replace(',', " ")).replace(" am ", "am ").replace(" pm ", "pm ");
    let (mut day, mut time, mut zone_words) = (None, None, Vec::new());
    for word in text.split_whitespace().filter(|word| !["at", "on", "this"].contains(word)) {
        let is_repeated = if let Some(named) = read_day(word)? {
            day.replace(named).is_some()
        } else if word.starts_with(|c: char| c.is_ascii_digit()) {
            time.replace(read_time(&word.replace('.', ":"))?).is_some()
        } else {
            zone_words.push(word);
            false
        };
        if is_repeated {
            return Err(Unreadable);
        }
    }
    let time = time.ok_or(Unreadable)?;
    if time.hour() < 12 && text.contains("tonight") {
        return Err(UnclearHour);
    }
    if zone_words.is_empty() {
        return Err(NoZone);
    }
    let zone: Zone = zone_words
        .join("_")
        .replace("_+", "+")
        .replace("_-", "-")
        .parse()
        .map_err(|_| UnclearZone(zone_words.join(" ")))?;

    let today = zone.rules.to_datetime(now);
    let has_passed = time <= today.time();
    let ahead = match day {
        Some(Day::Date(date)) => return Ok((date.to_datetime(time), zone)),
        Some(Day::Ahead(days)) => days,
        Some(Day::Weekday(day)) => {
            match (day - today.weekday().to_monday_zero_offset()).rem_euclid(7) {
                0 if has_passed => 7,
                days => days,
            }
        }
        None => has_passed.into(),
    };
    let date = today.date().checked_add(ahead.days()).map_err(|_| TooFarAhead)?;
    Ok((date.to_datetime(time), zone))
}

fn read_day(word: &str) -> Result<Option<Day>, StartTimeError> {
    let is_numeric = word.starts_with(|c: char| c.is_ascii_digit());
    let weekday = WEEKDAYS.iter().position(|name| word.len() >= 3 && name.starts_with(word));
    Ok(match word {
        "today" | "tonight" => Some(Day::Ahead(0)),
        "tomorrow" => Some(Day::Ahead(1)),
        "next" => return Err(UnclearDay),
        _ if is_numeric && (word.contains('/') || word.matches('.').count() > 1) => {
            return Err(UnclearDay);
        }
        _ if is_numeric && word.contains('-') => {
            Some(Day::Date(Date::strptime("%F", word).map_err(|_| UnclearDay)?))
        }
        _ => weekday.map(|day| Day::Weekday(day as i8)),
    })
}

fn read_time(word: &str) -> Result<Time, StartTimeError> {
    let time = ["%I:%M%p", "%I%p"].iter().find_map(|format| Time::strptime(format, word).ok());
    match (time, Time::strptime("%H:%M", word)) {
        (Some(time), _) => Ok(time),
        (_, Ok(time)) if time.hour() > 0 && word.find(':') == Some(1) => Err(UnclearHour),
        (_, time) => time.map_err(|_| Unreadable),
    }
}
