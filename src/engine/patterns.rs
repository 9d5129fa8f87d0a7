//! The shapes that the evaluation looks at, from each of the four corners in turn. What lies on a
//! shape's squares, read as the digits of a number, picks one row from that shape's table.

use std::array;

use crate::rules::{Bitboard, Board, Square, transform};

pub const CORNERS: usize = 4;

/// As seen from a1. A square is empty, the mover's or the opponent's. Like the two lists below, it
/// is part of the weights' format.
const DISC_SHAPES: [&str; 16] = [
    "a1b1c1a2b2c2a3b3c3",
    "a1b2c3d4e5f6g7h8",
    "a4b4c4d4d3d2d1",
    "d1c2b3a4e1d2c3b4a5",
    "a1b1c1d1e1f1g1h1",
    "a2b2c2d2e2f2g2h2",
    "a3b3c3d3e3f3g3h3",
    "b1c2d3e4f5g6h7",
    "a1a2a3a4a5a6a7a8",
    "b1b2b3b4b5b6b7b8",
    "c1c2c3c4c5c6c7c8",
    "a2b3c4d5e6f7g8",
    "c1d1e1f1c2d2e2f2",
    "a3a4a5a6b3b4b5b6",
    "c1d2e3f4g5h6",
    "a3b4c5d6e7f8",
];
/// It has three tables: for its empty squares, the mover's moves in it, and the opponent's.
const REGION: &str = "a1b1c1d1a2b2c2d2a3b3a4b4";
/// A square is filled, or open to neither side, the mover, the opponent or both.
const ACCESS_SHAPES: [&str; 3] = ["a1b1c1a2b2a3", "b1c1d1e1f1c2", "a2a3a4a5a6b3"];

/// Numbers of moves from this one up share their rows.
const MOVE_COUNTS: usize = 32;
/// Those above, one for both sides' numbers of moves, and one for the number of empty squares.
pub const TABLES: usize = DISC_SHAPES.len() + 3 + ACCESS_SHAPES.len() + 2;

/// Where each table starts, and where the last one ends.
const STARTS: [usize; TABLES + 1] = {
    let (mut starts, mut table) = ([0; TABLES + 1], 0);
    while table < TABLES {
        let rows = match table.checked_sub(DISC_SHAPES.len()) {
            None => 3_usize.pow(DISC_SHAPES[table].len() as u32 / 2),
            Some(0..3) => 1 << (REGION.len() / 2),
            Some(other @ 3..6) => 5_usize.pow(ACCESS_SHAPES[other - 3].len() as u32 / 2),
            Some(6) => MOVE_COUNTS * MOVE_COUNTS,
            Some(_) => 65,
        };
        starts[table + 1] = starts[table] + rows;
        table += 1;
    }
    starts
};
pub const ROWS: usize = STARTS[TABLES];

/// A number for each of some shapes from each corner, the four of one shape side by side.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Numbers<const LANES: usize>([u16; LANES]);

type DiscNumbers = Numbers<{ DISC_SHAPES.len() * CORNERS }>;
/// Of the region, and then of the access shapes.
type AccessNumbers = Numbers<{ (1 + ACCESS_SHAPES.len()) * CORNERS }>;

impl<const LANES: usize> Numbers<LANES> {
    const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    const fn plus(mut self, more: &Self) -> Self {
        let mut lane = 0;
        while lane < LANES {
            self.0[lane] = self.0[lane].wrapping_add(more.0[lane]);
            lane += 1;
        }
        self
    }

    #[inline(always)]
    fn minus(mut self, less: &Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_sub(less.0[lane]);
        }
        self
    }

    /// Notes what a 1 on each square adds to the numbers of shape `index`.
    const fn place(digits: &mut [Self; 64], index: usize, shape: &str, base: u16) {
        let (names, mut step) = (shape.as_bytes(), 0);
        while step < names.len() / 2 * CORNERS {
            let (place, corner) = (step / CORNERS, step % CORNERS);
            let square = (names[2 * place] - b'a') + 8 * (names[2 * place + 1] - b'1');
            digits[transform(square, corner as u8) as usize].0[index * CORNERS + corner] =
                base.pow(place as u32);
            step += 1;
        }
    }
}

