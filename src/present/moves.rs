//! Moves, told in words.

use super::{
    comments::sentences,
    reasons::{self, Mover},
};
use crate::{
    domain::Game,
    engine::explain,
    locale::{Locale, t},
    rules::Ply,
};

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
    plies.iter().map(describe).collect::<Vec<_>>().join(" ")
}

/// The hint on this turn, with its reason.
pub fn hint(game: &Game, locale: Locale) -> Option<String> {
    let square = game.hint.first()?;
    let why = match explain::merit(game.position(), &game.hint) {
        Some(merit) => reasons::merit(merit, Mover::Reader, locale),
        None => t!(locale, "hint-no-merit"),
    };
    Some(sentences([Some(t!(locale, "hint", square)), Some(why)]))
}
