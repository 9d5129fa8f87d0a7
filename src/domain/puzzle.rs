//! A member's attempts at puzzles.

use strum::{Display, EnumString, VariantArray};

use super::{AttemptId, Timestamp};
use crate::{engine::Grade, rules::Line};

/// Days since 1970, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    const MILLISECONDS: i64 = 86_400_000;

    pub fn of(time: Timestamp) -> Self {
        Self(time.0.div_euclid(Self::MILLISECONDS))
    }

    pub fn end(self) -> Timestamp {
        Timestamp((self.0 + 1) * Self::MILLISECONDS)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PuzzleKind {
    Daily,
    Easy,
    Medium,
    Hard,
}

impl PuzzleKind {
    pub fn grade(self) -> Grade {
        match self {
            Self::Easy => Grade::Easy,
            Self::Daily | Self::Medium => Grade::Medium,
            Self::Hard => Grade::Hard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum AttemptState {
    Open,
    Solved,
    /// The line's last move threw the win away.
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: AttemptId,
    pub kind: PuzzleKind,
    pub day: Day,
    /// The game that leads to the puzzle, and then the moves of the attempt.
    pub line: Line,
    pub opening_len: usize,
    pub state: AttemptState,
    /// The member has had a go at it before, so it counts for nothing.
    pub is_retry: bool,
}

impl Attempt {
    /// The game that leads to the puzzle.
    pub fn start(&self) -> Line {
        self.line.first(self.opening_len)
    }

    /// The daily puzzle has one try.
    pub fn can_be_retried(&self) -> bool {
        self.kind != PuzzleKind::Daily && self.state == AttemptState::Failed
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub solved: u32,
    /// Practice puzzles solved in a row.
    pub run: u32,
    pub best_run: u32,
    /// Daily puzzles solved on days in a row, up to `latest_day`.
    pub days: u32,
    pub best_days: u32,
    pub latest_day: Day,
}

impl PuzzleRecord {
    /// The daily streak, which lasts until a day has been missed.
    pub fn streak(&self, today: Day) -> u32 {
        if today.0 <= self.latest_day.0 + 1 { self.days } else { 0 }
    }

    pub fn count(&mut self, attempt: &Attempt) {
        let extended = match attempt.state {
            _ if attempt.is_retry => return,
            AttemptState::Open => return,
            AttemptState::Solved => |streak| streak + 1,
            AttemptState::Failed => |_| 0,
        };
        self.solved += extended(0);
        if attempt.kind == PuzzleKind::Daily {
            (self.days, self.latest_day) = (extended(self.streak(attempt.day)), attempt.day);
        } else {
            self.run = extended(self.run);
        }
        (self.best_run, self.best_days) =
            (self.best_run.max(self.run), self.best_days.max(self.days));
    }
}
