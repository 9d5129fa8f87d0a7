use std::fmt;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use super::{Scope, Timestamp};
use crate::rules::{ByColour, Colour};

/// A rating is provisional while its deviation is above this: about a dozen games.
const SETTLED_DEVIATION: f64 = 110.0;
const SECONDS_IN_RATING_PERIOD: u64 = 7 * 24 * 3600;

/// A Glicko-2 rating. It shows as `1500?` while provisional.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    pub glicko: Glicko2Rating,
    pub rated_at: Option<Timestamp>,
}

/// What one game did to a rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    /// Whose ladder the rating is on.
    pub scope: Scope,
    pub before: f64,
    pub after: Rating,
}

impl Rating {
    pub fn is_provisional(&self) -> bool {
        self.glicko.deviation > SETTLED_DEVIATION
    }

    /// Both ratings after a game, rated on its own. Every idle week first makes a rating less sure.
    pub fn after_game(
        before: ByColour<Self>,
        winner: Option<Colour>,
        now: Timestamp,
    ) -> ByColour<Self> {
        let rested = ByColour::from_fn(|colour| {
            let Self { glicko, rated_at } = before[colour];
            let idle = now.since(rated_at.unwrap_or(now)).as_secs() / SECONDS_IN_RATING_PERIOD;
            (0..idle).fold(glicko, |glicko, _| decay_deviation(&glicko))
        });
        let for_dark = match winner {
            Some(Colour::Dark) => Outcomes::WIN,
            Some(Colour::Light) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let (dark, light) = glicko2(&rested.dark, &rested.light, &for_dark, &Glicko2Config::new());
        let rated = |glicko| Self { glicko, rated_at: Some(now) };
        ByColour { dark: rated(dark), light: rated(light) }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let doubt = if self.is_provisional() { "?" } else { "" };
        write!(f, "{}{doubt}", self.glicko.rating.round())
    }
}

impl RatingChange {
    /// The difference between the two ratings as they are shown.
    pub fn points(&self) -> i64 {
        (self.after.glicko.rating.round() - self.before.round()) as i64
    }
}
