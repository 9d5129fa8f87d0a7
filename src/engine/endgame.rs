//! The search to the end of the game, exact or with some [`Confidence`].
//! Scores are in discs, with empty squares going to the winner.

use super::{
    confidence::Confidence,
    last_squares::{NOTHING, odd_quadrants},
    near_end::{MOST_EMPTIES, quick_priority},
    patterns::Node,
    search::{MoveList, MoveOrder, Search},
    stability::stability_cut,
    table::{Entry, INFINITY},
    weights::DISC,
};
use crate::rules::{Bitboard, Board, Kernel, Square};

// With how many empty squares each of these starts to pay.
const TABLE: u32 = MOST_EMPTIES as u32 + 1;
/// Lines are dropped, unless the search has to be certain.
const SELECTIVE: u32 = 10;
/// A node looks for a refutation among its children's entries.
const CHILDRENS_ENTRIES: u32 = 12;
/// Threads share out moves.
const SHARED: u32 = 13;
/// Moves are ranked by the weights.
const WEIGHTS: u32 = 14;

impl<K: Kernel> Search<'_, K> {
    /// The result, by a series of proofs that starts from `guess`.
    pub fn solve(&mut self, board: Board, guess: i32) -> Option<i32> {
        let (mut lower, mut upper, mut score) = (-64, 64, guess.clamp(-64, 64) & !1);
        while lower < upper {
            let alpha = if score == lower { score + 1 } else { score - 1 };
            score = self.prove(board, alpha)?;
            *(if score > alpha { &mut lower } else { &mut upper }) = score;
        }
        Some(score)
    }

    /// A bound that says whether the score is above `alpha`: a lower one if so, else an upper one.
    #[inline(always)]
    pub fn prove(&mut self, board: Board, alpha: i32) -> Option<i32> {
        if board.empty().count() >= TABLE {
            return self.prove_deep(board, alpha);
        }
        Some(self.prove_near_end(board, self.kernel.moves(board), alpha))
    }

    fn prove_deep(&mut self, board: Board, alpha: i32) -> Option<i32> {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                self.go_on()?;
                if let Some(bound) = stability_cut(board, alpha) {
                    return Some(bound);
                }
                let moves = self.kernel.moves(board);
                if moves.is_empty() {
                    if self.kernel.moves(board.pass()).is_empty() {
                        return Some(board.final_score());
                    }
                    return Some(-self.prove_deep(board.pass(), -alpha - 1)?);
                }
                let known = self.table.get(board);
                if let Some(bound) = self.proved(known, alpha) {
                    return Some(bound);
                }
                let is_selective = board.empty().count() >= SELECTIVE;
                let confidence = if is_selective { self.confidence } else { Confidence::Certain };
                if confidence < Confidence::Certain
                    && let Some(bound) = self.predict_end(board, alpha)?
                {
                    return Some(bound);
                }
                let (best, square) =
                    self.prove_moves(board, moves, known.map(|entry| entry.best), alpha)?;
                let (low, high) = (alpha * DISC, (alpha + 1) * DISC);
                let entry = Entry::of(best * DISC, low, high, confidence.depth(), square);
                self.table.put(board, entry, board.empty().count());
                Some(best)
            },
        )
    }

    /// Like [`prove`](Self::prove), with the move that gives the bound.
    #[inline(always)]
    pub fn prove_moves(
        &mut self,
        board: Board,
        moves: Bitboard,
        first: Option<Square>,
        alpha: i32,
    ) -> Option<(i32, Square)> {
        let empties = board.empty().count();
        if empties >= CHILDRENS_ENTRIES {
            for square in moves {
                let next = self.kernel.play(board, square);
                self.kernel.prefetch(self.table.bucket(next));
                if empties >= WEIGHTS {
                    self.kernel.prefetch(self.table.evaluation_slot(next));
                }
            }
            for square in moves {
                let reply =
                    self.proved(self.table.get(self.kernel.play(board, square)), -alpha - 1);
                if let Some(reply) = reply.filter(|&reply| -reply > alpha) {
                    return Some((-reply, square));
                }
            }
        }
        let workers = self.workers.filter(|_| empties >= SHARED);
        let mut order = MoveOrder::new(moves, first);
        let mut best = (NOTHING, Square::from_index(0));
        while best.0 <= alpha {
            let unranked = order.take_unranked();
            if !unranked.is_empty() {
                self.rank(board, unranked, alpha, &mut order.ranked)?;
            }
            let Some((square, may_put_off)) = order.next() else { break };
            let next = self.kernel.play(board, square);
            if let Some(workers) = workers {
                // Another thread may have settled this node meanwhile.
                let known = self.table.get(board);
                if let (Some(bound), Some(entry)) = (self.proved(known, alpha), known) {
                    return Some((bound, entry.best));
                }
                if !workers.claim(next) && may_put_off && best.0 > NOTHING {
                    order.put_off.0 |= square.bit();
                    continue;
                }
            }
            let reply = self.prove(next, -alpha - 1);
            workers.inspect(|workers| workers.release(next));
            if -reply? > best.0 {
                best = (-reply?, square);
            }
        }
        Some(best)
    }

    #[inline(always)]
    fn rank(
        &mut self,
        board: Board,
        moves: Bitboard,
        alpha: i32,
        list: &mut MoveList,
    ) -> Option<()> {
        let empties = board.empty().count();
        if empties < WEIGHTS {
            let odd = odd_quadrants(board.empty());
            for square in moves {
                let next = self.kernel.play(board, square);
                if empties > TABLE {
                    self.kernel.prefetch(self.table.bucket(next));
                }
                list.push(square, quick_priority(square, next, self.kernel.moves(next), odd));
            }
            return Some(());
        }
        let (node, depth) = (Node::new(board), empties.saturating_sub(17) / 2);
        for square in moves {
            let next = self.kernel.play(board, square);
            let outlook = match depth {
                0 => self.evaluate_child(&node, square),
                _ => self.look_ahead(
                    &self.child(&node, square),
                    depth,
                    -INFINITY.min((alpha + 16) * DISC),
                    INFINITY.min((10 - alpha) * DISC),
                )?,
            };
            // Once a move is far enough ahead, a small subtree matters more than a larger lead.
            let spare = (-outlook - (alpha + 14) * DISC).max(0);
            list.push(square, -outlook - spare / 4 - 16 * self.kernel.moves(next).count() as i32);
        }
        Some(())
    }

    #[inline(always)]
    fn proved(&self, entry: Option<Entry>, alpha: i32) -> Option<i32> {
        Some(entry?.settles(self.confidence.depth(), alpha * DISC, (alpha + 1) * DISC)? / DISC)
    }
}
