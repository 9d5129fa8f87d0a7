//! Principal variation search to a fixed depth, with ProbCut. Scores are in eighths of a disc.

use super::{
    patterns::Node,
    search::{MoveOrder, Search},
    table::{Entry, INFINITY},
    weights::DISC,
};
use crate::rules::{Kernel, Square};

/// A search that reaches the end of the game is left to the solver from here on.
const SOLVER_EMPTIES: u32 = 12;
/// Below this depth, sharing a node with another thread costs more than it saves.
const SHARED_DEPTH: u32 = 5;

/// The depth of the search that predicts one of `depth`.
pub fn probe_depth(depth: u32) -> u32 {
    depth / 4 * 2 + depth % 2
}

/// How far a probe must lie outside the window to be believed: 1.5 to 2 standard deviations of
/// its error, which `cargo bench -- probcut` measures.
fn probe_margin(depth: u32, empties: u32) -> i32 {
    ((64 - empties.clamp(32, 56)) * (14 + depth - probe_depth(depth)) / 16) as i32
}

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub fn evaluate(&mut self, node: &Node) -> i32 {
        self.nodes += 1;
        match [self.kernel.moves(node.board).count(), self.kernel.moves(node.board.pass()).count()]
        {
            [0, 0] => node.board.final_score() * DISC,
            [0, other] => -self.weights.evaluate(&node.pass(), [other, 0]),
            moves => self.weights.evaluate(node, moves),
        }
    }

    #[inline(always)]
    pub fn child(&self, node: &Node, square: Square) -> Node {
        node.play(square, self.kernel.flips(node.board, square))
    }

    /// The fail-soft score of `node`, `depth` moves ahead. Passes take no depth.
    pub fn look_ahead(&mut self, node: &Node, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let (board, moves) = (node.board, self.kernel.moves(node.board));
                if depth == 0 {
                    return Some(self.evaluate(node));
                }
                self.nodes += 1;
                if moves.is_empty() {
                    if self.kernel.moves(board.pass()).is_empty() {
                        return Some(board.final_score() * DISC);
                    }
                    return Some(-self.look_ahead(&node.pass(), depth, -beta, -alpha)?);
                }
                if depth > 1 {
                    return self.look_deep(node, depth, alpha, beta);
                }
                let mut best = -INFINITY;
                for square in moves {
                    best = best.max(-self.evaluate(&self.child(node, square)));
                    if best >= beta {
                        break;
                    }
                }
                Some(best)
            },
        )
    }

    #[inline(always)]
    fn look_deep(&mut self, node: &Node, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        self.go_on()?;
        let (board, empties) = (node.board, node.board.empty().count());
        let (depth, is_null_window) = (depth.min(empties), beta == alpha + 1);
        if depth == empties && empties <= SOLVER_EMPTIES {
            let score = match is_null_window {
                true => self.prove(board, alpha.div_euclid(DISC))?,
                false => self.solve(board, alpha.midpoint(beta) / DISC)?,
            };
            return Some(score * DISC);
        }
        let known = self.table.get(board);
        if let Some(score) = known.and_then(|entry| entry.settles(depth, alpha, beta)) {
            return Some(score);
        }
        if self.selective && is_null_window && depth >= 3 {
            let (guess, margin) = (self.evaluate(node), probe_margin(depth, empties));
            let (high, low) = (beta + margin, alpha - margin);
            if guess >= beta && self.look_ahead(node, probe_depth(depth), high - 1, high)? >= high {
                return Some(beta);
            }
            if guess <= alpha && self.look_ahead(node, probe_depth(depth), low, low + 1)? <= low {
                return Some(alpha);
            }
        }

        let workers = self.workers.filter(|_| depth >= SHARED_DEPTH);
        let mut order = MoveOrder::new(self.kernel.moves(board), known.map(|entry| entry.best));
        let (mut best, mut best_square) = (-INFINITY, Square::from_index(0));
        loop {
            for square in order.take_unranked() {
                let child = self.child(node, square);
                let replies = self.kernel.moves(child.board).count() as i32;
                let outlook = match depth {
                    ..=6 => self.evaluate(&child),
                    _ => {
                        self.look_ahead(&child, (depth - 5) / 3 + 1, -INFINITY, 6 * DISC - alpha)?
                    }
                };
                order.ranked.push(square, -outlook - if depth > 2 { 4 * replies } else { 0 });
            }
            let Some((square, may_put_off)) = order.next() else { break };
            let (child, floor) = (self.child(node, square), alpha.max(best));
            let is_first = best == -INFINITY;
            if workers.is_some_and(|workers| !workers.claim(child.board))
                && may_put_off
                && !is_first
            {
                order.put_off.0 |= square.bit();
                continue;
            }
            let score = self.score_child(&child, depth - 1, floor, beta, is_first);
            workers.inspect(|workers| workers.release(child.board));
            if score? > best {
                (best, best_square) = (score?, square);
                if best >= beta {
                    break;
                }
            }
        }
        self.table.put(board, Entry::of(best, alpha, beta, depth, best_square), depth + 4);
        Some(best)
    }

    /// A move's score for the side that plays it. Any but the first is expected to fall short.
    #[inline(always)]
    pub fn score_child(
        &mut self,
        child: &Node,
        depth: u32,
        alpha: i32,
        beta: i32,
        is_first: bool,
    ) -> Option<i32> {
        if !is_first && beta > alpha + 1 {
            let score = -self.look_ahead(child, depth, -alpha - 1, -alpha)?;
            if score <= alpha || score >= beta {
                return Some(score);
            }
        }
        Some(-self.look_ahead(child, depth, -beta, -alpha)?)
    }
}
