use super::squares::{COLUMN_A, COLUMN_H};
use crate::rules::Board;

const ROWS_1_8: u64 = 0xFF00_0000_0000_00FF;
const COLUMNS_A_H: u64 = COLUMN_A | COLUMN_H;
/// Across, down and the two diagonals: the step along each, and where its lines end.
const SHIFTS: [u32; 4] = [1, 8, 7, 9];
const ENDS: [u64; 4] = [COLUMNS_A_H, ROWS_1_8, COLUMNS_A_H | ROWS_1_8, COLUMNS_A_H | ROWS_1_8];

/// The line through each square along each of those axes.
pub static LINES: [[u64; 4]; 64] = {
    let (mut lines, mut step) = ([[0; 4]; 64], 0);
    while step < 64 * 64 {
        let (square, other) = (step / 64, step % 64);
        let (down, across) = (other / 8 - square / 8, other % 8 - square % 8);
        let line = &mut lines[square as usize];
        line[0] |= ((down == 0) as u64) << other;
        line[1] |= ((across == 0) as u64) << other;
        line[2] |= ((down == -across) as u64) << other;
        line[3] |= ((down == across) as u64) << other;
        step += 1_i32;
    }
    lines
};

/// An upper bound on the score, no higher than `alpha`, if the opponent has so many discs that can
/// never flip.
#[inline(always)]
pub fn stability_cut(board: Board, alpha: i32) -> Option<i32> {
    let bound = |stable: u64| 64 - 2 * stable.count_ones() as i32;
    // Rarely are nearly all of them stable.
    if bound(board.opponent) + board.empty().count() as i32 + 8 > alpha {
        return None;
    }
    Some(bound(stable_opponent_discs(board))).filter(|&bound| bound <= alpha)
}

/// Some of the opponent's discs that can never be flipped: those that, on each axis, lie on a full
/// line, at its end, or beside another such disc.
#[inline(always)]
pub fn stable_opponent_discs(board: Board) -> u64 {
    let mut open = [0; 4];
    for square in board.empty() {
        for (open, line) in open.iter_mut().zip(LINES[square.index()]) {
            *open |= line;
        }
    }
    let grown = |stable: u64| {
        let is_held = |axis: usize| {
            !open[axis] | ENDS[axis] | stable << SHIFTS[axis] | stable >> SHIFTS[axis]
        };
        board.opponent & is_held(0) & is_held(1) & is_held(2) & is_held(3)
    };
    let mut stable = grown(grown(0));
    loop {
        let next = grown(grown(stable));
        if next == stable {
            return stable;
        }
        stable = next;
    }
}
