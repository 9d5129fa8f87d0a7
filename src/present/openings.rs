//! The names of openings, as a reader knows them.

use std::cmp::Reverse;

use crate::{
    domain::Tally,
    locale::Locale,
    notation::openings::{self, Tradition},
    rules::Line,
};

fn tradition(locale: Locale) -> Tradition {
    match locale.language().as_str() {
        "ja" => Tradition::Japanese,
        _ => Tradition::English,
    }
}

/// The last name that the line has passed.
pub fn opening_name(line: &Line, locale: Locale) -> Option<String> {
    openings::name_of(line, tradition(locale)).map(str::to_owned)
}

/// The games' results by opening, the most played first. Among equals, the first in `games` leads.
pub fn commonest_openings(games: &[(Line, Tally)], locale: Locale) -> Vec<(&'static str, Tally)> {
    let mut all: Vec<(&str, Tally)> = Vec::new();
    for (line, result) in games {
        let Some(name) = openings::name_of(line, tradition(locale)) else { continue };
        match all.iter_mut().find(|(known, _)| *known == name) {
            Some((_, tally)) => {
                tally.won += result.won;
                tally.lost += result.lost;
                tally.drawn += result.drawn;
            }
            None => all.push((name, *result)),
        }
    }
    all.sort_by_key(|(_, tally)| Reverse(tally.won + tally.lost + tally.drawn));
    all
}
