//! The exact solver. Scores are in discs, with empty squares going to the winner.

use super::{
    last_squares::{CORNERS, NOTHING, odd_quadrants},
    patterns::Node,
    search::{MoveList, MoveOrder, Search},
    stability::stable_opponent_discs,
    table::{Entry, INFINITY, PROVED},
    weights::DISC,
};
use crate::rules::{Bitboard, Board, Kernel, Square};

/// With how many empty squares each way of ordering moves starts to pay.
const FASTEST_FIRST: u32 = 6;
const TABLE: u32 = 9;
const WEIGHTS: u32 = 12;
/// From here, threads share out moves, and a node looks for a refutation among its children's entries.
const DEEP: u32 = 13;

impl<K: Kernel> Search<'_, K> {
    /// The exact score, by a series of proofs that starts from `guess`.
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
        match board.empty().count() {
            ..FASTEST_FIRST => Some(self.prove_shallow(board, alpha)),
            FASTEST_FIRST..TABLE => Some(self.prove_fastest_first(board, alpha)),
            _ => self.prove_deep(board, alpha),
        }
    }

    /// An upper bound that fails low, if the opponent has so many discs that can never flip.
    #[inline(always)]
    fn stability_cut(board: Board, alpha: i32) -> Option<i32> {
        let bound = |stable: u64| 64 - 2 * stable.count_ones() as i32;
        // Rarely are nearly all of them stable.
        if bound(board.opponent) + board.empty().count() as i32 > alpha {
            return None;
        }
        Some(bound(stable_opponent_discs(board))).filter(|&bound| bound <= alpha)
    }

    /// Moves that leave few replies, and no corner, have small subtrees and are often best.
    #[inline(always)]
    fn restriction(&self, next: Board) -> i32 {
        let replies = self.kernel.moves(next);
        -((replies.count() + (replies.0 & CORNERS).count_ones()) as i32)
    }

    #[inline(always)]
    fn quick_priority(&self, next: Board, square: Square, odd: u64) -> i32 {
        const X_SQUARES: u64 = 0x0042_0000_0000_4200;
        let is_in = |squares: u64| (squares >> square.index() & 1) as i32;
        4 * self.restriction(next) + 2 * is_in(odd) + 3 * is_in(CORNERS) - 2 * is_in(X_SQUARES)
    }

    fn prove_fastest_first(&mut self, board: Board, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if let Some(bound) = Self::stability_cut(board, alpha) {
                    return bound;
                }
                let moves = self.kernel.moves(board);
                if moves.is_empty() {
                    if self.kernel.moves(board.pass()).is_empty() {
                        return board.final_score();
                    }
                    return -self.prove_fastest_first(board.pass(), -alpha - 1);
                }
                let (mut list, odd) = (MoveList::new(), odd_quadrants(board.empty()));
                for square in moves {
                    list.push(
                        square,
                        self.quick_priority(self.kernel.play(board, square), square, odd),
                    );
                }
                let mut best = NOTHING;
                while best <= alpha
                    && let Some(square) = list.pop()
                {
                    let next = self.kernel.play(board, square);
                    best = best.max(-match next.empty().count() {
                        ..FASTEST_FIRST => self.prove_shallow(next, -alpha - 1),
                        _ => self.prove_fastest_first(next, -alpha - 1),
                    });
                }
                best
            },
        )
    }

    fn prove_deep(&mut self, board: Board, alpha: i32) -> Option<i32> {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                self.go_on()?;
                if let Some(bound) = Self::stability_cut(board, alpha) {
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
                if let Some(bound) = proved(known, alpha) {
                    return Some(bound);
                }
                let (best, square) =
                    self.prove_moves(board, moves, known.map(|entry| entry.best), alpha)?;
                let entry =
                    Entry::of(best * DISC, alpha * DISC, (alpha + 1) * DISC, PROVED, square);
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
        let is_deep = board.empty().count() >= DEEP;
        if is_deep {
            for square in moves {
                self.kernel.prefetch(self.table.bucket(self.kernel.play(board, square)));
            }
            for square in moves {
                let reply = proved(self.table.get(self.kernel.play(board, square)), -alpha - 1);
                if let Some(reply) = reply.filter(|&reply| -reply > alpha) {
                    return Some((-reply, square));
                }
            }
        }
        let (workers, mut order) = (self.workers.filter(|_| is_deep), MoveOrder::new(moves, first));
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
                if let (Some(bound), Some(entry)) = (proved(known, alpha), known) {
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
                list.push(square, self.quick_priority(next, square, odd));
            }
            return Some(());
        }
        let (node, depth) = (Node::new(board), empties.saturating_sub(16) / 2);
        for square in moves {
            let child = self.child(&node, square);
            self.kernel.prefetch(self.table.bucket(child.board));
            let outlook = match depth {
                0 => self.evaluate(&child),
                _ => self.look_ahead(
                    &child,
                    depth,
                    -INFINITY.min((alpha + 16) * DISC),
                    INFINITY.min((10 - alpha) * DISC),
                )?,
            };
            list.push(square, 16 * self.restriction(child.board) - outlook);
        }
        Some(())
    }
}

#[inline(always)]
fn proved(entry: Option<Entry>, alpha: i32) -> Option<i32> {
    Some(entry?.settles(PROVED, alpha * DISC, (alpha + 1) * DISC)? / DISC)
}
