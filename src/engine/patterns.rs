//! The shapes that the evaluation looks at. The discs on a shape's squares, read as digits in base
//! 3, pick one weight from that shape's table.

use crate::rules::{Bitboard, Board, Square, transform};

/// A shape's squares as numbered from a1, and the symmetries of the board that give its copies.
pub struct Shape {
    pub squares: &'static [u8],
    copies: &'static [u8],
}

const FOUR: &[u8] = &[0, 2, 4, 5];
const CORNERS: &[u8] = &[0, 1, 2, 3];

/// The order is part of the weights' format.
pub const SHAPES: [Shape; 11] = [
    // Diagonals of four to eight squares.
    Shape { squares: &[3, 10, 17, 24], copies: CORNERS },
    Shape { squares: &[4, 11, 18, 25, 32], copies: CORNERS },
    Shape { squares: &[5, 12, 19, 26, 33, 40], copies: CORNERS },
    Shape { squares: &[6, 13, 20, 27, 34, 41, 48], copies: CORNERS },
    Shape { squares: &[0, 9, 18, 27, 36, 45, 54, 63], copies: &[0, 1] },
    // The second, third and fourth lines.
    Shape { squares: &[8, 9, 10, 11, 12, 13, 14, 15], copies: FOUR },
    Shape { squares: &[16, 17, 18, 19, 20, 21, 22, 23], copies: FOUR },
    Shape { squares: &[24, 25, 26, 27, 28, 29, 30, 31], copies: FOUR },
    // A corner's 3×3 and 2×5 blocks, and an edge with its two X-squares.
    Shape { squares: &[0, 1, 2, 8, 9, 10, 16, 17, 18], copies: CORNERS },
    Shape { squares: &[0, 1, 2, 3, 4, 8, 9, 10, 11, 12], copies: &[0, 1, 2, 3, 4, 5, 6, 7] },
    Shape { squares: &[0, 1, 2, 3, 4, 5, 6, 7, 9, 14], copies: FOUR },
];

pub const COPIES: usize = 46;
/// Whole vectors of 16-bit numbers.
const LANES: usize = 48;

impl Shape {
    pub const fn size(&self) -> usize {
        3_usize.pow(self.squares.len() as u32)
    }
}

struct Layout {
    /// Where each copy's table starts.
    starts: [usize; COPIES],
    /// What a disc on each square is worth in each copy's number.
    digits: [[u16; LANES]; 64],
}

const LAYOUT: Layout = {
    let mut layout = Layout { starts: [0; COPIES], digits: [[0; LANES]; 64] };
    let (mut shape, mut lane, mut start) = (0, 0, 0);
    while shape < SHAPES.len() {
        let Shape { squares, copies } = SHAPES[shape];
        let mut step = 0;
        while step < copies.len() * squares.len() {
            let (copy, place) = (step / squares.len(), step % squares.len());
            let square = transform(squares[place], copies[copy]) as usize;
            layout.starts[lane + copy] = start;
            layout.digits[square][lane + copy] = 3_u16.pow(place as u32);
            step += 1;
        }
        (lane, start, shape) = (lane + copies.len(), start + SHAPES[shape].size(), shape + 1);
    }
    assert!(lane == COPIES);
    layout
};

pub const STARTS: [usize; COPIES] = LAYOUT.starts;
static DIGITS: [[u16; LANES]; 64] = LAYOUT.digits;

/// A board with the numbers of its shapes, which a move updates rather than reads anew.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    player: [u16; LANES],
    opponent: [u16; LANES],
}

#[inline(always)]
fn digits(squares: Bitboard) -> [u16; LANES] {
    let mut sum = [0_u16; LANES];
    for square in squares {
        sum = add(sum, DIGITS[square.index()]);
    }
    sum
}

#[inline(always)]
fn add(mut sum: [u16; LANES], more: [u16; LANES]) -> [u16; LANES] {
    for lane in 0..LANES {
        sum[lane] = sum[lane].wrapping_add(more[lane]);
    }
    sum
}

impl Node {
    #[inline(always)]
    pub fn new(board: Board) -> Self {
        Self {
            board,
            player: digits(Bitboard(board.player)),
            opponent: digits(Bitboard(board.opponent)),
        }
    }

    #[inline(always)]
    pub fn play(&self, square: Square, flips: Bitboard) -> Self {
        let (flipped, mut player) = (digits(flips), self.opponent);
        for lane in 0..LANES {
            player[lane] = player[lane].wrapping_sub(flipped[lane]);
        }
        let opponent = add(add(self.player, flipped), DIGITS[square.index()]);
        Self { board: self.board.flipped(square, flips), player, opponent }
    }

    #[inline(always)]
    pub fn pass(&self) -> Self {
        Self { board: self.board.pass(), player: self.opponent, opponent: self.player }
    }

    /// Each copy's number: 1 for the player's disc and 2 for the opponent's.
    #[inline(always)]
    pub fn numbers(&self) -> [u16; LANES] {
        add(add(self.player, self.opponent), self.opponent)
    }
}
