use jiff::tz::TimeZone;

use super::Game;
use crate::{
    domain::{Ending, Verdict},
    notation::{Pgn, PgnResult},
    rules::ByColour,
};

impl Game {
    pub fn pgn<'a>(&'a self, event: &'a str, names: ByColour<String>) -> Pgn<'a> {
        let result = match self.outcome.map(|outcome| (outcome.verdict, outcome.ending)) {
            Some((_, Ending::OutOfTime(absent))) if self.no_show().is_some() => {
                PgnResult::OutOfTime(absent)
            }
            None | Some((Verdict::Aborted, _) | (_, Ending::CalledOff)) => PgnResult::Unfinished,
            Some((_, Ending::PlayedOut)) => PgnResult::PlayedOut,
            Some((_, Ending::DrawAgreed)) => PgnResult::DrawAgreed,
            Some((_, Ending::Resigned(loser))) => PgnResult::Resigned(loser),
            Some((_, Ending::OutOfTime(loser))) => PgnResult::OutOfTime(loser),
        };
        let date = self.started_at.instant().map(|at| TimeZone::UTC.to_datetime(at).date());
        Pgn {
            event,
            date,
            names,
            line: &self.line,
            given: self.opening_len,
            result,
            more_tags: Vec::new(),
        }
    }
}
