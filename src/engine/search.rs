//! One thread's search, and what the threads of a search share.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Instant,
};

use super::{
    confidence::Confidence,
    recent::RecentBounds,
    table::{Table, hash},
    watch::Watch,
    weights::Weights,
};
use crate::rules::{Bitboard, Board, Kernel, Square};

/// A tenth of a millisecond or so.
const NODES_BETWEEN_LOOKS: u64 = 2000;

/// Threads search the same tree, and each puts off the moves that another is busy with.
pub struct Workers {
    done: AtomicBool,
    busy: [AtomicU64; 1024],
}

impl Default for Workers {
    fn default() -> Self {
        Self { done: AtomicBool::new(false), busy: [const { AtomicU64::new(0) }; _] }
    }
}

impl Workers {
    pub fn dismiss(&self) {
        self.done.store(true, Relaxed);
    }

    fn mark(&self, board: Board) -> (&AtomicU64, u64) {
        let hash = hash(board);
        (&self.busy[hash as usize % self.busy.len()], hash)
    }

    /// Marks a position as being searched, and says whether nobody else had.
    pub fn claim(&self, board: Board) -> bool {
        let (mark, hash) = self.mark(board);
        mark.swap(hash, Relaxed) != hash
    }

    pub fn release(&self, board: Board) {
        self.mark(board).0.store(0, Relaxed);
    }
}

/// Its methods give `None` once its time or nodes are used up, or it is told to stop.
pub struct Search<'a, K> {
    pub kernel: K,
    pub weights: &'a Weights,
    pub table: &'a Table,
    pub workers: Option<&'a Workers>,
    pub deadline: Option<Instant>,
    pub watch: Option<&'a Watch>,
    /// Of searches to the end of the game.
    pub confidence: Confidence,
    /// Every position visited, down to the last move of a game.
    pub nodes: u64,
    pub recent: RecentBounds,
    /// Near the end, by the number of empty squares: where each move leads, and the replies there.
    pub children: [[(Board, Bitboard); 64]; 4],
    pub most_nodes: u64,
    next_look: u64,
}

impl<'a, K: Kernel> Search<'a, K> {
    pub fn new(kernel: K, weights: &'a Weights, table: &'a Table) -> Self {
        Self {
            kernel,
            weights,
            table,
            workers: None,
            deadline: None,
            watch: None,
            confidence: Confidence::Certain,
            recent: RecentBounds::new(),
            children: [[(Board::START, Bitboard::EMPTY); _]; _],
            nodes: 0,
            most_nodes: u64::MAX,
            next_look: 0,
        }
    }

    #[inline(always)]
    pub fn go_on(&mut self) -> Option<()> {
        if self.nodes >= self.next_look {
            let late = self.nodes > self.most_nodes
                || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
            let is_stopped = self.watch.is_some_and(Watch::is_stopped);
            if late || is_stopped || self.workers.is_some_and(|workers| workers.done.load(Relaxed))
            {
                return None;
            }
            self.next_look = self.nodes + NODES_BETWEEN_LOOKS;
        }
        Some(())
    }
}

/// Legal moves, handed out by falling priority. No board, however contrived, has 48.
pub struct MoveList<const MOST: usize = 48> {
    /// Each a priority above a square's six bits, so that plain comparison sorts them.
    keys: [i32; MOST],
    count: usize,
}

impl<const MOST: usize> MoveList<MOST> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { keys: [0; _], count: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, square: Square, priority: i32) {
        self.keys[self.count] = priority << 6 | square.index() as i32;
        self.count += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Square> {
        self.count = self.count.checked_sub(1)?;
        let mut best = self.keys[self.count];
        for key in &mut self.keys[..self.count] {
            (best, *key) = (best.max(*key), best.min(*key));
        }
        Some(Square::from_index(best as u32))
    }
}

/// The order in which a node's moves are searched: its table move, then the rest once they have
/// been ranked, and last those that other threads were busy with.
pub struct MoveOrder {
    pub ranked: MoveList,
    pub unranked: Bitboard,
    pub put_off: Bitboard,
}

impl MoveOrder {
    #[inline(always)]
    pub fn new(moves: Bitboard, first: Option<Square>) -> Self {
        let mut order = Self { ranked: MoveList::new(), unranked: moves, put_off: Bitboard::EMPTY };
        let only = (moves.count() == 1).then(|| Square::from_index(moves.0.trailing_zeros()));
        if let Some(first) = first.filter(|&first| moves.contains(first)).or(only) {
            order.ranked.push(first, 0);
            order.unranked.0 ^= first.bit();
        }
        order
    }

    /// The moves that must be ranked before the next can be chosen.
    #[inline(always)]
    pub fn take_unranked(&mut self) -> Bitboard {
        if self.ranked.count == 0 { std::mem::take(&mut self.unranked) } else { Bitboard::EMPTY }
    }

    /// The next move, and whether it may be put off.
    #[inline(always)]
    pub fn next(&mut self) -> Option<(Square, bool)> {
        if let Some(square) = self.ranked.pop() {
            return Some((square, true));
        }
        let square = self.put_off.into_iter().next()?;
        self.put_off.0 ^= square.bit();
        Some((square, false))
    }
}
