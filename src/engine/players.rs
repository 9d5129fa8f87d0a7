//! How each level chooses its move.

use std::time::{Duration, Instant};

use rand::{Rng, seq::IndexedRandom};

use super::{Analyst, Budget, Horizon, Level, Score, adaptive, classic};
use crate::rules::{Position, Square};

/// How long Master thinks when the engine has time to spare.
pub const MASTER_TIME: Duration = Duration::from_secs(1);

const EXPERT_DEPTH: u32 = 4;
const EXPERT_PERFECT_FROM: u32 = 12;
/// The top levels vary their moves most while more squares than this are empty.
const OPENING_EMPTIES: u32 = 48;
const OPENING_DEPTH: u32 = 14;
/// Moves within this much of the best count as equal.
const NEAR: Score = Score::of_discs(1);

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
                empties if empties > OPENING_EMPTIES => (Horizon::Moves(EXPERT_DEPTH), NEAR),
                _ => (Horizon::Moves(EXPERT_DEPTH), Score(NEAR.0 / 2)),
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

impl Budget {
    /// From now.
    pub fn of(time: Duration, threads: usize) -> Self {
        Self { deadline: Instant::now().checked_add(time), threads }
    }
}

impl Analyst {
    pub fn master_move(
        &self,
        position: Position,
        budget: Budget,
        rng: &mut impl Rng,
    ) -> Option<Square> {
        if position.moves().count() == 1 {
            return position.moves().into_iter().next();
        }
        if position.empty().count() > OPENING_EMPTIES {
            let depths = (2..=OPENING_DEPTH).step_by(2).map(Horizon::Moves);
            if let Some(deepest) = depths
                .map_while(|horizon| self.score_moves(position, horizon, budget.deadline))
                .last()
            {
                return near_best(&deepest, NEAR, rng);
            }
        }
        self.best_move(position, budget).map(|best| best.square)
    }
}
