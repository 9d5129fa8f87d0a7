//! How each level chooses its move.

use std::time::Duration;

use rand::{Rng, seq::IndexedRandom};

use super::{Analyst, Budget, Horizon, Level, Score, adaptive, book::BOOK, classic, weights::DISC};
use crate::rules::{Position, Square};

/// How long Master thinks when the engine has time to spare.
pub const MASTER_TIME: Duration = Duration::from_secs(1);

const EXPERT_DEPTH: u32 = 3;
const EXPERT_PERFECT_FROM: u32 = 12;
/// Moves within this much of the best count as equal, which holds Expert at its strength.
const EXPERT_TOLERANCE: Score = Score(9 * DISC / 4);
/// Master varies its moves most while more squares than this are empty.
const OPENING_EMPTIES: u32 = 52;
const OPENING_TOLERANCE: Score = Score::of_discs(2);
const BOOK_TOLERANCE: Score = Score(DISC / 2);

/// The move that `level` plays, or `None` when the game is over. The same `rng` gives the same
/// move, except at Master, which thinks by the clock. Adaptive plays as it does against a newcomer.
pub fn choose_move(level: Level, position: Position, rng: &mut impl Rng) -> Option<Square> {
    match level {
        Level::Easy => classic::EASY.choose(position.board(), rng),
        Level::Medium => classic::MEDIUM.choose(position.board(), rng),
        Level::Hard => classic::HARD.choose(position.board(), rng),
        Level::Expert => {
            let (horizon, tolerance) = match position.empty().count() {
                ..=EXPERT_PERFECT_FROM => (Horizon::End, Score(0)),
                _ => (Horizon::Moves(EXPERT_DEPTH), EXPERT_TOLERANCE),
            };
            // With a memory of its own, since Master's would make it stronger.
            near_best(&Analyst::new(64).score_moves(position, horizon, None)?, tolerance, rng)
        }
        Level::Master => {
            Analyst::new(16 << 10).master_move(position, Budget::of(MASTER_TIME, 1), rng)
        }
        Level::Adaptive => adaptive::choose_move(adaptive::Step::START, position, rng),
    }
}

fn near_best(scored: &[(Square, Score)], tolerance: Score, rng: &mut impl Rng) -> Option<Square> {
    let floor = scored.first()?.1.0 - tolerance.0;
    let near = scored.partition_point(|(_, score)| score.0 >= floor);
    scored[..near].choose(rng).map(|&(square, _)| square)
}

/// One of the book's best moves, as long as its line goes on.
pub fn book_move(position: Position, rng: &mut impl Rng) -> Option<Square> {
    let mut choices = BOOK.deep_choices(position)?;
    choices.retain(|&(square, _)| position.play(square).is_ok_and(|after| BOOK.has(after)));
    let is_early = position.empty().count() > OPENING_EMPTIES;
    near_best(&choices, if is_early { OPENING_TOLERANCE } else { BOOK_TOLERANCE }, rng)
}

impl Analyst {
    pub fn master_move(
        &self,
        position: Position,
        budget: Budget,
        rng: &mut impl Rng,
    ) -> Option<Square> {
        book_move(position, rng).or_else(|| self.searched_move(position, budget))
    }

    /// Master's move without the book.
    pub fn searched_move(&self, position: Position, budget: Budget) -> Option<Square> {
        if position.moves().count() == 1 {
            return position.moves().into_iter().next();
        }
        self.best_move(position, budget).map(|best| best.square)
    }
}