static DISC_DIGITS: [DiscNumbers; 64] = {
    let (mut digits, mut shape) = ([Numbers::ZERO; 64], 0);
    while shape < DISC_SHAPES.len() {
        Numbers::place(&mut digits, shape, DISC_SHAPES[shape], 3);
        shape += 1;
    }
    digits
};

/// By row of the board and set of squares in it, since moves change too much to be updated.
static ACCESS_DIGITS: [[AccessNumbers; 256]; 8] = {
    let (mut digits, mut shape) = ([Numbers::ZERO; 64], 0);
    Numbers::place(&mut digits, 0, REGION, 2);
    while shape < ACCESS_SHAPES.len() {
        Numbers::place(&mut digits, 1 + shape, ACCESS_SHAPES[shape], 5);
        shape += 1;
    }
    let (mut sums, mut step) = ([[Numbers::ZERO; 256]; 8], 0_usize);
    while step < 8 * 255 {
        let (row, set) = (step / 255, step % 255 + 1);
        let first = &digits[8 * row + set.trailing_zeros() as usize];
        sums[row][set] = sums[row][set & (set - 1)].plus(first);
        step += 1;
    }
    sums
};

#[inline(always)]
fn disc_numbers(squares: Bitboard) -> DiscNumbers {
    let mut sum = Numbers::ZERO;
    for square in squares {
        sum = sum.plus(&DISC_DIGITS[square.index()]);
    }
    sum
}

#[inline(always)]
fn access_numbers(squares: Bitboard) -> AccessNumbers {
    let mut sum = Numbers::ZERO;
    for (digits, set) in ACCESS_DIGITS.iter().zip(squares.0.to_le_bytes()) {
        sum = sum.plus(&digits[usize::from(set)]);
    }
    sum
}

/// A board with the numbers of its disc shapes, which a move updates rather than reads anew.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    player: DiscNumbers,
    opponent: DiscNumbers,
}

/// Everything that the evaluation knows of a position.
pub struct Features {
    discs: DiscNumbers,
    /// Of the empty squares, the mover's moves and the opponent's.
    regions: [AccessNumbers; 3],
    access: AccessNumbers,
    mobility: usize,
    empties: usize,
}

impl Node {
    #[inline(always)]
    pub fn new(board: Board) -> Self {
        Self {
            board,
            player: disc_numbers(Bitboard(board.player)),
            opponent: disc_numbers(Bitboard(board.opponent)),
        }
    }

    #[inline(always)]
    pub fn play(&self, square: Square, flips: Bitboard) -> Self {
        let flipped = disc_numbers(flips);
        Self {
            board: self.board.flipped(square, flips),
            player: self.opponent.minus(&flipped),
            opponent: self.player.plus(&flipped).plus(&DISC_DIGITS[square.index()]),
        }
    }

    #[inline(always)]
    pub fn pass(&self) -> Self {
        Self { board: self.board.pass(), player: self.opponent, opponent: self.player }
    }

    /// Given the mover's moves, and those that the opponent would have.
    #[inline(always)]
    pub fn features(&self, [own, other]: [Bitboard; 2]) -> Features {
        let empty = self.board.empty();
        let regions = [access_numbers(empty), access_numbers(own), access_numbers(other)];
        let count = |moves: Bitboard| (moves.count() as usize).min(MOVE_COUNTS - 1);
        Features {
            discs: self.player.plus(&self.opponent).plus(&self.opponent),
            access: regions[0].plus(&regions[1]).plus(&regions[2]).plus(&regions[2]),
            regions,
            mobility: count(own) * MOVE_COUNTS + count(other),
            empties: empty.count() as usize,
        }
    }
}

impl Features {
    /// The row that `corner` picks from `table`, counted from the first table's start.
    #[inline(always)]
    pub fn row(&self, corner: usize, table: usize) -> usize {
        STARTS[table]
            + match table.checked_sub(DISC_SHAPES.len()) {
                None => self.discs.0[table * CORNERS + corner].into(),
                Some(region @ 0..3) => self.regions[region].0[corner].into(),
                Some(other @ 3..6) => self.access.0[(other - 2) * CORNERS + corner].into(),
                Some(6) => self.mobility,
                Some(_) => self.empties,
            }
    }

    #[inline(always)]
    pub fn rows(&self) -> [[usize; TABLES]; CORNERS] {
        array::from_fn(|corner| array::from_fn(|table| self.row(corner, table)))
    }
}
