//! What an analysis board says.

use crate::{
    engine::analysis::Certainty,
    locale::{Locale, t},
    rules::{ByColour, Colour, Ply},
    service::AnalysisView,
};

/// How sure the scores are, in a word or two.
pub fn certainty(certainty: Certainty, locale: Locale) -> String {
    match certainty {
        Certainty::Depth(depth) => t!(locale, "analysis-depth", depth),
        Certainty::Book => t!(locale, "analysis-book"),
        Certainty::Solved(depth) => t!(locale, "analysis-solved", depth),
        Certainty::Exact => t!(locale, "analysis-exact"),
    }
}

/// Who is ahead, and how sure that is.
pub fn verdict(view: &AnalysisView, locale: Locale) -> String {
    let (position, evaluation) = (view.line.position(), &view.evaluation);
    let lead = evaluation.lead(position).whole_discs();
    let (colour, discs) =
        (if lead > 0 { Colour::Dark } else { Colour::Light }, lead.unsigned_abs());
    let (certainty, ByColour { dark, light }) =
        (certainty(evaluation.certainty, locale), position.counts());
    match (evaluation.has_exact_result(), lead) {
        _ if position.turn().is_none() => t!(locale, "review-end", dark, light),
        (true, 0) => t!(locale, "analysis-draw", certainty),
        (true, _) => t!(locale, "analysis-wins", colour, discs, certainty),
        (false, 0) => t!(locale, "analysis-level", certainty),
        (false, _) => t!(locale, "analysis-leads", colour, discs, certainty),
    }
}

/// Moves with spaces between them, and any passes.
pub fn spell(plies: &[Ply], locale: Locale) -> String {
    let mut words = Vec::new();
    for (index, ply) in plies.iter().enumerate() {
        words.push(ply.square.to_string());
        let is_followed = index + 1 < plies.len();
        words.extend((ply.forces_pass() && is_followed).then(|| t!(locale, "analysis-pass")));
    }
    words.join(" ")
}
