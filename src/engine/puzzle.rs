//! Endgames from self-play in which dark is to move, and exactly one move wins.

use rand::{SeedableRng, rngs::StdRng};

use super::{Analyst, Budget, Horizon, Level, Score, choose_move, classic, openings};
use crate::rules::{Colour, Line, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    fn empties(self) -> [u32; 2] {
        match self {
            Self::Easy => [7, 6],
            Self::Medium => [10, 8],
            Self::Hard => [14, 12],
        }
    }
}

/// Every move of an ending with its exact score, best first.
pub fn exact_scores(position: Position) -> Vec<(Square, Score)> {
    Analyst::new(256).score_moves(position, Horizon::End, None).unwrap_or_default()
}

/// Adds perfect moves for as long as `goes_on` says so of the side to move.
pub fn play_perfectly(line: &mut Line, goes_on: impl Fn(Colour) -> bool) {
    let analyst = Analyst::new(256);
    while line.position().turn().is_some_and(&goes_on)
        && let Some(best) = analyst.best_move(line.position(), Budget::untimed(1))
        && line.play(best.square).is_ok()
    {}
}

fn is_puzzle(position: Position, grade: Grade) -> bool {
    if position.turn() != Some(Colour::Dark) || position.moves().count() < 3 {
        return false;
    }
    let [(winner, best), (_, second), ..] = exact_scores(position)[..] else { return false };
    let is_obvious = || classic::MEDIUM.best_moves(position.board()).contains(&winner);
    best.0 > 0 && second.0 <= 0 && (grade == Grade::Easy || !is_obvious())
}

/// Plays the game of this seed, and gives it as far as a puzzle if it passes through one.
pub fn find(grade: Grade, seed: u64) -> Option<Line> {
    let mut rng = StdRng::seed_from_u64(seed);
    let ([most, fewest], mut line) = (grade.empties(), openings::random(&mut rng));
    while line.position().empty().count() >= fewest {
        let position = line.position();
        if position.empty().count() <= most && is_puzzle(position, grade) {
            return Some(line);
        }
        line.play(choose_move(Level::Expert, position, &mut rng)?).ok()?;
    }
    None
}
