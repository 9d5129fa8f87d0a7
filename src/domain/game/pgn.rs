use time::OffsetDateTime;

use super::Game;
use crate::{
    domain::{Ending, Verdict},
    notation::{Pgn, PgnResult},
    rules::ByColour,
};

impl Game {
    pub fn pgn<'a>(&'a self, event: &'a str, names: ByColour<String>) -> Pgn<'a> {
        let result = match self.outcome.map(|outcome| (outcome.verdict, outcome.ending)) {
            None | Some((Verdict::Aborted, _)) => PgnResult::Unfinished,
            Some((_, Ending::PlayedOut)) => PgnResult::PlayedOut,
            Some((_, Ending::DrawAgreed)) => PgnResult::DrawAgreed,
            Some((_, Ending::Resigned(loser))) => PgnResult::Resigned(loser),
            Some((_, Ending::OutOfTime(loser))) => PgnResult::OutOfTime(loser),
        };
        let started = OffsetDateTime::from_unix_timestamp(self.started_at.seconds()).ok();
        Pgn { event, date: started.map(OffsetDateTime::date), names, line: &self.line, result }
    }
}
