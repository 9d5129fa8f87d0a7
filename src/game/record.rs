use super::{Ending, Game, GuildId, Rating, Timestamp, Verdict};
use crate::{engine::Level, rules::Colour};

/// Whom a record is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Members,
    Ai(Level),
}

impl Opponent {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Members].into_iter().chain(Level::ALL.map(Self::Ai))
    }

    /// The name in the database and in buttons. It never changes.
    pub fn key(self) -> &'static str {
        match self {
            Self::Members => "members",
            Self::Ai(level) => level.key(),
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|opponent| opponent.key() == key)
    }
}

/// A server's season that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Season {
    pub id: i64,
    /// From 1.
    pub number: u32,
    pub ended_at: Timestamp,
}

/// Whose games a record counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Server(GuildId),
    Past(Season),
    Global,
}

/// One leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    pub scope: Scope,
    pub opponent: Opponent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

/// A member's results on one ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub tally: Tally,
    /// Wins in a row, up to now.
    pub streak: u32,
    pub best_streak: u32,
    /// The highest tournament score of a win that was played out, or 0.
    pub best_score: u32,
    pub rating: Rating,
}

impl Record {
    /// Adds a finished game in which this member had `colour`.
    pub fn count(&mut self, game: &Game, colour: Colour) {
        let Some(outcome) = game.outcome else { return };
        match outcome.verdict {
            Verdict::Aborted => {}
            Verdict::Drawn => (self.tally.drawn, self.streak) = (self.tally.drawn + 1, 0),
            Verdict::Won(winner) if winner != colour => {
                (self.tally.lost, self.streak) = (self.tally.lost + 1, 0);
            }
            Verdict::Won(_) => {
                (self.tally.won, self.streak) = (self.tally.won + 1, self.streak + 1);
                self.best_streak = self.best_streak.max(self.streak);
                if outcome.ending == Ending::PlayedOut {
                    let score = game.position().tournament_score()[colour];
                    self.best_score = self.best_score.max(score);
                }
            }
        }
    }

    /// One number that orders a leaderboard, highest first: settled ratings before provisional
    /// ones, or most wins and then fewest losses. Whoever has no game that counts there comes last.
    pub fn merit(&self, opponent: Opponent) -> i64 {
        let earned = match opponent {
            Opponent::Members => {
                let settled = i64::from(!self.rating.is_provisional()) << 32;
                settled + (self.rating.glicko.rating * 1000.0) as i64
            }
            Opponent::Ai(_) => (i64::from(self.tally.won) << 32) - i64::from(self.tally.lost),
        };
        earned - (i64::from(!self.is_earned(opponent)) << 48)
    }

    /// False after only friendly games between members, or only assisted wins against the AI.
    fn is_earned(&self, opponent: Opponent) -> bool {
        match opponent {
            Opponent::Members => self.rating.rated_at.is_some(),
            Opponent::Ai(_) => self.tally != Tally::default(),
        }
    }
}
