//! Which kind of game a record says that it is. All texts here are folded.

use super::{
    ImportError,
    characters::{folded, is_digit, is_letter},
    written::WrittenGame,
};

const TURNED_ROUND: [&str; 5] = ["anti", "reverse", "reversed", "losing", "アンチ"];
const GAMES: [&str; 5] = ["othello", "reversi", "flipello", "オセロ", "リバーシ"];
const OTHER_GAMES: [&str; 4] = ["misere", "misère", "octagon", "負けオセロ"];
/// In a field that holds only the rules, a part of a word is enough.
const OTHER_RULES: [&str; 7] = ["anti", "reverse", "mis", "hex", "octa", "chess", "losing"];

pub(super) fn check_size(size: &str) -> Result<(), ImportError> {
    let is_eight = size.split(['x', '×', ':']).all(|side| side.trim() == "8");
    if is_eight { Ok(()) } else { Err(ImportError::OtherSize) }
}

pub(super) fn names_other_game(title: &str) -> bool {
    let names_game = |(at, word): (usize, &str)| {
        let rest = title[at + word.len()..].trim_start_matches([' ', '-', '_', '・']);
        GAMES.iter().any(|game| rest.starts_with(game))
    };
    TURNED_ROUND.iter().any(|word| title.match_indices(word).any(names_game))
        || OTHER_GAMES.iter().any(|game| title.contains(game))
        || ["variant", "rules", "mode"].iter().flat_map(|it| title.match_indices(it)).any(
            |(at, label)| {
                title[at + label.len()..].trim_start_matches([':', '=', ' ']).starts_with("anti")
            },
        )
}

fn names_other_size(title: &str) -> bool {
    let sizes = title.split(|c| !is_digit(c) && !"x×".contains(c));
    sizes.filter_map(|size| size.split_once(['x', '×'])).any(|(width, height)| {
        width == height && width.parse().is_ok_and(|side: u8| side >= 6 && side != 8)
    }) || title.contains("grand othello")
}

pub(super) fn names_xot(title: &str) -> bool {
    title.split(|c| !is_letter(c)).any(|word| word == "xot")
}

/// Free text, such as a heading or an event's name.
pub(super) fn read_title(title: &str, game: &mut WrittenGame) -> Result<(), ImportError> {
    game.is_xot |= names_xot(title);
    match title {
        _ if names_other_game(title) => Err(ImportError::OtherGame),
        _ if names_other_size(title) => Err(ImportError::OtherSize),
        _ => Ok(()),
    }
}

/// A field that names the rules.
pub(super) fn read_rules(rules: &str, game: &mut WrittenGame) -> Result<(), ImportError> {
    if OTHER_RULES.iter().any(|other| rules.contains(other)) {
        return Err(ImportError::OtherGame);
    } else if rules.contains(is_digit) && !names_xot(rules) {
        check_size(rules.trim_matches(|c| !is_digit(c)))?;
    }
    read_title(rules, game)
}

/// Whether a game with this title would be taken for something other than standard Othello.
pub(in crate::notation) fn suggests_a_variant(title: &str) -> bool {
    let title = folded(title);
    names_other_game(&title) || names_other_size(&title) || names_xot(&title)
}
