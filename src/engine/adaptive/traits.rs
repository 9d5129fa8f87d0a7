//! What each step sees and knows.

use super::Step;

/// One step's strengths and failings. Chances and shares run from 0 to 1; values are in discs.
#[derive(Clone, Copy)]
pub struct Traits {
    /// Moves looked ahead, counting both sides. At least 2: its move and the replies it notices.
    pub depth: u32,
    /// With this many empty squares or fewer, it looks to the end of the game.
    pub counts_from: u32,
    /// The chance of overlooking a diagonal move of its own. Other moves are easier to see.
    pub misses_moves: f32,
    /// Likewise for the opponent's replies.
    pub misses_replies: f32,
    /// How well it has learnt to watch the corners and to value them.
    pub corner_sense: f32,
    /// The share of the engine's judgement that it has.
    pub insight: f32,
    /// What it thinks that each flipped disc is worth.
    pub greed: f32,
    /// What it thinks that a square beside an empty corner is worth, as a way to that corner.
    /// Without this mistake, no step would be weak enough for someone who plays at random.
    pub lure: f32,
    /// The most by which it misjudges a move, either way.
    pub error: f32,
}

/// A row for each step, with the fields in their order above. Each row is tuned to score about two
/// thirds against the one before, which `cargo bench -- adaptive` checks.
#[rustfmt::skip]
const STEPS: [(u32, u32, [f32; 7]); 20] = [
    (2,  0, [0.70, 1.00, 0.00, 0.00, 1.00, 1.50, 1.00]),
    (2,  0, [0.65, 1.00, 0.04, 0.00, 1.00, 0.40, 1.00]),
    (2,  0, [0.60, 0.96, 0.13, 0.00, 1.00, 0.10, 1.00]),
    (2,  0, [0.55, 0.92, 0.24, 0.01, 1.00, 0.00, 1.00]),
    (2,  0, [0.52, 0.86, 0.35, 0.03, 1.00, 0.00, 1.00]),
    (2,  0, [0.48, 0.79, 0.47, 0.05, 1.00, 0.00, 1.00]),
    (2,  0, [0.45, 0.71, 0.58, 0.08, 1.00, 0.00, 1.00]),
    (2,  0, [0.41, 0.64, 0.66, 0.12, 1.00, 0.00, 1.50]),
    (2,  0, [0.37, 0.58, 0.72, 0.18, 1.00, 0.00, 2.00]),
    (2,  0, [0.33, 0.52, 0.78, 0.24, 1.00, 0.00, 2.50]),
    (2,  4, [0.27, 0.46, 0.82, 0.33, 1.00, 0.00, 3.00]),
    (2,  4, [0.22, 0.41, 0.85, 0.41, 1.00, 0.00, 3.50]),
    (2,  6, [0.16, 0.33, 0.88, 0.52, 0.80, 0.00, 4.00]),
    (2,  6, [0.13, 0.28, 0.91, 0.61, 0.65, 0.00, 4.00]),
    (2,  8, [0.08, 0.18, 0.94, 0.61, 0.42, 0.00, 3.50]),
    (2,  8, [0.04, 0.10, 0.96, 0.64, 0.20, 0.00, 3.10]),
    (2,  8, [0.04, 0.09, 0.98, 1.00, 0.20, 0.00, 3.30]),
    (2, 10, [0.02, 0.06, 0.99, 1.00, 0.15, 0.00, 2.90]),
    (2, 12, [0.01, 0.02, 1.00, 1.00, 0.08, 0.00, 1.60]),
    (3, 12, [0.00, 0.02, 1.00, 1.00, 0.05, 0.00, 2.05]),
];

impl Traits {
    pub fn of(step: Step) -> Self {
        let (depth, counts_from, rest) = STEPS[step.number() as usize - 1];
        let [misses_moves, misses_replies, corner_sense, insight, greed, lure, error] = rest;
        Self {
            depth,
            counts_from,
            misses_moves,
            misses_replies,
            corner_sense,
            insight,
            greed,
            lure,
            error,
        }
    }
}
