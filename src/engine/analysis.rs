//! What the engine makes of one position: a score for each move, and the best line.

use std::{
    cmp::Reverse,
    time::{Duration, Instant},
};

use super::{
    Analyst, Horizon, Score, Watch,
    analyst::Limit,
    explain::{self, LINE_MOVES},
    review::Choices,
};
use crate::rules::{Colour, Position, Square};

/// The most empty squares with which a position is solved on request.
pub const SOLVE_FROM: u32 = 26;
/// It takes well under a millisecond, so a glance always has scores.
const LEAST_DEPTH: u32 = 2;
const MOST_DEPTH: u32 = 24;
/// With so few more empty squares than a search's depth, solving takes no longer.
const SOLVER_LEAD: u32 = 8;
/// The depth of the estimates by which a solve orders its moves.
const ORDERING_DEPTH: u32 = 12;
/// Once a solve has the result, it spends this long on the scores of the worse moves.
const TIME_FOR_OTHERS: Duration = Duration::from_secs(5);

/// From the least sure to the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    Depth(u32),
    /// The best move and its score are exact, and the other scores are of this depth.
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
        !matches!(self.certainty, Certainty::Depth(_))
    }
}

/// Dark's prospects, given the scores of the position's moves.
pub fn lead(position: Position, choices: &Choices) -> Score {
    match (position.turn(), choices.first()) {
        (Some(Colour::Dark), Some(&(_, score))) => score,
        (Some(Colour::Light), Some(&(_, score))) => Score(-score.0),
        _ => Score::of_discs(2 * position.tournament_score().dark as i32 - 64),
    }
}

pub fn can_solve(position: Position) -> bool {
    position.turn().is_some() && position.empty().count() <= SOLVE_FROM
}

/// The deepest look that fits into `time`.
pub fn glance(analyst: &Analyst, position: Position, time: Duration) -> Evaluation {
    let limit = Limit { deadline: Some(Instant::now() + time), watch: None };
    let mut found = look(analyst, position, LEAST_DEPTH, Limit::default()).unwrap_or_default();
    while let Certainty::Depth(depth @ ..MOST_DEPTH) = found.certainty
        && let Some(deeper) = look(analyst, position, depth + 2, limit)
    {
        found = deeper;
    }
    found.with_line(analyst, position, Limit::default())
}

/// The next look after one of `depth`, unless it is stopped or takes longer than `time`.
pub fn deepen(
    analyst: &Analyst,
    position: Position,
    depth: u32,
    time: Duration,
    watch: &Watch,
) -> Option<Evaluation> {
    let limit = Limit { deadline: Some(Instant::now() + time), watch: Some(watch) };
    Some(look(analyst, position, depth + 2, limit)?.with_line(analyst, position, limit))
}

/// The exact result, unless it is stopped or takes longer than `time`.
pub fn solve(
    analyst: &Analyst,
    position: Position,
    time: Duration,
    watch: &Watch,
) -> Option<Evaluation> {
    let deadline = Instant::now() + time;
    let limit = Limit { deadline: Some(deadline), watch: Some(watch) };
    let mut found = look(analyst, position, ORDERING_DEPTH, limit)?;
    if found.certainty != Certainty::Exact {
        found = prove_best(analyst, position, found.choices, limit)?;
    }
    let evaluation = found.with_line(analyst, position, limit);
    let rest = Limit { deadline: Some(deadline.min(Instant::now() + TIME_FOR_OTHERS)), ..limit };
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

impl Default for Scores {
    fn default() -> Self {
        Self { choices: Vec::new(), certainty: Certainty::Exact }
    }
}

fn look(analyst: &Analyst, position: Position, depth: u32, limit: Limit<'_>) -> Option<Scores> {
    let reaches_end = position.turn().is_none() || position.empty().count() <= depth + SOLVER_LEAD;
    let (horizon, certainty) = match reaches_end {
        true => (Horizon::End, Certainty::Exact),
        false => (Horizon::Moves(depth), Certainty::Depth(depth)),
    };
    Some(Scores { choices: analyst.score_moves_within(position, horizon, limit)?, certainty })
}

/// Solves the likeliest move, and proves of each other that it is no better, or else solves that too.
fn prove_best(
    analyst: &Analyst,
    position: Position,
    mut choices: Choices,
    limit: Limit<'_>,
) -> Option<Scores> {
    let mut best: Option<(Square, Score)> = None;
    for &(square, _) in &choices {
        let is_better = match best {
            Some((_, score)) => analyst.beats(position, square, score.whole_discs(), limit)?,
            None => true,
        };
        if is_better {
            best = Some((square, analyst.score_move(position, square, Horizon::End, limit)?));
        }
        limit.watch.inspect(|watch| watch.count_solved());
    }
    let (best, exact) = best?;
    for (square, score) in &mut choices {
        *score = if *square == best { exact } else { Score(score.0.min(exact.0 - 1)) };
    }
    choices.sort_by_key(|&(_, score)| Reverse(score));
    Some(Scores { choices, certainty: Certainty::Solved(ORDERING_DEPTH) })
}

impl Scores {
    fn with_line(self, analyst: &Analyst, position: Position, limit: Limit<'_>) -> Evaluation {
        let best_line = match (self.choices.first(), self.certainty) {
            (None, _) => Vec::new(),
            (Some(&(first, _)), Certainty::Depth(_)) => expected_line(analyst, position, first),
            (Some(&best), _) => perfect_line(analyst, position, best, limit),
        };
        Evaluation { choices: self.choices, best_line, certainty: self.certainty }
    }
}

/// The search's own line as far as it is remembered, and then that of quick searches.
fn expected_line(analyst: &Analyst, start: Position, first: Square) -> Vec<Square> {
    let (mut line, mut position, mut next) = (Vec::new(), start, Some(first));
    while let Some(square) = next.filter(|_| line.len() < LINE_MOVES)
        && let Ok(after) = position.play(square)
    {
        line.push(square);
        (position, next) = (after, analyst.remembered_move(after));
    }
    explain::extend(analyst, start, &line)
}

/// Each move keeps the exact score. The line stops short if the search has to.
fn perfect_line(
    analyst: &Analyst,
    start: Position,
    (first, score): (Square, Score),
    limit: Limit<'_>,
) -> Vec<Square> {
    let best_in = |position: Position| {
        let own = score.whole_discs() * if position.turn() == start.turn() { 1 } else { -1 };
        for square in analyst.remembered_move(position).into_iter().chain(position.moves()) {
            if analyst.beats(position, square, own - 1, limit)? {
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
    line
}
