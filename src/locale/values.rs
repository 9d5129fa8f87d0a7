//! The names of the game's own values.

use super::{Locale, Localise, t};
use crate::{
    domain::{ColourChoice, Lesson, Opponent, PuzzleKind, RATED_A_DAY, Stakes, Tally, TimeControl},
    engine::{Level, adaptive::Step},
    rules::Colour,
};

impl Localise for Colour {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Dark => t!(locale, "colour-dark"),
            Self::Light => t!(locale, "colour-light"),
        }
    }
}

impl Localise for ColourChoice {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Alternate => t!(locale, "colour-alternate"),
            Self::Dark => Colour::Dark.localise(locale),
            Self::Light => Colour::Light.localise(locale),
            Self::Random => t!(locale, "colour-random"),
        }
    }
}

impl Localise for Level {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Easy => t!(locale, "level-easy"),
            Self::Medium => t!(locale, "level-medium"),
            Self::Hard => t!(locale, "level-hard"),
            Self::Expert => t!(locale, "level-expert"),
            Self::Master => t!(locale, "level-master"),
            Self::Adaptive => t!(locale, "level-adaptive"),
        }
    }
}

impl Localise for Step {
    fn localise(&self, locale: Locale) -> String {
        t!(locale, "step-of-steps", step = self.number(), steps = Self::HIGHEST.number())
    }
}

/// Its title.
impl Localise for Lesson {
    fn localise(&self, locale: Locale) -> String {
        locale.format(&format!("lesson-{self}"), [])
    }
}

/// The name of the leaderboard against this opponent.
impl Localise for Opponent {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Members => t!(locale, "leaderboard-of-ratings"),
            Self::Ai(level) => level.localise(locale),
        }
    }
}

impl Localise for PuzzleKind {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Daily => t!(locale, "puzzle-daily"),
            Self::Easy => t!(locale, "puzzle-easy"),
            Self::Medium => t!(locale, "puzzle-medium"),
            Self::Hard => t!(locale, "puzzle-hard"),
        }
    }
}

impl Localise for Stakes {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Rated => t!(locale, "stakes-rated"),
            Self::Friendly => t!(locale, "stakes-friendly"),
            Self::Capped => t!(locale, "stakes-capped", games = RATED_A_DAY),
        }
    }
}

impl Localise for Tally {
    fn localise(&self, locale: Locale) -> String {
        t!(locale, "tally", won = self.won, lost = self.lost, drawn = self.drawn)
    }
}

impl Localise for TimeControl {
    fn localise(&self, locale: Locale) -> String {
        let time = match self.allowance().as_secs() {
            seconds if seconds % 86_400 == 0 => t!(locale, "time-days", count = seconds / 86_400),
            seconds if seconds % 3600 == 0 => t!(locale, "time-hours", count = seconds / 3600),
            seconds if seconds % 60 == 0 && seconds > 60 => {
                t!(locale, "time-minutes", count = seconds / 60)
            }
            seconds => t!(locale, "time-seconds", count = seconds),
        };
        match self {
            Self::PerMove(_) => t!(locale, "clock-per-move", time),
            Self::PerGame(_) => t!(locale, "clock-per-game", time),
            &Self::WithIncrement { seconds, increment } => {
                t!(locale, "clock-with-increment", minutes = seconds / 60, increment, time)
            }
        }
    }
}
