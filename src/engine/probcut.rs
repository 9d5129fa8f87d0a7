//! Multi-ProbCut: a line is dropped when the evaluation, or a shallower search called the probe,
//! finds it so far outside the window that the full search would hardly disagree.
//!
//! Their errors are modelled by depth and phase, in eighths of a disc. `cargo bench -- probcut`
//! measures them.

use super::{patterns::Node, search::Search, table::INFINITY, weights::DISC};
use crate::rules::{Board, Kernel};

/// In the middle game, a probe must lie this many tenths of a standard deviation outside.
const MARGIN: i32 = 13;
/// Where a probe could follow, the evaluation alone must lie this many tenths as far outside.
const WITHOUT_PROBE: i32 = 14;

/// The variance of a score grows with the depth to the power of three quarters. In 256ths.
const VARIANCES: [u32; 64] = {
    let (mut variances, mut depth) = ([0; 64], 0);
    while depth < variances.len() {
        variances[depth] = ((depth as u64).pow(3) << 32).isqrt().isqrt() as u32;
        depth += 1;
    }
    variances
};

/// The depth of the probe for a search of `depth`. Both are odd, or both even, except at depth 1.
pub fn probe_depth(depth: u32) -> u32 {
    (depth / 4 * 2 + depth % 2).min(depth.saturating_sub(2))
}

/// Likewise for a search to the end.
pub fn end_probe_depth(empties: u32) -> u32 {
    empties.saturating_sub(9) / 3 * 2
}

/// How much one move of search tends to change a score. A search of an odd depth also tends to
/// raise it by this much, since it picks the move whose evaluation errs most in its favour.
#[inline(always)]
fn volatility(empties: u32) -> i32 {
    (35 - empties as i32 * 9 / 16).clamp(5, 25)
}

/// The standard deviation of the difference between a search of `depth` and one of `probe`.
#[inline(always)]
pub fn deviation(empties: u32, depth: u32, probe: u32) -> i32 {
    let variance = VARIANCES[depth as usize % 64] - VARIANCES[probe as usize % 64];
    (volatility(empties) as f32 * (variance as f32).sqrt()) as i32 / 16
}

/// Likewise against the exact score, which hardly depends on the number of empty squares.
#[inline(always)]
pub fn end_deviation(probe: u32) -> i32 {
    560 / (9 + probe as i32)
}

impl<K: Kernel> Search<'_, K> {
    /// For a null window above `alpha`: the bound that a search of `depth` would give, if one is
    /// likely enough.
    #[inline(always)]
    pub fn predict(&mut self, node: &Node, depth: u32, alpha: i32) -> Option<Option<i32>> {
        let empties = node.board.empty().count();
        let guess = self.evaluate(node) + (depth % 2) as i32 * volatility(empties);
        let margin = |probe| deviation(empties, depth, probe) * MARGIN / 10;
        self.probe(|| *node, guess, probe_depth(depth), alpha, margin)
    }

    /// Likewise for a search to the end of the game, in discs.
    #[inline(always)]
    pub fn predict_end(&mut self, board: Board, alpha: i32) -> Option<Option<i32>> {
        // Ranking the moves before this one has usually left its evaluation, which is all that it needs.
        let guess =
            self.table.evaluation(board).unwrap_or_else(|| self.evaluate(&Node::new(board)));
        let tenths = self.confidence.margin();
        let margin = |probe| end_deviation(probe) * tenths / 10;
        // Results are even, so the odd number between two of them is what divides them.
        let (depth, divide) = (end_probe_depth(board.empty().count()), alpha | 1);
        let bound = self.probe(|| Node::new(board), guess, depth, divide * DISC, margin)?;
        Some(bound.map(|bound| if bound > divide * DISC { divide + 1 } else { divide - 1 }))
    }

    #[inline(always)]
    fn probe(
        &mut self,
        node: impl FnOnce() -> Node,
        guess: i32,
        depth: u32,
        alpha: i32,
        margin: impl Fn(u32) -> i32,
    ) -> Option<Option<i32>> {
        // Only a search may say that a side takes every disc.
        let is_possible = |&score: &i32| i32::abs(score) < INFINITY - DISC;
        let (is_high, bare) =
            (guess > alpha, margin(0) * if depth > 0 { WITHOUT_PROBE } else { 10 } / 10);
        let bound = |score: i32, margin: i32| match is_high {
            true => Some(score - margin).filter(|&bound| bound > alpha),
            false => Some(score + margin).filter(|&bound| bound <= alpha),
        };
        let (at_once, margin) = (bound(guess, bare), margin(depth));
        let edge = if is_high { alpha + margin } else { alpha - margin };
        if at_once.is_some() || depth == 0 || !is_possible(&edge) {
            return Some(at_once.filter(is_possible));
        }
        Some(bound(self.look_ahead(&node(), depth, edge, edge + 1)?, margin).filter(is_possible))
    }
}
