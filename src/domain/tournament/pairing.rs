use std::{fmt, str::FromStr};

use strum::{Display, EnumString, ParseError};

use crate::{
    domain::{Ending, Game, GameId, Timestamp},
    rules::{ByColour, Colour, narrow},
};

/// An entrant's place in the list of them, from 0. It is fixed once the tournament has begun.
pub type Seed = usize;

/// Each side's discs. They sum to 64, unless both sides have forfeited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score(pub ByColour<u32>);

impl Score {
    const DRAW: Self = Self(ByColour { dark: 32, light: 32 });

    fn lost_by(loser: Colour) -> Self {
        Self(ByColour::seen_by(loser, 0, 64))
    }

    pub fn winner(self) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.0[colour] > 32)
    }

    pub fn is_draw(self) -> bool {
        self == Self::DRAW
    }

    pub fn half_points(self, colour: Colour) -> u32 {
        if self.winner() == Some(colour) { 2 } else { self.is_draw().into() }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}–{}", self.0.dark, self.0.light)
    }
}

/// Reads dark's discs and then light's, as in `40-24`.
impl FromStr for Score {
    type Err = ParseError;

    fn from_str(typed: &str) -> Result<Self, ParseError> {
        let text: String = typed.chars().map(narrow).collect();
        let count = |digits: &str| digits.trim().parse::<u8>().ok().map(u32::from);
        match text.trim().split_once(['-', '–', '—', '−', ':']).map(|(a, b)| (count(a), count(b)))
        {
            Some((Some(dark), Some(light))) if dark + light == 64 => {
                Ok(Self(ByColour { dark, light }))
            }
            _ => Err(ParseError::VariantNotFound),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Decision {
    Played,
    /// A player did not come, had withdrawn, or was removed.
    Forfeit,
    Corrected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub score: Score,
    pub decision: Decision,
    pub at: Timestamp,
}

impl GameResult {
    /// `None` while the game goes on, or if it was called off.
    pub fn of(game: &Game) -> Option<Self> {
        let outcome = game.outcome?;
        let score = match outcome.ending {
            Ending::PlayedOut => Score(game.position().tournament_score()),
            Ending::DrawAgreed => Score::DRAW,
            Ending::Resigned(loser) | Ending::OutOfTime(loser) => Score::lost_by(loser),
            Ending::CalledOff => return None,
        };
        let decision = game.no_show().map_or(Decision::Played, |_| Decision::Forfeit);
        Some(Self { score, decision, at: outcome.at })
    }

    pub(super) fn forfeit(is_present: ByColour<bool>, at: Timestamp) -> Self {
        let score = Score(ByColour::from_fn(|colour| if is_present[colour] { 64 } else { 0 }));
        Self { score, decision: Decision::Forfeit, at }
    }
}

/// Two entrants who are to play each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// From 1. An arena has only one.
    pub round: u32,
    /// From 1 in each round. In a knockout it is the match, which a replay shares.
    pub board: u32,
    pub players: ByColour<Seed>,
    /// None until it has been opened, and for ever if it is forfeited before that.
    pub game: Option<GameId>,
    pub result: Option<GameResult>,
}

impl Pairing {
    pub fn new(round: u32, board: u32, players: ByColour<Seed>) -> Self {
        Self { round, board, players, game: None, result: None }
    }

    pub fn colour_of(&self, seed: Seed) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.players[colour] == seed)
    }

    pub fn running_game(&self) -> Option<GameId> {
        self.game.filter(|_| self.result.is_none())
    }

    pub fn awaits_game(&self) -> bool {
        self.game.is_none() && self.result.is_none()
    }

    pub fn was_played(&self) -> bool {
        self.result.is_some_and(|result| result.decision != Decision::Forfeit)
    }

    /// The score that an organiser has given it.
    pub fn correction(&self) -> Option<Score> {
        self.result.filter(|it| it.decision == Decision::Corrected).map(|it| it.score)
    }

    pub fn winner(&self) -> Option<Seed> {
        Some(self.players[self.result?.score.winner()?])
    }
}
