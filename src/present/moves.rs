//! Moves, told in words.

use super::reasons::{self, Mover};
use crate::{
    domain::Game,
    engine::{book::BOOK, explain},
    locale::{Locale, t},
    rules::Ply,
};

/// Squares in a row, with any pass between them.
pub(super) fn list_moves<'a>(plies: impl IntoIterator<Item = &'a Ply>, locale: Locale) -> String {
    let step = |ply: &Ply| {
        if ply.forces_pass() {
            t!(locale, "puzzle-step-and-pass", square = ply.square)
        } else {
            ply.square.to_string()
        }
    };
    plies.into_iter().map(step).collect::<Vec<_>>().join(" ")
}

/// A sentence or two for each move.
pub fn describe_moves(plies: &[Ply], locale: Locale) -> String {
    let describe = |ply: &Ply| {
        let (colour, square) = (ply.colour, ply.square);
        if ply.forces_pass() {
            t!(locale, "board-played-and-pass", colour, square, other = !colour)
        } else {
            t!(locale, "board-played", colour, square)
        }
    };
    locale.sentences(plies.iter().map(describe))
}

/// The hint on this turn, with its reason.
pub fn hint(game: &Game, locale: Locale) -> Option<String> {
    let square = game.hint.first()?;
    let merit = explain::merit(game.position(), &game.hint);
    let book = (BOOK.best_move(game.position()) == Some(*square)).then(|| t!(locale, "hint-book"));
    let why = match merit {
        Some(merit) => Some(reasons::merit(merit, Mover::Reader, locale)),
        None => book.is_none().then(|| t!(locale, "hint-no-merit")),
    };
    Some(locale.sentences([Some(t!(locale, "hint", square)), book, why]))
}
