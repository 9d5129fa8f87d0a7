//! Where a member is on an analysis board in chat. All of it stands in the board's buttons, so the
//! board needs no row of its own and outlives any restart.

use std::{fmt, str::FromStr};

use strum::ParseError;

use super::{Refusal, ReviewId};
use crate::rules::{Line, Square};

/// One for each square, so that a whole game fits into a button's id.
const LETTERS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+_";

/// The moves that leave a game, after `fork` of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Variation {
    fork: usize,
    squares: [Square; 64],
    len: usize,
}

impl Variation {
    const NONE: Self = Self { fork: 0, squares: [Square::from_index(0); 64], len: 0 };

    fn new(fork: usize, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut variation = Self { fork, ..Self::NONE };
        for (place, square) in variation.squares.iter_mut().zip(squares) {
            *place = square;
            variation.len += 1;
        }
        variation
    }

    fn squares(&self) -> &[Square] {
        &self.squares[..self.len]
    }
}

/// As text it stands in old buttons, and so never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnalysisLink {
    /// The stored line that is studied. Without one, all moves are a variation from the start.
    pub game: Option<ReviewId>,
    variation: Variation,
    /// How many moves are on the board.
    pub moves: usize,
}

impl AnalysisLink {
    pub const START: Self = Self { game: None, variation: Variation::NONE, moves: 0 };

    pub fn in_game(game: ReviewId, moves: usize) -> Self {
        Self { game: Some(game), variation: Variation::NONE, moves }
    }

    pub fn after(self, moves: usize) -> Self {
        Self { moves, ..self }
    }

    /// How many of the game's moves come before the variation, if there is one.
    pub fn fork(self) -> Option<usize> {
        (self.variation.len > 0).then_some(self.variation.fork)
    }

    /// Where the variation left the game.
    pub fn back_to_game(self) -> Option<Self> {
        Some(Self::in_game(self.game?, self.fork()?))
    }
}

impl fmt::Display for AnalysisLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}-", self.game.map_or(0, |id| id.0), self.moves, self.variation.fork)?;
        let mut squares = self.variation.squares().iter();
        squares.try_for_each(|square| write!(f, "{}", char::from(LETTERS[square.index()])))
    }
}

impl FromStr for AnalysisLink {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let square = |letter| {
            let index = LETTERS.iter().position(|&known| known == letter)?;
            Some(Square::from_index(index as u32))
        };
        let read = || {
            let [game, moves, fork, letters] = text.split('-').collect::<Vec<_>>()[..] else {
                return None;
            };
            let squares: Vec<_> = letters.bytes().map(square).collect::<Option<_>>()?;
            Some(Self {
                game: Some(game.parse().ok()?).filter(|&game| game != ReviewId(0)),
                variation: Variation::new(fork.parse().ok()?, squares),
                moves: moves.parse().ok()?,
            })
        };
        read().ok_or(ParseError::VariantNotFound)
    }
}

/// A link with its moves played out.
#[derive(Clone, Debug)]
pub struct AnalysisPlace {
    pub link: AnalysisLink,
    pub game: Line,
    /// What can be stepped through: the game, or its beginning and the variation.
    pub path: Line,
}

impl AnalysisPlace {
    /// `game` is the line that the link names.
    pub fn new(link: AnalysisLink, game: Line) -> Result<Self, Refusal> {
        let mut path = game.first(link.fork().unwrap_or(usize::MAX));
        let variation = Variation { fork: path.plies().len(), ..link.variation };
        for &square in variation.squares() {
            path.play(square).map_err(Refusal::Illegal)?;
        }
        let moves = link.moves.min(path.plies().len());
        let variation = if variation.len > 0 { variation } else { Variation::NONE };
        Ok(Self { link: AnalysisLink { moves, variation, ..link }, game, path })
    }

    /// The moves that are on the board.
    pub fn line(&self) -> Line {
        self.path.first(self.link.moves)
    }

    /// Where a move leads. One that is on neither the path nor the game replaces the rest of the path.
    pub fn play(&self, square: Square) -> AnalysisLink {
        let (link, at) = (self.link, self.link.moves);
        let goes_on = |line: &Line| line.plies().get(at).is_some_and(|ply| ply.square == square);
        let fork = link.fork().unwrap_or(at).min(at);
        let variation = if goes_on(&self.path) {
            link.variation
        } else if fork == at && goes_on(&self.game) {
            Variation::NONE
        } else {
            let kept = self.path.plies()[fork..at].iter().map(|ply| ply.square);
            Variation::new(fork, kept.chain([square]))
        };
        AnalysisLink { variation, moves: at + 1, ..link }
    }
}
