//! What is said of a bad move, in reviews, lessons and retries alike.

use super::{
    moves::list_moves,
    reasons::{self, Mover},
};
use crate::{
    engine::Punishment,
    locale::{Locale, t},
    rules::{ByColour, Ply},
};

pub(super) fn why_bad(punishment: &Punishment, mover: Mover, locale: Locale) -> Option<String> {
    punishment.reason.map(|reason| reasons::reason(reason, mover, locale))
}

pub(super) fn best_reply(&Ply { colour, square, .. }: &Ply, locale: Locale) -> String {
    t!(locale, "punishment-reply", colour, square)
}

/// The best reply to a bad move, and what follows.
pub(super) fn what_follows(punishment: &Punishment, locale: Locale) -> Option<String> {
    let reply = punishment.reply();
    let rest = punishment.plies.iter().skip(1 + usize::from(reply.is_some()));
    let moves = list_moves(rest, locale);
    let text = locale.sentences([
        reply.map(|ply| best_reply(ply, locale)),
        (punishment
            .plies
            .iter()
            .take(1 + usize::from(reply.is_some()))
            .find(|ply| ply.forces_pass()))
        .map(|ply| t!(locale, "punishment-pass", colour = !ply.colour)),
        (!moves.is_empty()).then(|| t!(locale, "punishment-line", moves)),
        punishment.end.map(|ByColour { dark, light }| t!(locale, "punishment-end", dark, light)),
    ]);
    (!text.is_empty()).then_some(text)
}
