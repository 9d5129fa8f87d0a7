//! The small print of a game or an invitation.

use crate::{
    domain::{ColourChoice, Game, Opening, RATED_A_DAY, RatingChange, Scope, Stakes},
    engine::Level,
    locale::{Locale, Localise, t},
    rules::Line,
    service::{GameDetails, InvitationView},
};

pub fn level_summary(level: Level, locale: Locale) -> String {
    match level {
        Level::Easy => t!(locale, "level-easy-summary"),
        Level::Medium => t!(locale, "level-medium-summary"),
        Level::Hard => t!(locale, "level-hard-summary"),
        Level::Expert => t!(locale, "level-expert-summary"),
        Level::Master => t!(locale, "level-master-summary"),
        Level::Adaptive => t!(locale, "level-adaptive-summary"),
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

/// What the game has done to the member's step.
pub fn step_change(
    GameDetails { game, next_step, .. }: &GameDetails,
    locale: Locale,
) -> Option<String> {
    let step = (*next_step)?;
    Some(if game.players().any(|(colour, _)| game.is_lost_by(colour)) {
        t!(locale, "note-step-down", step)
    } else {
        t!(locale, "note-step-up", step)
    })
}

/// The step of an Adaptive AI, and any change to the member's.
pub fn step_notes(details: &GameDetails, locale: Locale) -> impl Iterator<Item = String> {
    let played = details.game.step.map(|step| t!(locale, "note-step", step));
    played.into_iter().chain(step_change(details, locale))
}

/// What a hint or an undo would do to the game.
pub fn help_cost(game: &Game, locale: Locale) -> String {
    match game.stakes {
        Stakes::Rated => t!(locale, "assistance-cost-rated"),
        Stakes::Friendly | Stakes::Capped => t!(locale, "assistance-cost-friendly"),
    }
}

/// The clock and the stakes, and then whatever is unusual. `host` and `write_moves` are in the front
/// end's own markup.
pub fn invitation_terms(
    invitation: &InvitationView,
    host: &str,
    write_moves: fn(&Line) -> String,
    locale: Locale,
) -> Vec<String> {
    let stakes = match (invitation.stakes, invitation.kind.invitee()) {
        (Stakes::Rated, None) => t!(locale, "terms-rated-with-anyone", games = RATED_A_DAY),
        (stakes, _) => stakes.localise(locale),
    };
    let colour = match invitation.colour {
        ColourChoice::Alternate => None,
        ColourChoice::Random => Some(t!(locale, "terms-random-colours")),
        colour => Some(t!(locale, "terms-colour", host, colour)),
    };
    let opening = match &invitation.opening {
        Opening::Standard => None,
        Opening::Moves(moves) => Some(t!(locale, "terms-opening", moves = write_moves(moves))),
        Opening::Balanced => Some(t!(locale, "terms-balanced-opening")),
    };
    [invitation.control.localise(locale), stakes].into_iter().chain(colour).chain(opening).collect()
}
