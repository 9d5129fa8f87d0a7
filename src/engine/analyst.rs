//! The strong engine, as the rest of the bot uses it.

use std::{thread, time::Instant};

use super::{
    patterns::Node,
    root::RootResult,
    search::{Search, Workers},
    table::{INFINITY, Table},
    watch::Watch,
    weights::{DISC, TRAINED},
};
use crate::rules::{AnyKernel, Position, Square, with_kernel};

/// What a search may use.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub deadline: Option<Instant>,
    pub threads: usize,
}

/// The lead that a side can expect, in eighths of a disc.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    pub const fn of_discs(discs: i32) -> Self {
        Self(discs * DISC)
    }

    pub fn discs(self) -> f64 {
        f64::from(self.0) / f64::from(DISC)
    }

    pub fn whole_discs(self) -> i32 {
        self.discs().round() as i32
    }
}

#[derive(Clone, Copy, Debug)]
pub struct BestMove {
    pub square: Square,
    /// For the side to move.
    pub score: Score,
    pub is_exact: bool,
    pub nodes: u64,
}

/// How far [`Analyst::score_moves`] looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// At least 1.
    Moves(u32),
    End,
}

/// What ends a search early.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limit<'a> {
    pub deadline: Option<Instant>,
    pub watch: Option<&'a Watch>,
}

/// A searcher with its memory. Searches may run on it at the same time.
pub struct Analyst {
    table: Table,
    kernel: AnyKernel,
}

impl Analyst {
    /// With about this many kilobytes of memory.
    pub fn new(kilobytes: u32) -> Self {
        Self { table: Table::new((kilobytes.max(1) * 16).ilog2()), kernel: AnyKernel::best() }
    }

    /// With enough memory to study a single position.
    pub fn small() -> Self {
        Self::new(2 << 10)
    }

    /// The best move that the budget finds; without a deadline, it is exact. `None` at the end.
    pub fn best_move(&self, position: Position, budget: Budget) -> Option<BestMove> {
        let (board, workers) = (position.board(), Workers::default());
        let start = RootResult::first(board)?;
        self.table.age();
        let work = || {
            with_kernel!(self.kernel, |kernel| {
                let (mut search, mut best) = (Search::new(kernel, &TRAINED, &self.table), start);
                (search.selective, search.deadline) = (true, budget.deadline);
                search.workers = (budget.threads > 1).then_some(&workers);
                search.deepen(board, &mut best);
                workers.dismiss();
                (best, search.nodes)
            })
        };
        let (best, nodes) = thread::scope(|scope| {
            // If the system has no thread to spare, the search is only slower.
            let helpers: Vec<_> = (1..budget.threads)
                .flat_map(|_| thread::Builder::new().spawn_scoped(scope, work))
                .collect();
            let own = work();
            helpers.into_iter().flat_map(|helper| helper.join()).fold(
                own,
                |(best, nodes), (found, more)| {
                    (if found.is_exact && !best.is_exact { found } else { best }, nodes + more)
                },
            )
        });
        Some(BestMove {
            square: best.square,
            score: Score(best.score),
            is_exact: best.is_exact,
            nodes,
        })
    }

    /// Every legal move with its score for the side to move, best first. `None` if time runs out.
    pub fn score_moves(
        &self,
        position: Position,
        horizon: Horizon,
        deadline: Option<Instant>,
    ) -> Option<Vec<(Square, Score)>> {
        self.score_moves_within(position, horizon, Limit { deadline, watch: None })
    }

    pub(super) fn score_moves_within(
        &self,
        position: Position,
        horizon: Horizon,
        limit: Limit<'_>,
    ) -> Option<Vec<(Square, Score)>> {
        self.table.age();
        let scored = position
            .moves()
            .into_iter()
            .map(|square| Some((square, self.score_move(position, square, horizon, limit)?)));
        let mut scored: Vec<_> = scored.collect::<Option<_>>()?;
        scored.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
        Some(scored)
    }

    /// The score of a legal move, for the side that plays it.
    pub(super) fn score_move(
        &self,
        position: Position,
        square: Square,
        horizon: Horizon,
        limit: Limit<'_>,
    ) -> Option<Score> {
        let board = position.board().play(square);
        with_kernel!(self.kernel, |kernel| {
            let (mut search, node) = (Search::new(kernel, &TRAINED, &self.table), Node::new(board));
            (search.selective, search.deadline, search.watch) = (true, limit.deadline, limit.watch);
            let last = match horizon {
                Horizon::Moves(moves) => moves.saturating_sub(1),
                Horizon::End => board.empty().count().saturating_sub(10),
            };
            let mut score = 0;
            for depth in (last % 2..=last).step_by(2) {
                score = search.look_ahead(&node, depth, -INFINITY, INFINITY)?;
            }
            if horizon == Horizon::End {
                score = search.solve(board, score / DISC)? * DISC;
            }
            Some(Score(-score))
        })
    }

    /// Whether a legal move's exact score is above `discs`, which is known far sooner than that score.
    pub(super) fn beats(
        &self,
        position: Position,
        square: Square,
        discs: i32,
        limit: Limit<'_>,
    ) -> Option<bool> {
        with_kernel!(self.kernel, |kernel| {
            let mut search = Search::new(kernel, &TRAINED, &self.table);
            (search.selective, search.deadline, search.watch) = (true, limit.deadline, limit.watch);
            Some(-search.prove(position.board().play(square), -discs - 1)? > discs)
        })
    }

    /// The move that earlier searches found best here, if that is still known.
    pub(super) fn remembered_move(&self, position: Position) -> Option<Square> {
        let entry = self.table.get(position.board()).filter(|entry| entry.lower > -INFINITY)?;
        position.moves().contains(entry.best).then_some(entry.best)
    }
}
