//! The small print of a game.

use crate::{
    domain::{Game, RatingChange, Scope, Stakes},
    engine::Level,
    locale::{Locale, Localise, t},
};

pub fn level_summary(level: Level, locale: Locale) -> String {
    match level {
        Level::Easy => t!(locale, "level-easy-summary"),
        Level::Medium => t!(locale, "level-medium-summary"),
        Level::Hard => t!(locale, "level-hard-summary"),
        Level::Expert => t!(locale, "level-expert-summary"),
        Level::Master => t!(locale, "level-master-summary"),
    }
}

pub fn rating_change(change: RatingChange, locale: Locale) -> String {
    let (rating, points) = (change.after, format!("{:+}", change.points()));
    match change.scope {
        Scope::Global => t!(locale, "board-global-rating", rating, points),
        Scope::Server(_) | Scope::Past(_) => t!(locale, "board-server-rating", rating, points),
    }
}

/// What the game counts for, unless that goes without saying.
pub fn stakes_notes(game: &Game, locale: Locale) -> impl Iterator<Item = String> {
    let is_usual = game.level().is_some() && game.stakes == Stakes::Rated;
    let assisted = game.is_assisted().then(|| match game.stakes {
        Stakes::Rated => t!(locale, "note-assisted-rated"),
        Stakes::Friendly | Stakes::Capped => t!(locale, "note-assisted"),
    });
    (!is_usual).then(|| game.stakes.localise(locale)).into_iter().chain(assisted)
}

/// What a hint or an undo would do to the game.
pub fn help_cost(game: &Game, locale: Locale) -> String {
    match game.stakes {
        Stakes::Rated => t!(locale, "assistance-cost-rated"),
        Stakes::Friendly | Stakes::Capped => t!(locale, "assistance-cost-friendly"),
    }
}
