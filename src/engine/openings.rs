//! Balanced openings: eight random moves that leave neither side better off.

use rand::{Rng, SeedableRng, rngs::StdRng, seq::IteratorRandom};

use super::{Analyst, Horizon, Score};
use crate::rules::Line;

const MOVES: usize = 8;
/// How far ahead an opening is judged.
pub const DEPTH: u32 = 12;
pub const MARGIN: Score = Score::of_discs(2);

/// The bundled transcripts, which `reversi-bot openings` makes.
pub fn all() -> impl Iterator<Item = &'static str> {
    include_str!("../../assets/openings.txt").lines()
}

pub fn random(rng: &mut impl Rng) -> Line {
    all().choose(rng).and_then(|transcript| transcript.parse().ok()).unwrap_or_default()
}

/// The side to move's prospects after `line`.
pub fn judge(line: &Line, depth: u32) -> Option<Score> {
    let scored = Analyst::new(1024).score_moves(line.position(), Horizon::Moves(depth), None)?;
    scored.first().map(|&(_, score)| score)
}

/// The random line of this seed, if it is balanced.
pub fn candidate(seed: u64) -> Option<Line> {
    let (mut line, mut rng) = (Line::default(), StdRng::seed_from_u64(seed));
    for _ in 0..MOVES {
        line.play(line.position().moves().into_iter().choose(&mut rng)?).ok()?;
    }
    // Most fail a glance, which is far cheaper.
    let is_level = |depth| judge(&line, depth).is_some_and(|score| score.0.abs() <= MARGIN.0);
    (is_level(4) && is_level(DEPTH)).then_some(line)
}
