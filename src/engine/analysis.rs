//! What the engine makes of one position: a score for each move, and the best line.

use std::{
    iter,
    time::{Duration, Instant},
};

use super::{
    Analyst, Choices, Confidence, Horizon, Limit, Score, Watch,
    book::BOOK,
    explain::{self, LINE_MOVES},
    review::lead,
};
use crate::rules::{Position, Square};

/// The most empty squares with which a position is solved on request.
pub const SOLVE_FROM: u32 = 26;
/// It takes well under a millisecond, so a glance always has scores.
const LEAST_DEPTH: u32 = 2;
const MOST_DEPTH: u32 = 24;
/// With so few more empty squares than a search's depth, solving takes no longer.
const SOLVE_WITHIN: u32 = 8;
/// The depth of the estimates by which a solve orders its moves.
const ORDERING_DEPTH: u32 = 12;

/// From the least sure to the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    Depth(u32),
    /// From the opening book, which has searched the positions that follow too.
    Book,
    /// The best moves and their score are exact, and worse ones may be estimates of this depth.
    Solved(u32),
    Exact,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    pub choices: Choices,
    pub best_line: Vec<Square>,
    pub certainty: Certainty,
}

impl Evaluation {
    /// What dark can expect in `position`, which this is of.
    pub fn lead(&self, position: Position) -> Score {
        lead(position, &self.choices)
    }

    pub fn can_deepen(&self) -> bool {
        self.certainty < Certainty::Depth(MOST_DEPTH)
    }

    pub fn has_exact_result(&self) -> bool {
        self.certainty > Certainty::Book
    }
}

pub fn can_solve(position: Position) -> bool {
    position.turn().is_some() && position.empty().count() <= SOLVE_FROM
}

/// The deepest look that fits into `time`.
pub fn glance(analyst: &Analyst, position: Position, time: Duration) -> Evaluation {
    let limit = Limit { deadline: Some(Instant::now() + time), ..Limit::NONE };
    let deeper = |found: &Scores| match found.certainty {
        Certainty::Depth(depth @ ..MOST_DEPTH) => look(analyst, position, depth + 2, limit),
        _ => None,
    };
    let first = look(analyst, position, LEAST_DEPTH, Limit::NONE);
    let deepest = iter::successors(first, deeper).last();
    let evaluation = deepest.and_then(|found| found.with_line(analyst, position, Limit::NONE));
    evaluation.expect("a search without a limit ends")
}

/// The next look after one of `depth`, unless it is stopped or takes longer than `time`.
pub fn deepen(
    analyst: &Analyst,
    position: Position,
    depth: u32,
    time: Duration,
    watch: &Watch,
) -> Option<Evaluation> {
    let limit = Limit { deadline: Some(Instant::now() + time), watch: Some(watch), ..Limit::NONE };
    look(analyst, position, depth + 2, limit)?.with_line(analyst, position, limit)
}

/// The exact result, unless it is stopped or takes longer than `time`. The worse moves are solved
/// too, if that takes no more than `time_for_others`.
pub fn solve(
    analyst: &Analyst,
    position: Position,
    time: Duration,
    time_for_others: Duration,
    watch: &Watch,
) -> Option<Evaluation> {
    let deadline = Instant::now() + time;
    let limit = Limit { deadline: Some(deadline), watch: Some(watch), ..Limit::NONE };
    let mut found = look(analyst, position, ORDERING_DEPTH, limit)?;
    if found.certainty != Certainty::Exact {
        let choices = analyst.solve_best(position, found.choices, Confidence::Certain, limit)?;
        found = Scores { choices, certainty: Certainty::Solved(ORDERING_DEPTH) };
    }
    let evaluation = found.with_line(analyst, position, limit)?;
    let rest = Limit { deadline: Some(deadline.min(Instant::now() + time_for_others)), ..limit };
    let Some(mut choices) = analyst.score_moves_within(position, Horizon::End, rest) else {
        return Some(evaluation);
    };
    // Among equal moves, the one that begins the line stays first.
    choices.sort_by_key(|(square, _)| evaluation.best_line.first() != Some(square));
    Some(Evaluation { choices, certainty: Certainty::Exact, ..evaluation })
}

/// An evaluation without its line, which is worked out only for the last of several.
struct Scores {
    choices: Choices,
    certainty: Certainty,
}

fn look(analyst: &Analyst, position: Position, depth: u32, limit: Limit<'_>) -> Option<Scores> {
    if let Some(choices) = BOOK.deep_choices(position) {
        return Some(Scores { choices, certainty: Certainty::Book });
    }
    let reaches_end = position.turn().is_none() || position.empty().count() <= depth + SOLVE_WITHIN;
    let (horizon, certainty) = match reaches_end {
        true => (Horizon::End, Certainty::Exact),
        false => (Horizon::Moves(depth), Certainty::Depth(depth)),
    };
    let choices = analyst.score_moves_within(position, horizon, limit)?;
    Some(Scores { choices, certainty })
}

impl Scores {
    fn with_line(
        self,
        analyst: &Analyst,
        position: Position,
        limit: Limit<'_>,
    ) -> Option<Evaluation> {
        let best_line = match (self.choices.first(), self.certainty) {
            (None, _) => Vec::new(),
            (Some(&(first, _)), Certainty::Depth(_) | Certainty::Book) => {
                expected_line(analyst, position, first)
            }
            (Some(&best), _) => perfect_line(analyst, position, best, limit)?,
        };
        Some(Evaluation { choices: self.choices, best_line, certainty: self.certainty })
    }
}

/// The book's line, the search's own as far as it is remembered, and then that of quick searches.
fn expected_line(analyst: &Analyst, start: Position, first: Square) -> Vec<Square> {
    let (mut line, mut position, mut next) = (Vec::new(), start, Some(first));
    while let Some(square) = next.filter(|_| line.len() < LINE_MOVES)
        && let Ok(after) = position.play(square)
    {
        line.push(square);
        (position, next) =
            (after, BOOK.best_move(after).or_else(|| analyst.remembered_move(after)));
    }
    explain::extend(analyst, start, &line)
}

/// Each move keeps the exact score.
fn perfect_line(
    analyst: &Analyst,
    start: Position,
    (first, score): (Square, Score),
    limit: Limit<'_>,
) -> Option<Vec<Square>> {
    let best_in = |position: Position| {
        let own = score.whole_discs() * if position.turn() == start.turn() { 1 } else { -1 };
        for square in analyst.remembered_move(position).into_iter().chain(position.moves()) {
            if analyst.beats(position, square, own - 1, Confidence::Certain, limit)? {
                return Some(square);
            }
        }
        None
    };
    let (mut line, mut position, mut next) = (Vec::new(), start, Some(first));
    while let Some(square) = next
        && let Ok(after) = position.play(square)
    {
        line.push(square);
        (position, next) = (after, best_in(after));
    }
    position.turn().is_none().then_some(line)
}
