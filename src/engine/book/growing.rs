//! Growing the book. The next position is always the one that is cheapest to reach: its number of
//! moves, times one disc more than those moves have lost against the best ones.

use std::{cmp::Reverse, collections::HashMap};

use super::{Book, branches};
use crate::{
    engine::{Analyst, Horizon, analyst::Limit, training::in_parallel, weights::DISC},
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

fn study(analyst: &Analyst, board: Board) -> Box<[i16]> {
    let squares: Vec<_> = board.moves().into_iter().collect();
    let (mut scores, mut depths) = (vec![0; squares.len()], vec![0; squares.len()]);
    for (depth, distance) in DEPTHS {
        // When the best move's score falls, others come within the distance.
        while let Some(index) = (0..squares.len()).find(|&index| {
            depths[index] < depth && i32::from(best_of(&scores) - scores[index]) <= distance
        }) {
            let found =
                analyst.score_move(board, squares[index], Horizon::Moves(depth), Limit::NONE);
            (scores[index], depths[index]) = (found.unwrap_or_default().0 as i16, depth);
        }
    }
    // Moves that are mirror images of each other must not be told apart.
    let mut by_board = HashMap::new();
    branches(board)
        .zip(scores)
        .map(|(it, score)| *by_board.entry(it.next).or_insert(score))
        .collect()
}

impl Book {
    /// Adds at most `most` positions, and says how many.
    pub fn grow(&mut self, analyst: &Analyst, most: usize, threads: usize) -> usize {
        let mut boards = self.frontier();
        // What a few positions show decides which should come next.
        boards.truncate(most.min(1 + self.positions() / 32));
        analyst.age();
        let scores = in_parallel(boards.len(), threads, |index| study(analyst, boards[index]));
        self.0.extend(boards.iter().copied().zip(scores));
        self.back_up();
        boards.len()
    }

    fn earliest_first(&self) -> Vec<Board> {
        let mut boards: Vec<_> = self.0.keys().copied().collect();
        boards.sort_by_key(|board| Reverse(board.empty().count()));
        boards
    }

    /// Gives each move that leads to a position in the book the best score there.
    fn back_up(&mut self) {
        for board in self.earliest_first().into_iter().rev() {
            let scores = branches(board).zip(&self.0[&board]).map(|(branch, &score)| {
                self.0.get(&branch.next).map_or(score, |next| branch.sign * best_of(next))
            });
            self.0.insert(board, scores.collect());
        }
    }

    /// The positions that are one plausible move out of the book, cheapest first.
    fn frontier(&self) -> Vec<Board> {
        let mut losses = HashMap::from([(Board::START.canonical(), 0)]);
        for board in self.earliest_first() {
            let Some(lost) = losses.remove(&board) else { continue };
            let (scores, best) = (&self.0[&board], best_of(&self.0[&board]));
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
