//! Links to what a member can study. As text they are paths, such as `task/corners/0/a1`, which stand
//! in old buttons and bookmarks, and so never change.

use std::{fmt, str::FromStr};

use strum::ParseError;

use super::{AttemptId, GameId, Lesson, PuzzleKind, ReviewId};
use crate::rules::{Colour, Square};

fn parse<T: FromStr>(text: &str) -> Result<T, ParseError> {
    text.parse().or(Err(ParseError::VariantNotFound))
}

/// A review as a member has opened it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewLink {
    pub review: ReviewId,
    /// None for a game from elsewhere.
    pub game: Option<GameId>,
    /// The side that the member has said was theirs, in a game from elsewhere.
    pub side: Option<Colour>,
}

impl fmt::Display for ReviewLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = match self.side {
            Some(Colour::Dark) => "dark",
            Some(Colour::Light) => "light",
            None => "both",
        };
        write!(f, "{}-{}-{side}", self.review, self.game.map_or(0, |id| id.0))
    }
}

impl FromStr for ReviewLink {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (review, game, side) = match text.split('-').collect::<Vec<_>>()[..] {
            [review, game, "dark"] => (review, game, Some(Colour::Dark)),
            [review, game, "light"] => (review, game, Some(Colour::Light)),
            [review, game, "both"] => (review, game, None),
            _ => return Err(ParseError::VariantNotFound),
        };
        let game = Some(parse(game)?).filter(|&game| game != GameId(0));
        Ok(Self { review: parse(review)?, game, side })
    }
}

/// How a member came to try a mistake again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RetrySource {
    Review(ReviewLink),
    /// As a puzzle from their own games.
    Puzzle(ReviewId),
}

impl RetrySource {
    pub fn review(self) -> ReviewId {
        let (Self::Review(ReviewLink { review, .. }) | Self::Puzzle(review)) = self;
        review
    }
}

/// What a member has answered to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    NotYet,
    Move(Square),
    GaveUp,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotYet => f.write_str("ask"),
            Self::Move(square) => square.fmt(f),
            Self::GaveUp => f.write_str("show"),
        }
    }
}

impl FromStr for Answer {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text {
            "ask" => Ok(Self::NotYet),
            "show" => Ok(Self::GaveUp),
            square => parse(square).map(Self::Move),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyLink {
    Progress,
    /// Where the member left off: in this lesson, or at all.
    Learn(Option<Lesson>),
    Task {
        lesson: Lesson,
        task: usize,
        tried: Option<Square>,
    },
    /// The position of a reviewed game after `index` moves.
    Retry {
        source: RetrySource,
        index: usize,
        answer: Answer,
    },
    /// The next of the puzzles from the member's own mistakes.
    OwnPuzzle,
    /// The puzzle that the member is on, or a new one.
    Puzzle(PuzzleKind),
    /// `seen` is how many moves the attempt's line had.
    PuzzleMove {
        kind: PuzzleKind,
        attempt: AttemptId,
        seen: usize,
        square: Square,
    },
    /// An attempt that is over: its result, or so many moves of its solution.
    Attempt {
        kind: PuzzleKind,
        attempt: AttemptId,
        moves: Option<usize>,
    },
    PuzzleAgain {
        kind: PuzzleKind,
        attempt: AttemptId,
    },
}

impl StudyLink {
    pub fn is_move(self) -> bool {
        matches!(
            self,
            Self::Task { tried: Some(_), .. }
                | Self::Retry { answer: Answer::Move(_), .. }
                | Self::PuzzleMove { .. }
        )
    }
}

impl fmt::Display for StudyLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Progress => write!(f, "progress"),
            Self::Learn(None) => write!(f, "learn"),
            Self::Learn(Some(lesson)) => write!(f, "learn/{lesson}"),
            Self::Task { lesson, task, tried: None } => write!(f, "task/{lesson}/{task}"),
            Self::Task { lesson, task, tried: Some(square) } => {
                write!(f, "task/{lesson}/{task}/{square}")
            }
            Self::Retry { source: RetrySource::Review(link), index, answer } => {
                write!(f, "retry/{link}/{index}/{answer}")
            }
            Self::Retry { source: RetrySource::Puzzle(review), index, answer } => {
                write!(f, "own/{review}/{index}/{answer}")
            }
            Self::OwnPuzzle => write!(f, "own"),
            Self::Puzzle(kind) => write!(f, "puzzle/{kind}"),
            Self::PuzzleMove { kind, attempt, seen, square } => {
                write!(f, "puzzle/{kind}/{attempt}/{seen}/{square}")
            }
            Self::Attempt { kind, attempt, moves: None } => write!(f, "attempt/{kind}/{attempt}"),
            Self::Attempt { kind, attempt, moves: Some(moves) } => {
                write!(f, "attempt/{kind}/{attempt}/{moves}")
            }
            Self::PuzzleAgain { kind, attempt } => write!(f, "again/{kind}/{attempt}"),
        }
    }
}

impl FromStr for StudyLink {
    type Err = ParseError;

    fn from_str(path: &str) -> Result<Self, ParseError> {
        let retry = |source, index, answer| {
            Ok(Self::Retry { source, index: parse(index)?, answer: parse(answer)? })
        };
        Ok(match path.split('/').collect::<Vec<_>>()[..] {
            ["progress"] => Self::Progress,
            ["learn"] => Self::Learn(None),
            ["learn", lesson] => Self::Learn(Some(parse(lesson)?)),
            ["task", lesson, task, ref tried @ ..] if tried.len() <= 1 => Self::Task {
                lesson: parse(lesson)?,
                task: parse(task)?,
                tried: tried.first().copied().map(parse).transpose()?,
            },
            ["retry", link, index, answer] => {
                retry(RetrySource::Review(parse(link)?), index, answer)?
            }
            ["own", review, index, answer] => {
                retry(RetrySource::Puzzle(parse(review)?), index, answer)?
            }
            ["own"] => Self::OwnPuzzle,
            ["puzzle", kind] => Self::Puzzle(parse(kind)?),
            ["puzzle", kind, attempt, seen, square] => Self::PuzzleMove {
                kind: parse(kind)?,
                attempt: parse(attempt)?,
                seen: parse(seen)?,
                square: parse(square)?,
            },
            ["attempt", kind, attempt, ref moves @ ..] if moves.len() <= 1 => Self::Attempt {
                kind: parse(kind)?,
                attempt: parse(attempt)?,
                moves: moves.first().copied().map(parse).transpose()?,
            },
            ["again", kind, attempt] => {
                Self::PuzzleAgain { kind: parse(kind)?, attempt: parse(attempt)? }
            }
            _ => return Err(ParseError::VariantNotFound),
        })
    }
}
