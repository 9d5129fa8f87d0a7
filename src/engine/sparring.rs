//! Simple players that stand in for beginners in benchmarks and tests.

use rand::{Rng, seq::IndexedRandom};
use strum::{Display, VariantArray};

use crate::rules::{Board, Position, Square};

/// A player who follows one or two rules of thumb, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sparring {
    Random,
    /// Flips the most discs.
    Greedy,
    /// Takes a corner, keeps off the squares beside an empty one, and otherwise flips the most.
    CornerAware,
    /// Treats corners likewise, and otherwise leaves the opponent the fewest moves.
    Mobility,
}

/// Each corner, with the three squares that touch it.
const CORNERS: [(u64, u64); 4] =
    [(1, 0x0302), (1 << 7, 0xC040), (1 << 56, 0x0203 << 48), (1 << 63, 0x40C0 << 48)];

impl Sparring {
    /// One of the moves that it likes best, at random, or `None` when the game is over.
    pub fn choose(self, position: Position, rng: &mut impl Rng) -> Option<Square> {
        let appeal = |&square: &Square| self.appeal(position.board(), square);
        let mut moves: Vec<_> = position.moves().into_iter().collect();
        let best = moves.iter().map(appeal).max()?;
        moves.retain(|square| appeal(square) == best);
        moves.choose(rng).copied()
    }

    /// The second number only breaks ties in the first.
    fn appeal(self, board: Board, square: Square) -> (i32, i32) {
        let flips = || board.flips(square).count() as i32;
        match self {
            Self::Random => (0, 0),
            Self::Greedy => (0, flips()),
            Self::CornerAware => (corner_appeal(board, square), flips()),
            Self::Mobility => {
                (corner_appeal(board, square), -(board.play(square).moves().count() as i32))
            }
        }
    }
}

/// 1 for a corner, -1 for a square that touches an empty corner, and 0 for any other.
fn corner_appeal(board: Board, square: Square) -> i32 {
    let open = CORNERS.into_iter().filter(|&(corner, _)| board.empty().0 & corner != 0);
    let is_in = |squares: u64| i32::from(squares & square.bit() != 0);
    open.map(|(corner, touching)| is_in(corner) - is_in(touching)).sum()
}
