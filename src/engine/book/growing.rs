//! Growing the book. The next position is always the one that is cheapest to reach: its number of
//! moves, times one disc more than those moves have lost against the best ones.

use std::{cmp::Reverse, collections::HashMap};

use super::{Book, Entry, branches};
use crate::{
    engine::{Analyst, Horizon, analyst::Limit, in_parallel, weights::DISC},
    rules::Board,
};

/// A move that is worse than the best by more than this is scored, but not followed.
const PLAUSIBLE: i32 = 6 * DISC;
/// With fewer empty squares than this, positions are solved on request.
const LEAST_EMPTIES: u32 = 26;
/// How deep the moves within some distance of the best are searched.
const DEPTHS: [(u32, i32); 4] =
    [(10, 128 * DISC), (12, PLAUSIBLE), (14, 3 * DISC), (Book::DEPTH, DISC)];

fn best_of(scores: &[i16]) -> i16 {
    scores.iter().copied().max().unwrap_or_default()
}

/// Mostly the best move's score, and partly the position's own search. By the best move alone, the
/// error of one search at the end of a line would pass undiminished to its start.
fn worth(entry: &Entry) -> i16 {
    (3 * best_of(&entry.scores) + entry.searched + 2).div_euclid(4)
}

fn study(analyst: &Analyst, board: Board) -> Entry {
    // Moves that are mirror images of each other are searched once, and so never told apart.
    let (mut moves, mut places) = (Vec::new(), Vec::new());
    for (branch, square) in branches(board).zip(board.moves()) {
        let known = moves.iter().position(|&(next, _)| next == branch.next);
        places.push(known.unwrap_or(moves.len()));
        moves.extend(known.is_none().then_some((branch.next, square)));
    }
    let (mut scores, mut depths) = (vec![0; moves.len()], vec![0; moves.len()]);
    for (depth, distance) in DEPTHS {
        // When the best move's score falls, others come within the distance.
        while let Some(index) = (0..moves.len()).find(|&index| {
            depths[index] < depth && i32::from(best_of(&scores) - scores[index]) <= distance
        }) {
            let found =
                analyst.score_move(board, moves[index].1, Horizon::Moves(depth), Limit::NONE);
            (scores[index], depths[index]) = (found.unwrap_or_default().0 as i16, depth);
        }
    }
    let scores: Box<[_]> = places.iter().map(|&place| scores[place]).collect();
    Entry { searched: best_of(&scores), scores }
}

impl Book {
    /// Adds at most `most` positions, and says how many.
    pub fn grow(&mut self, analyst: &Analyst, most: usize, threads: usize) -> usize {
        let mut boards = self.frontier();
        // What a few positions show decides which should come next.
        boards.truncate(most.min(1 + self.positions() / 32));
        analyst.age();
        let entries = in_parallel(boards.len(), threads, |index| study(analyst, boards[index]));
        self.0.extend(boards.iter().copied().zip(entries));
        self.back_up();
        boards.len()
    }

    fn earliest_first(&self) -> Vec<Board> {
        let mut boards: Vec<_> = self.0.keys().copied().collect();
        boards.sort_by_key(|board| Reverse(board.empty().count()));
        boards
    }

    /// Gives each move that leads to a position in the book the worth of that position.
    fn back_up(&mut self) {
        for board in self.earliest_first().into_iter().rev() {
            let entry = &self.0[&board];
            let scores = branches(board).zip(&entry.scores).map(|(branch, &score)| {
                self.0.get(&branch.next).map_or(score, |next| branch.sign * worth(next))
            });
            self.0.insert(board, Entry { searched: entry.searched, scores: scores.collect() });
        }
    }

    /// The positions that are one plausible move out of the book, cheapest first.
    fn frontier(&self) -> Vec<Board> {
        let mut losses = HashMap::from([(Board::START.canonical(), 0)]);
        for board in self.earliest_first() {
            let Some(lost) = losses.remove(&board) else { continue };
            let scores = &self.0[&board].scores;
            let best = best_of(scores);
            for (branch, &score) in branches(board).zip(scores) {
                let loss = i32::from(best - score);
                if loss <= PLAUSIBLE {
                    let least = losses.entry(branch.next).or_insert(i32::MAX);
                    *least = (lost + loss).min(*least);
                }
            }
        }
        let is_wanted =
            |board: &Board| board.empty().count() >= LEAST_EMPTIES && !board.moves().is_empty();
        let mut boards: Vec<_> = losses.keys().copied().filter(is_wanted).collect();
        let cost = |board: &Board| (60 - board.empty().count() as i32) * (losses[board] + DISC);
        boards.sort_by_key(|board| (cost(board), board.player, board.opponent));
        boards
    }
}
