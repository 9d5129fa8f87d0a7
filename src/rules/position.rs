use std::{fmt, str::FromStr};

use super::{Bitboard, Board, ByColour, Colour, Square};

/// The discs and whose turn it is. Passes are automatic: the side to move always has a move.
///
/// As text it is a board string: the squares from a1 to h8 as `X` (dark), `O` (light) or `-`, then a
/// space and the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// Whose discs are `board.player`. Dark once the game is over, so that equal ends are equal.
    side: Colour,
}

/// Why a square cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Neither side can move.
    #[error("the game is over")]
    GameOver,
    /// A disc is already there.
    #[error("{0} is taken")]
    Taken(Square),
    /// A disc there would enclose none of the opponent's.
    #[error("{0} flips no disc")]
    FlipsNothing(Square),
}

impl Position {
    /// The standard start: light on d4 and e5, dark on e4 and d5, dark to move.
    pub const START: Self = Self { board: Board::START, side: Colour::Dark };

    /// The position with these discs and `side` to move, or to pass if it has no move.
    /// `None` if a square holds both colours.
    pub fn new(discs: ByColour<Bitboard>, side: Colour) -> Option<Self> {
        let board = Board { player: discs[side].0, opponent: discs[!side].0 };
        (board.player & board.opponent == 0).then(|| Self::passing_if_forced(board, side))
    }

    fn passing_if_forced(board: Board, side: Colour) -> Self {
        let passes =
            board.moves().is_empty() && (side == Colour::Light || !board.pass().moves().is_empty());
        if passes { Self { board: board.pass(), side: !side } } else { Self { board, side } }
    }

    pub(crate) fn board(self) -> Board {
        self.board
    }

    /// The side to move, or `None` when the game is over.
    pub fn turn(self) -> Option<Colour> {
        (!self.moves().is_empty()).then_some(self.side)
    }

    /// The legal moves of the side to move.
    pub fn moves(self) -> Bitboard {
        self.board.moves()
    }

    /// Each side's discs.
    pub fn discs(self) -> ByColour<Bitboard> {
        ByColour::seen_by(self.side, Bitboard(self.board.player), Bitboard(self.board.opponent))
    }

    /// The squares without a disc.
    pub fn empty(self) -> Bitboard {
        self.board.empty()
    }

    /// How many discs each side has.
    pub fn counts(self) -> ByColour<u32> {
        ByColour::from_fn(|colour| self.discs()[colour].count())
    }

    /// The side with more discs, if either has.
    pub fn leader(self) -> Option<Colour> {
        let counts = self.counts();
        Colour::BOTH.into_iter().find(|&colour| counts[colour] > counts[!colour])
    }

    /// The score as tournaments record it: empty squares go to the leader, and a draw is 32–32.
    pub fn tournament_score(self) -> ByColour<u32> {
        let own = (64 + self.board.final_score()).unsigned_abs() / 2;
        ByColour::seen_by(self.side, own, 64 - own)
    }

    /// The position after a move, and after the opponent's pass if one is forced.
    ///
    /// ```
    /// use reversi_bot::rules::{IllegalMove, Position, Square};
    ///
    /// let (f5, a1): (Square, Square) = ("f5".parse()?, "a1".parse()?);
    /// assert_eq!(Position::START.play(f5)?.counts().dark, 4);
    /// assert_eq!(Position::START.play(a1), Err(IllegalMove::FlipsNothing(a1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        match self.moves() {
            moves if moves.contains(square) => {
                Ok(Self::passing_if_forced(self.board.play(square), !self.side))
            }
            Bitboard::EMPTY => Err(IllegalMove::GameOver),
            _ if self.empty().contains(square) => Err(IllegalMove::FlipsNothing(square)),
            _ => Err(IllegalMove::Taken(square)),
        }
    }
}

fn letter(colour: Colour) -> char {
    ByColour { dark: 'X', light: 'O' }[colour]
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let discs = self.discs();
        for square in Bitboard::FULL {
            let disc = Colour::BOTH.into_iter().find(|&colour| discs[colour].contains(square));
            write!(f, "{}", disc.map_or('-', letter))?;
        }
        write!(f, " {}", letter(self.side))
    }
}

/// The text is not a board string.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board string is 64 squares as X, O or -, a space, and X or O for the side to move")]
#[non_exhaustive]
pub struct ParsePositionError;

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let colour = |byte: u8| {
            let found = Colour::BOTH.into_iter().find(|&colour| letter(colour) == byte.into());
            found.ok_or(ParsePositionError)
        };
        let Some((cells, &[b' ', side])) = text.as_bytes().split_at_checked(64) else {
            return Err(ParsePositionError);
        };
        let mut discs = ByColour::<Bitboard>::default();
        for (square, &cell) in Bitboard::FULL.into_iter().zip(cells) {
            if cell != b'-' {
                discs[colour(cell)?].0 |= square.bit();
            }
        }
        Self::new(discs, colour(side)?).ok_or(ParsePositionError)
    }
}
