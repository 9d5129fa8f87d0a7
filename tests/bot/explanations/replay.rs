use reversi_bot::rules::{Bitboard, Colour, Position, Square};

use super::board::{both_ways, frontier, group, moves, step};

/// A line with the position after each number of its moves.
pub struct Replay {
    pub squares: Vec<Square>,
    pub after: Vec<Position>,
    pub me: Colour,
}

impl Replay {
    pub fn new(position: Position, squares: &[Square]) -> Self {
        let mut after = vec![position];
        for &square in squares {
            after.push(after.last().unwrap().play(square).unwrap());
        }
        Self { squares: squares.to_vec(), after, me: position.turn().unwrap() }
    }

    pub fn end(&self) -> Position {
        *self.after.last().unwrap()
    }

    /// Who makes the move of this number, counting from 1, and where.
    pub fn ply(&self, number: usize) -> (Colour, Square) {
        (self.after[number - 1].turn().unwrap(), self.squares[number - 1])
    }

    pub fn number_of(&self, square: Square) -> Option<usize> {
        Some(self.squares.iter().position(|&it| it == square)? + 1)
    }

    pub fn taker(&self, square: Square) -> Option<Colour> {
        Some(self.ply(self.number_of(square)?).0)
    }

    pub fn region(&self) -> Bitboard {
        group(self.after[0].empty(), self.squares[0])
    }

    pub fn last_in(&self, region: Bitboard) -> Option<Colour> {
        let numbers: Option<Vec<_>> = region.into_iter().map(|it| self.number_of(it)).collect();
        Some(self.ply(numbers?.into_iter().max()?).0)
    }

    pub fn last_mover(&self) -> Option<Colour> {
        self.end().turn().is_none().then(|| self.ply(self.squares.len()).0)
    }

    pub fn result(&self) -> Option<(u32, u32)> {
        self.last_mover().map(|_| (self.end().counts()[self.me], self.end().counts()[!self.me]))
    }

    pub fn passes(&self, colour: Colour) -> bool {
        self.after.windows(2).any(|pair| pair.iter().all(|it| it.turn() == Some(!colour)))
    }

    pub fn replies(&self) -> Bitboard {
        moves(self.after[1], !self.me)
    }

    pub fn moves_after_reply(&self) -> Bitboard {
        assert_eq!(self.ply(2).0, !self.me);
        moves(self.after[2], self.me)
    }

    pub fn frontier(&self) -> Bitboard {
        frontier(self.after[1], self.me)
    }

    pub fn outer_flips(&self) -> Bitboard {
        self.frontier() & self.after[0].discs()[!self.me]
    }

    pub fn is_wedge(&self, number: usize) -> bool {
        let (colour, square) = self.ply(number);
        let along = match (square.column(), square.row()) {
            (0 | 7, _) => (0, 1),
            (_, 0 | 7) => (1, 0),
            _ => return false,
        };
        let theirs = self.after[number].discs()[!colour];
        both_ways(along).iter().all(|&way| step(square, way).is_some_and(|it| theirs.contains(it)))
    }
}
