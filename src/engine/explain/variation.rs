//! A move and the play that follows it, replayed by the rules.

use crate::rules::{Bitboard, Colour, Ply, Position, Square};

pub struct Variation {
    pub before: Position,
    /// Never empty.
    plies: Vec<Ply>,
}

impl Variation {
    /// `line` for as long as it is legal; `None` if not even its first move is.
    pub fn new(before: Position, line: &[Square]) -> Option<Self> {
        let plies = Ply::sequence(before, line);
        (!plies.is_empty()).then_some(Self { before, plies })
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    pub fn first(&self) -> Ply {
        self.plies[0]
    }

    /// The second move, unless the opponent had to pass.
    pub fn reply(&self) -> Option<Ply> {
        self.plies.get(1).copied().filter(|reply| reply.colour != self.first().colour)
    }

    /// The position after this many moves, or after the last if there are fewer.
    pub fn after(&self, moves: usize) -> Position {
        self.plies.iter().take(moves).next_back().map_or(self.before, |ply| ply.after)
    }

    pub fn last_position(&self) -> Position {
        self.after(self.plies.len())
    }

    pub fn is_finished(&self) -> bool {
        self.last_position().turn().is_none()
    }

    /// Stops where `other` does, if the game goes on there.
    pub fn shorten_to(&mut self, other: &Self) {
        if !other.is_finished() {
            self.plies.truncate(other.plies.len());
        }
    }

    /// The first move that `is_wanted`, and its number counting from 1.
    pub fn find(&self, is_wanted: impl Fn(Ply) -> bool) -> Option<(usize, Ply)> {
        (1..).zip(self.plies.iter().copied()).find(|&(_, ply)| is_wanted(ply))
    }

    /// The number of the move with which `colour` plays on `square`.
    pub fn taken_at(&self, colour: Colour, square: Square) -> Option<usize> {
        self.find(|ply| ply.colour == colour && ply.square == square).map(|(number, _)| number)
    }

    /// The number of the move with which `colour` fills the last square of `region`.
    pub fn filled_at(&self, colour: Colour, region: Bitboard) -> Option<usize> {
        let (number, ply) = self.find(|ply| (ply.after.empty() & region).is_empty())?;
        (ply.colour == colour).then_some(number)
    }

    /// The number of the move after which `colour` first has to pass.
    pub fn passes_at(&self, colour: Colour) -> Option<usize> {
        self.find(|ply| ply.colour != colour && ply.forces_pass()).map(|(number, _)| number)
    }

    /// Who makes the last move of the game, if the line goes that far.
    pub fn last_mover(&self) -> Option<Colour> {
        self.plies.last().filter(|_| self.is_finished()).map(|ply| ply.colour)
    }
}
