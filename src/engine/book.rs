//! The opening book: a score for every move of some positions, each stored once for all of its
//! turnings and mirrorings. [`growing`] makes it.

pub mod growing;

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use super::{Choices, Score, table::INFINITY};
use crate::rules::{Board, Position, Square, transform};

/// By canonical board.
#[derive(Clone, Default)]
pub struct Book(HashMap<Board, Entry>);

#[derive(Clone)]
struct Entry {
    /// The best score that the position's own search found.
    searched: i16,
    /// Of its moves, in reading order.
    scores: Box<[i16]>,
}

pub static BOOK: LazyLock<Book> = LazyLock::new(|| {
    Book::from_bytes(include_bytes!("../../assets/book.bin")).expect("the bundled book is whole")
});

/// A move of a canonical board.
#[derive(Clone, Copy)]
struct Branch {
    /// The canonical board on which the next move is made.
    next: Board,
    /// What turns a score there into one here.
    sign: i16,
}

fn branches(board: Board) -> impl Iterator<Item = Branch> {
    board.moves().into_iter().map(move |square| match board.play(square) {
        next if next.moves().is_empty() => Branch { next: next.pass().canonical(), sign: 1 },
        next => Branch { next: next.canonical(), sign: -1 },
    })
}

impl Book {
    /// How far the best moves are searched where a line ends.
    pub const DEPTH: u32 = 16;

    pub fn positions(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, position: Position) -> bool {
        self.0.contains_key(&position.board().canonical())
    }

    /// What the position's own search found, before any position after it was in the book.
    pub fn searched_score(&self, position: Position) -> Option<Score> {
        Some(Score(self.0.get(&position.board().canonical())?.searched.into()))
    }

    /// Every legal move with its score for the side to move, best first.
    pub fn choices(&self, position: Position) -> Option<Choices> {
        let (board, canonical) = (position.board(), position.board().canonical());
        let scores = &self.0.get(&canonical)?.scores;
        let symmetry = (0..8).find(|&symmetry| board.image(symmetry) == canonical)?;
        let scored = |square: Square| {
            let earlier = (1_u64 << transform(square.index() as u8, symmetry)) - 1;
            (square, Score(scores[(canonical.moves().0 & earlier).count_ones() as usize].into()))
        };
        let mut choices: Choices = position.moves().into_iter().map(scored).collect();
        choices.sort_by_key(|&(_, score)| Reverse(score));
        Some(choices)
    }

    /// Likewise, but not in the last position of a line, where a long search sees further.
    pub fn deep_choices(&self, position: Position) -> Option<Choices> {
        let choices = self.choices(position)?;
        self.has(position.play(choices.first()?.0).ok()?).then_some(choices)
    }

    pub fn best_move(&self, position: Position) -> Option<Square> {
        Some(self.deep_choices(position)?.first()?.0)
    }

    /// A walk from the start, so that no board need be written. Numbers are 16 bits, low byte
    /// first. A position has its searched score, and then for each move twice its score, plus 1 if it
    /// leads to a position that is written later.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut bytes, mut seen) = (Vec::new(), HashSet::new());
        let mut waiting = vec![Board::START.canonical()];
        while let Some(board) = waiting.pop() {
            let Some(entry) = self.0.get(&board) else { continue };
            bytes.extend(entry.searched.to_le_bytes());
            for (branch, score) in branches(board).zip(&entry.scores) {
                let is_new = self.0.contains_key(&branch.next) && seen.insert(branch.next);
                waiting.extend(is_new.then_some(branch.next));
                bytes.extend((2 * score + i16::from(is_new)).to_le_bytes());
            }
        }
        bytes
    }

    /// `None` unless the bytes are one whole walk.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (mut rest, odd) = bytes.as_chunks();
        let (mut book, mut waiting) = (Self::default(), vec![Board::START.canonical()]);
        while let Some(board) = waiting.pop() {
            let searched = i16::from_le_bytes(*rest.split_off_first()?);
            let own = rest.split_off(..board.moves().count() as usize)?;
            let numbers = own.iter().copied().map(i16::from_le_bytes);
            let flagged =
                branches(board).zip(numbers.clone()).filter(|(_, number)| number & 1 == 1);
            waiting.extend(flagged.map(|(branch, _)| branch.next));
            let scores: Box<[i16]> = numbers.map(|number| number >> 1).collect();
            let are_scores =
                scores.iter().chain([&searched]).all(|&score| i32::from(score).abs() < INFINITY);
            if own.is_empty()
                || !are_scores
                || book.0.insert(board, Entry { searched, scores }).is_some()
            {
                return None;
            }
        }
        (rest.is_empty() && odd.is_empty()).then_some(book)
    }
}
