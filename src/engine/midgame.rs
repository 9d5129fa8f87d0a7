//! Principal variation search to a fixed depth. Scores are in eighths of a disc.

use super::{
    patterns::Node,
    search::{MoveOrder, Search},
    table::{Entry, INFINITY},
    weights::DISC,
};
use crate::rules::{Bitboard, Kernel, Square};

/// Below this depth, sharing a node with another thread costs more than it saves.
const SHARED_DEPTH: u32 = 5;
/// From this depth, moves are ranked by short searches and not by the evaluation alone.
const RANKED_BY_SEARCH: u32 = 9;

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub fn evaluate(&mut self, node: &Node) -> i32 {
        self.table.evaluation(node.board).unwrap_or_else(|| self.evaluate_anew(node))
    }

    /// The evaluation after a move, for the side that is then to move.
    #[inline(always)]
    pub fn evaluate_child(&mut self, node: &Node, square: Square) -> i32 {
        let flips = self.kernel.flips(node.board, square);
        self.nodes += 1;
        match self.table.evaluation(node.board.flipped(square, flips)) {
            Some(score) => score,
            None => self.evaluate_anew(&node.play(square, flips)),
        }
    }

    fn evaluate_anew(&mut self, node: &Node) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let moves = [self.kernel.moves(node.board), self.kernel.moves(node.board.pass())];
                let score = match moves {
                    [Bitboard::EMPTY, Bitboard::EMPTY] => node.board.final_score() * DISC,
                    [Bitboard::EMPTY, _] => -self.evaluate_anew(&node.pass()),
                    _ => self.weights.evaluate(self.kernel, &node.features(moves)),
                };
                self.table.put_evaluation(node.board, score);
                score
            },
        )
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
                self.nodes += 1;
                if depth == 0 {
                    return Some(self.evaluate(node));
                }
                let (board, moves) = (node.board, self.kernel.moves(node.board));
                if moves.is_empty() {
                    if self.kernel.moves(board.pass()).is_empty() {
                        return Some(board.final_score() * DISC);
                    }
                    return Some(-self.look_ahead(&node.pass(), depth, -beta, -alpha)?);
                }
                if depth >= board.empty().count() {
                    return Some(match beta == alpha + 1 {
                        true => self.prove(board, alpha.div_euclid(DISC))? * DISC,
                        false => self.solve(board, alpha.midpoint(beta) / DISC)? * DISC,
                    });
                }
                let known = if depth > 1 { self.table.get(board) } else { None };
                if let Some(score) = known.and_then(|entry| entry.settles(depth, alpha, beta)) {
                    return Some(score);
                }
                if beta == alpha + 1
                    && let Some(bound) = self.predict(node, depth, alpha)?
                {
                    return Some(bound);
                }
                if depth == 1 {
                    return Some(self.best_leaf(node, moves, beta));
                }
                let order = MoveOrder::new(moves, known.map(|entry| entry.best));
                self.look_deep(node, order, depth, alpha, beta)
            },
        )
    }

    #[inline(always)]
    fn best_leaf(&mut self, node: &Node, moves: Bitboard, beta: i32) -> i32 {
        let mut best = -INFINITY;
        for square in moves {
            best = best.max(-self.evaluate_child(node, square));
            if best >= beta {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn look_deep(
        &mut self,
        node: &Node,
        mut order: MoveOrder,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.go_on()?;
        let workers = self.workers.filter(|_| depth >= SHARED_DEPTH);
        let (mut best, mut best_square) = (-INFINITY, Square::from_index(0));
        loop {
            for square in order.take_unranked() {
                if depth > 2 {
                    self.kernel.prefetch(self.table.bucket(self.kernel.play(node.board, square)));
                }
                let outlook = if depth < RANKED_BY_SEARCH {
                    self.evaluate_child(node, square)
                } else {
                    let (child, depth) = (self.child(node, square), (depth - 6) / 3);
                    self.look_ahead(&child, depth, -INFINITY, 6 * DISC - alpha)?
                };
                order.ranked.push(square, -outlook);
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
        self.table.put(node.board, Entry::of(best, alpha, beta, depth, best_square), depth + 4);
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
