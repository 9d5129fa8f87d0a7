//! The strong engine, as the rest of the bot uses it.

use std::{
    cmp::Reverse,
    collections::HashMap,
    thread,
    time::{Duration, Instant},
};

use super::{
    confidence::Confidence,
    patterns::Node,
    root::{Reach, RootResult},
    search::{Search, Workers},
    table::{INFINITY, Table},
    watch::Watch,
    weights::{DISC, TRAINED},
};
use crate::rules::{AnyKernel, Board, Kernel, Position, Square, with_kernel};

/// What a search may use.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub deadline: Option<Instant>,
    pub threads: usize,
}

impl Budget {
    /// From now.
    pub fn of(time: Duration, threads: usize) -> Self {
        Self { deadline: Instant::now().checked_add(time), threads }
    }

    pub fn untimed(threads: usize) -> Self {
        Self { deadline: None, threads }
    }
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

/// A position's legal moves and their scores for the side to move, best first.
pub type Choices = Vec<(Square, Score)>;

#[derive(Clone, Copy, Debug)]
pub struct BestMove {
    pub square: Square,
    /// For the side to move.
    pub score: Score,
    pub reach: Reach,
    pub nodes: u64,
}

impl BestMove {
    pub fn is_exact(&self) -> bool {
        self.reach == Reach::EXACT
    }
}

/// How far [`Analyst::score_moves`] looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// At least 1.
    Moves(u32),
    End,
}

/// What ends a search early.
#[derive(Clone, Copy, Debug)]
pub struct Limit<'a> {
    pub deadline: Option<Instant>,
    pub watch: Option<&'a Watch>,
    /// For each move that is searched. Unlike a deadline, it does not depend on how busy the machine is.
    pub nodes: u64,
}

impl Limit<'_> {
    pub const NONE: Self = Self { deadline: None, watch: None, nodes: u64::MAX };
}

/// A search does not begin its next step once this share of its time is gone: that would not finish.
const LAST_START: f64 = 0.4;

/// A search of an even depth ends on the opponent's move, and picks the one whose evaluation errs most
/// in their favour. On average that puts its score this far below how the game then ends.
const PESSIMISM: i32 = 6;

