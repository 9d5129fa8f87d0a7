use super::{
    ImportError, StatedResult,
    characters::{UNDECODED, is_invisible},
    replay::replay,
    written::WrittenGame,
};
use crate::rules::{ByColour, Line};

const LONGEST_NAME: usize = 40;
const XOT_MOVES: usize = 8;

/// A game from elsewhere, or a position if its line has no moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub line: Line,
    /// Without control or direction characters, and at most 40 characters long.
    pub names: ByColour<Option<String>>,
    /// How many opening moves were given to the players, and so are nobody's mistakes.
    pub given: usize,
    /// The stated result, only where it disagrees with the moves.
    pub wrong_result: Option<StatedResult>,
}

impl Record {
    pub(super) fn new(game: WrittenGame) -> Result<Self, ImportError> {
        let line = replay(game.set_up, &game.moves)?;
        // A set-up XOT game begins after its given moves.
        let usual = if game.is_xot && !line.is_set_up() { XOT_MOVES } else { 0 };
        let given = game.given.unwrap_or(usual).min(line.plies().len());
        let end = line.position();
        let wrong_result = game.result.filter(|result| {
            !(result.fits(end) || game.result_is_unordered && result.reversed().fits(end))
        });
        Ok(Self { line, names: game.names, given, wrong_result })
    }
}

/// A name that is fit to show. One that is mostly undecodable is not.
pub(super) fn player_name(text: &str) -> Option<String> {
    let spaced = text.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let visible = spaced.filter(|&c| !c.is_control() && !is_invisible(c));
    let name: String = visible.take(LONGEST_NAME).collect();
    let is_garbled = 4 * name.matches(UNDECODED).count() > name.chars().count();
    let name = name.trim().replace(UNDECODED, "?");
    (!is_garbled && !matches!(name.as_str(), "" | "?" | "-")).then_some(name)
}
