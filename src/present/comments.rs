//! What a review says of a move.

use crate::{
    engine::review::{Judgement, Reason},
    locale::{Locale, t},
    rules::Colour,
    service::ReviewView,
};

pub fn comment(view: &ReviewView, judged: &Judgement, locale: Locale) -> String {
    let &Judgement { colour, played, .. } = judged;
    match judged.loss.whole_discs() {
        _ if judged.index < view.opening_len() => t!(locale, "review-set-opening", colour, played),
        0 if judged.loss.0 == 0 => t!(locale, "review-best", colour, played),
        0 => t!(locale, "review-as-good", colour, played),
        _ => mistake(view, judged, locale),
    }
}

fn is_reader(view: &ReviewView, colour: Colour) -> bool {
    let player = view.game.as_ref().and_then(|game| game.seats[colour].player());
    player.is_some_and(|player| view.viewer.includes(player.id))
}

/// What a move cost, what was better, and why if the board shows it.
fn mistake(view: &ReviewView, judged: &Judgement, locale: Locale) -> String {
    let &Judgement { colour, played, better, .. } = judged;
    let discs = judged.loss.whole_discs().unsigned_abs();
    let cost = if judged.is_exact {
        t!(locale, "review-exact-cost", colour, played, discs, better)
    } else {
        t!(locale, "review-estimated-cost", colour, played, discs, better)
    };
    let reason = judged.reason.map(|reason| match reason {
        Reason::GaveUpCorner(corner) => t!(locale, "reason-gave-up-corner", corner),
        Reason::MissedCorner(corner) => t!(locale, "reason-missed-corner", corner),
        Reason::BesideEmptyCorner(corner) => t!(locale, "reason-beside-corner", corner),
        Reason::RanOutOfMoves(moves) if is_reader(view, colour) => {
            t!(locale, "reason-your-moves", moves)
        }
        Reason::RanOutOfMoves(moves) => t!(locale, "reason-their-moves", colour, moves),
    });
    [cost].into_iter().chain(reason).collect::<Vec<_>>().join(" ")
}
