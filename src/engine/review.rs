//! What the engine makes of each position of a game. This is the slow part of a review, and is stored.

use super::{
    Analyst, Choices, Confidence, Horizon, Limit, Score,
    book::BOOK,
    explain::{self, Comparison},
};
use crate::rules::{Colour, Line, Position, Square};

/// With this many empty squares or fewer, a review's scores are exact.
pub const EXACT_FROM: u32 = 18;
/// With a few more, the best moves are still followed to the end of the game, this surely.
const SOLVED_FROM: [(u32, Confidence); 2] = [(20, Confidence::Certain), (24, Confidence::High)];
/// About half a second. A board that needs more for one move, as contrived ones do, keeps its estimates.
const MOST_NODES: u64 = 12_000_000;
const DEPTH: u32 = 10;
/// A smaller loss is not worth explaining.
const EXPLAINED_FROM: Score = Score::of_discs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub line: Line,
    /// For the position after each number of moves, from none to all.
    pub choices: Vec<Choices>,
    /// For each move, unless it cost little.
    pub comparisons: Vec<Option<Comparison>>,
}

pub fn is_exact(position: Position) -> bool {
    position.empty().count() <= EXACT_FROM
}

/// The positions of a line, from the start to after its last move.
pub fn positions(line: &Line) -> Vec<Position> {
    line.positions().collect()
}

/// One position's part of a review. Going through a game backwards, each helps the next.
pub fn study(analyst: &Analyst, position: Position) -> Choices {
    if let Some(choices) = BOOK.choices(position) {
        return choices;
    }
    let horizon = if is_exact(position) { Horizon::End } else { Horizon::Moves(DEPTH) };
    let choices = analyst.score_moves(position, horizon, None).unwrap_or_default();
    let solved = SOLVED_FROM.iter().find(|&&(most, _)| position.empty().count() <= most);
    let Some(&(_, confidence)) = solved.filter(|_| !is_exact(position)) else { return choices };
    let limit = Limit { nodes: MOST_NODES, ..Limit::NONE };
    analyst.solve_best(position, choices.clone(), confidence, limit).unwrap_or(choices)
}

/// Dark's prospects, given the scores of the position's moves.
pub fn lead(position: Position, choices: &Choices) -> Score {
    match (position.turn(), choices.first()) {
        (Some(Colour::Dark), Some(&(_, score))) => score,
        (Some(Colour::Light), Some(&(_, score))) => Score(-score.0),
        _ => Score::of_discs(2 * position.tournament_score().dark as i32 - 64),
    }
}

pub fn score_of(choices: &[(Square, Score)], square: Square) -> Option<Score> {
    choices.iter().find(|&&(choice, _)| choice == square).map(|&(_, score)| score)
}

/// `played`, the best of `replies`, and the engine's line from there.
pub(super) fn line_after(
    analyst: &Analyst,
    position: Position,
    played: Square,
    replies: &[(Square, Score)],
) -> Vec<Square> {
    let start: Vec<_> = [played].into_iter().chain(replies.first().map(|best| best.0)).collect();
    explain::extend(analyst, position, &start)
}

impl Review {
    /// A review of no position yet, which [`study_earlier`](Self::study_earlier) fills from the end.
    pub fn begin(line: Line) -> Self {
        Self { line, choices: Vec::new(), comparisons: Vec::new() }
    }

    pub fn is_complete(&self) -> bool {
        self.choices.len() > self.line.plies().len()
    }

    /// Adds the latest position that is still missing.
    pub fn study_earlier(&mut self, analyst: &Analyst) {
        let Some(index) = self.line.plies().len().checked_sub(self.choices.len()) else { return };
        let position = self.position(index);
        let choices = study(analyst, position);
        if let Some(ply) = self.line.plies().get(index) {
            let got = score_of(&choices, ply.square).unwrap_or_default();
            let better = choices.first().filter(|(_, best)| best.0 - got.0 >= EXPLAINED_FROM.0);
            let comparison = better.map(|&(better, _)| Comparison {
                played: line_after(analyst, position, ply.square, &self.choices[0]),
                better: explain::extend(analyst, position, &[better]),
            });
            self.comparisons.insert(0, comparison);
        }
        self.choices.insert(0, choices);
    }

    /// The whole review at once.
    pub fn of(line: Line, analyst: &Analyst) -> Self {
        let mut review = Self::begin(line);
        while !review.is_complete() {
            review.study_earlier(analyst);
        }
        review
    }

    pub fn position(&self, moves: usize) -> Position {
        moves
            .checked_sub(1)
            .and_then(|last| self.line.plies().get(last))
            .map_or(self.line.start(), |ply| ply.after)
    }

    /// Dark's prospects after each number of moves.
    pub fn leads(&self) -> Vec<Score> {
        let scored = self.line.positions().zip(&self.choices);
        scored.map(|(position, choices)| lead(position, choices)).collect()
    }
}
