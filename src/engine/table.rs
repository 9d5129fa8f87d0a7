//! The transposition table, which threads share without locks.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use super::weights::DISC;
use crate::rules::{Board, Square};

/// More than any score.
pub const INFINITY: i32 = 65 * DISC;
/// More would no longer fit the processor's own cache.
const MOST_EVALUATIONS: usize = 1 << 15;

/// What is known of a position, in eighths of a disc.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub depth: u32,
    pub best: Square,
}

/// The whole board is kept, so no two positions are ever confused. It is kept XORed with the data,
/// so an entry that two threads wrote at once matches neither.
#[derive(Default)]
struct PackedEntry {
    player: AtomicU64,
    opponent: AtomicU64,
    data: AtomicU64,
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
pub struct Bucket([PackedEntry; 2]);

pub struct Table {
    buckets: Box<[Bucket]>,
    /// Each a hash, with a score in place of its low 16 bits.
    evaluations: Box<[AtomicU64]>,
    generation: AtomicU8,
}

#[inline(always)]
pub fn hash(board: Board) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        (product >> 64) as u64 ^ product as u64
    };
    fold(board.player, 0x9E37_79B9_7F4A_7C15) ^ fold(board.opponent, 0xD1B5_4A32_D192_ED03)
}

impl PackedEntry {
    #[inline(always)]
    fn read(&self, board: Board) -> Option<Entry> {
        let data = self.data.load(Relaxed);
        let found = Board {
            player: self.player.load(Relaxed) ^ data,
            opponent: self.opponent.load(Relaxed) ^ data,
        };
        (found == board).then_some(Entry {
            lower: i32::from(data as i16),
            upper: i32::from((data >> 16) as i16),
            depth: u32::from((data >> 32) as u8),
            best: Square::from_index((data >> 40) as u32),
        })
    }
}

impl Table {
    /// A table of about `64 << bits` bytes.
    pub fn new(bits: u32) -> Self {
        Self {
            buckets: (0..1 << bits).map(|_| Bucket::default()).collect(),
            evaluations: (0..MOST_EVALUATIONS.min(2 << bits)).map(|_| 0.into()).collect(),
            generation: AtomicU8::new(0),
        }
    }

    /// Lets what earlier searches left be replaced first.
    pub fn age(&self) {
        self.generation.fetch_add(1, Relaxed);
    }

    #[inline(always)]
    pub fn bucket(&self, board: Board) -> &Bucket {
        &self.buckets[hash(board) as usize & (self.buckets.len() - 1)]
    }

    #[inline(always)]
    pub fn evaluation_slot(&self, board: Board) -> &AtomicU64 {
        &self.evaluations[hash(board) as usize & (self.evaluations.len() - 1)]
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Option<Entry> {
        let [first, second] = &self.bucket(board).0;
        first.read(board).or_else(|| second.read(board))
    }

    #[inline(always)]
    pub fn evaluation(&self, board: Board) -> Option<i32> {
        let kept = self.evaluation_slot(board).load(Relaxed);
        (kept >> 16 == hash(board) >> 16).then_some((kept as i16).into())
    }

    #[inline(always)]
    pub fn put_evaluation(&self, board: Board, score: i32) {
        let kept = hash(board) >> 16 << 16 | u64::from(score as u16);
        self.evaluation_slot(board).store(kept, Relaxed);
    }

    /// Keeps an entry, unless a deeper one is there. The first place in a bucket goes to whatever
    /// took the most `effort`, and the second to the latest.
    #[inline(always)]
    pub fn put(&self, board: Board, mut entry: Entry, effort: u32) {
        let [first, second] = &self.bucket(board).0;
        let generation = self.generation.load(Relaxed);
        let (place, old) = match (first.read(board), second.read(board)) {
            (Some(old), _) => (first, Some(old)),
            (None, old) => {
                let [.., held_effort, held_generation] = first.data.load(Relaxed).to_le_bytes();
                let gives_way = held_generation != generation || u32::from(held_effort) <= effort;
                (if gives_way { first } else { second }, old)
            }
        };
        match old {
            Some(old) if old.depth > entry.depth => return,
            Some(old) => {
                // The move goes with the best lower bound; a search that failed low has found none.
                if entry.lower == -INFINITY || (old.depth == entry.depth && old.lower > entry.lower)
                {
                    entry.best = old.best;
                }
                if old.depth == entry.depth && old.lower <= entry.upper && entry.lower <= old.upper
                {
                    (entry.lower, entry.upper) =
                        (entry.lower.max(old.lower), entry.upper.min(old.upper));
                }
            }
            None => {}
        }
        let data = u64::from(entry.lower as u16)
            | u64::from(entry.upper as u16) << 16
            | u64::from(entry.depth) << 32
            | (entry.best.index() as u64) << 40
            | u64::from(effort) << 48
            | u64::from(generation) << 56;
        place.player.store(board.player ^ data, Relaxed);
        place.opponent.store(board.opponent ^ data, Relaxed);
        place.data.store(data, Relaxed);
    }
}

impl Entry {
    /// What a fail-soft search between `alpha` and `beta` has shown.
    #[inline(always)]
    pub fn of(score: i32, alpha: i32, beta: i32, depth: u32, best: Square) -> Self {
        let lower = if score > alpha { score } else { -INFINITY };
        Self { lower, upper: if score < beta { score } else { INFINITY }, depth, best }
    }

    /// The score, if this settles a search of `depth` between `alpha` and `beta`.
    #[inline(always)]
    pub fn settles(&self, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        match *self {
            _ if self.depth < depth => None,
            Self { lower, upper, .. } if lower >= beta || lower == upper => Some(lower),
            Self { upper, .. } => (upper <= alpha).then_some(upper),
        }
    }
}
