use serde::Serialize;

use super::{Ending, Game, Opponent, Rating, Verdict};
use crate::{
    engine::{Level, adaptive::Step},
    rules::Colour,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

/// A member's results on one ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub tally: Tally,
    /// Of the games against members, those that moved the rating.
    pub rated_games: u32,
    pub rated_wins: u32,
    /// Wins in a row, up to now.
    pub streak: u32,
    pub best_streak: u32,
    /// The highest tournament score of a win that was played out, or 0.
    pub best_score: u32,
    /// The highest that has been beaten, on the ladder of the Adaptive AI.
    pub best_step: Option<Step>,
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
                self.best_step = self.best_step.max(game.step);
                if outcome.ending == Ending::PlayedOut {
                    let score = game.position().tournament_score()[colour];
                    self.best_score = self.best_score.max(score);
                }
            }
        }
    }

    /// Adds a game that moved the rating to `after`.
    pub fn rate(&mut self, after: Rating, won: bool) {
        self.rating = after;
        self.rated_games += 1;
        self.rated_wins += u32::from(won);
    }

    /// One number that orders a leaderboard, highest first: settled ratings before provisional
    /// ones, or the highest step beaten, or most wins and then fewest losses.
    pub fn rank_key(&self, opponent: Opponent) -> i64 {
        match opponent {
            Opponent::Members => {
                let settled = i64::from(!self.rating.is_provisional()) << 32;
                settled + self.rating.glicko.rating.round() as i64
            }
            Opponent::Ai(Level::Adaptive) => self.best_step.map_or(0, |step| step.number().into()),
            Opponent::Ai(_) => (i64::from(self.tally.won) << 32) - i64::from(self.tally.lost),
        }
    }

    /// Whether it belongs on the leaderboard: friendly, assisted and cross-server games may have
    /// left it without a result there.
    pub fn has_result(&self, opponent: Opponent) -> bool {
        match opponent {
            Opponent::Members => self.rated_games > 0,
            Opponent::Ai(_) => self.tally != Tally::default(),
        }
    }

    /// The wins that count on the leaderboard.
    pub fn ladder_wins(&self, opponent: Opponent) -> u32 {
        match opponent {
            Opponent::Members => self.rated_wins,
            Opponent::Ai(_) => self.tally.won,
        }
    }
}