fn centred(score: i32, reach: Reach, board: Board) -> Score {
    let is_even = |depth: u32| depth.is_multiple_of(2) && depth < board.empty().count();
    let is_estimate =
        matches!(reach, Reach::Depth(depth) if is_even(depth)) && score.abs() < 63 * DISC;
    Score(score + if is_estimate { PESSIMISM } else { 0 })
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

    /// Lets what earlier searches left in its memory be replaced first.
    pub(super) fn age(&self) {
        self.table.age();
    }

    fn search<'a, K: Kernel>(&'a self, kernel: K, limit: Limit<'a>) -> Search<'a, K> {
        let mut search = Search::new(kernel, &TRAINED, &self.table);
        (search.deadline, search.watch) = (limit.deadline, limit.watch);
        search.most_nodes = limit.nodes;
        search
    }

    /// The best move that the budget finds; without a deadline, it is exact. `None` at the end.
    pub fn best_move(&self, position: Position, budget: Budget) -> Option<BestMove> {
        let limit = Limit { deadline: budget.deadline, ..Limit::NONE };
        self.best_move_within(position, u32::MAX, limit, budget.threads)
    }

    /// Likewise, with no more effort than a search of `depth` takes.
    pub fn best_move_within(
        &self,
        position: Position,
        depth: u32,
        limit: Limit<'_>,
        threads: usize,
    ) -> Option<BestMove> {
        let (board, workers, began) = (position.board(), Workers::default(), Instant::now());
        let (start, empties) = (RootResult::first(board)?, board.empty().count());
        let last_start = limit.deadline.map(|end| began + (end - began).mul_f64(LAST_START));
        let is_wanted = |&(index, reach): &(usize, Reach)| {
            let is_late = last_start.is_some_and(|last| Instant::now() >= last);
            index == 0 || reach.effort(empties) <= depth && !is_late
        };
        self.age();
        let work = || {
            with_kernel!(self.kernel, |kernel| {
                let (mut search, mut best) = (self.search(kernel, limit), start);
                search.workers = (threads > 1).then_some(&workers);
                let mut steps = Reach::steps(empties).enumerate().take_while(is_wanted);
                steps.try_for_each(|(_, reach)| search.improve(board, reach, &mut best));
                workers.dismiss();
                (best, search.nodes)
            })
        };
        let (best, nodes) = thread::scope(|scope| {
            // If the system has no thread to spare, the search is only slower.
            let helpers: Vec<_> = (1..threads)
                .flat_map(|_| thread::Builder::new().spawn_scoped(scope, work))
                .collect();
            let own = work();
            helpers.into_iter().flat_map(|helper| helper.join()).fold(
                own,
                |(best, nodes), (found, more)| {
                    (if found.reach > best.reach { found } else { best }, nodes + more)
                },
            )
        });
        Some(BestMove {
            square: best.square,
            score: centred(best.score, best.reach, board),
            reach: best.reach,
            nodes,
        })
    }

    /// Every legal move with its score for the side to move, best first. `None` if time runs out.
    pub fn score_moves(
        &self,
        position: Position,
        horizon: Horizon,
        deadline: Option<Instant>,
    ) -> Option<Choices> {
        self.score_moves_within(position, horizon, Limit { deadline, ..Limit::NONE })
    }

    pub fn score_moves_within(
        &self,
        position: Position,
        horizon: Horizon,
        limit: Limit<'_>,
    ) -> Option<Choices> {
        self.age();
        let (board, mut scored, mut by_image) = (position.board(), Choices::new(), HashMap::new());
        for square in position.moves() {
            // A selective search can tell mirror images apart, which a player must never see.
            let score = by_image.entry(board.play(square).canonical());
            scored.push((
                square,
                (*score.or_insert_with(|| self.score_move(board, square, horizon, limit)))?,
            ));
        }
        scored.sort_by_key(|&(_, score)| Reverse(score));
        Some(scored)
    }

    /// The score of a legal move, for the side that plays it.
    pub(super) fn score_move(
        &self,
        board: Board,
        square: Square,
        horizon: Horizon,
        limit: Limit<'_>,
    ) -> Option<Score> {
        let Horizon::Moves(moves) = horizon else {
            return self.solve_move(board, square, Confidence::Certain, limit);
        };
        let (node, last) = (Node::new(board.play(square)), moves.saturating_sub(1));
        with_kernel!(self.kernel, |kernel| {
            let (mut search, mut depths) =
                (self.search(kernel, limit), (last % 2..=last).step_by(2));
            depths.try_fold(0, |_, depth| search.look_ahead(&node, depth, -INFINITY, INFINITY))
        })
        .map(|score| centred(-score, Reach::Depth(moves), board))
    }

    /// What a legal move leads to at the end of the game, for the side that plays it.
    fn solve_move(
        &self,
        board: Board,
        square: Square,
        confidence: Confidence,
        limit: Limit<'_>,
    ) -> Option<Score> {
        let (node, last) = (Node::new(board.play(square)), Reach::End(confidence));
        let earlier = Reach::steps(node.board.empty().count()).take_while(|&reach| reach < last);
        with_kernel!(self.kernel, |kernel| {
            let mut search = self.search(kernel, limit);
            earlier.chain([last]).try_fold(0, |guess, reach| match reach {
                Reach::Depth(depth) => search.look_ahead(&node, depth, -INFINITY, INFINITY),
                Reach::End(confidence) => {
                    search.confidence = confidence;
                    Some(search.solve(node.board, (guess + DISC).div_euclid(DISC))? * DISC)
                }
            })
        })
        .map(|score| Score(-score))
    }

    /// Whether a legal move ends above `discs`, which is known far sooner than where it ends.
    pub(super) fn beats(
        &self,
        position: Position,
        square: Square,
        discs: i32,
        confidence: Confidence,
        limit: Limit<'_>,
    ) -> Option<bool> {
        with_kernel!(self.kernel, |kernel| {
            let mut search = self.search(kernel, limit);
            search.confidence = confidence;
            Some(-search.prove(position.board().play(square), -discs - 1)? > discs)
        })
    }

    /// Follows the likeliest of `estimates` to the end of the game, and each other that cannot be
    /// shown to be worse. Those that can keep their estimates, but below the best.
    pub(super) fn solve_best(
        &self,
        position: Position,
        mut estimates: Choices,
        confidence: Confidence,
        limit: Limit<'_>,
    ) -> Option<Choices> {
        let mut best: Option<i32> = None;
        for (square, score) in &mut estimates {
            *score = match best {
                // Results are even.
                Some(best) if !self.beats(position, *square, best - 1, confidence, limit)? => {
                    Score::of_discs(best - 2).min(*score)
                }
                _ => self.solve_move(position.board(), *square, confidence, limit)?,
            };
            best = best.max(Some(score.whole_discs()));
            limit.watch.inspect(|watch| watch.count_solved());
        }
        estimates.sort_by_key(|&(_, score)| Reverse(score));
        Some(estimates)
    }

    /// The move that earlier searches found best here, if that is still known.
    pub(super) fn remembered_move(&self, position: Position) -> Option<Square> {
        let entry = self.table.get(position.board()).filter(|entry| entry.lower > -INFINITY)?;
        position.moves().contains(entry.best).then_some(entry.best)
    }
}
