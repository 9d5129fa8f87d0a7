//! Which kind of game a record says that it is. All texts here are folded.

use super::{
    ImportError,
    characters::{folded, is_digit, is_letter},
    name_labels::ends_with_name_label,
    written::WrittenGame,
};

const TURNED_ROUND: [&str; 5] = ["anti", "reverse", "reversed", "losing", "アンチ"];
const GAMES: [&str; 5] = ["othello", "reversi", "flipello", "オセロ", "リバーシ"];
const OTHER_GAMES: [&str; 6] =
    ["misere", "misère", "octagon", "負けオセロ", "逆オセロ", "逆リバーシ"];
/// In a field that holds only the rules, a part of a word is enough.
const OTHER_RULES: [&str; 10] =
    ["anti", "reverse", "mis", "hex", "octa", "chess", "losing", "suicide", "giveaway", "rolit"];

pub(super) fn check_size(size: &str) -> Result<(), ImportError> {
    let is_eight = size.split(['x', '×', ':']).all(|side| side.trim() == "8");
    if is_eight { Ok(()) } else { Err(ImportError::OtherSize) }
}

/// What stands before and after each use of a word, but for those that deny it, as `not XOT` and `xot=0` do, or
/// that name a player.
pub(super) fn affirmed<'a>(
    title: &'a str,
    word: &'a str,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let sides = title.match_indices(word).map(|(at, _)| (&title[..at], &title[at + word.len()..]));
    sides.filter(|(before, after)| {
        let value = after.trim_start_matches([':', '=', ' ', '"']);
        let is_denied =
            ["no ", "not ", "non-", "without ", "vs "].iter().any(|no| before.ends_with(no))
                || ["0", "no", "false", "off", "なし"].iter().any(|no| value.starts_with(no))
                    && !after.starts_with(' ');
        !is_denied && !ends_with_name_label(before)
    })
}

/// `Anti` with nothing after it, or before `game`. It also begins names, and words like `anti-cheat`.
fn says_anti(title: &str) -> bool {
    affirmed(title, "anti").any(|(before, after)| {
        let next = after.trim_start_matches([' ', '-']);
        !before.ends_with(char::is_alphabetic)
            && (!next.starts_with(char::is_alphanumeric) && !next.starts_with(['_', '&', '('])
                || next.starts_with("game"))
    })
}

fn names_other_game(title: &str) -> bool {
    let names_game = |(at, word): (usize, &str)| {
        let after = &title[at + word.len()..];
        let rest = after.trim_start_matches([' ', '-', '‐', '–', '_', '・']);
        // `Chianti Othello Open` is not, though `RatedAntiOthello` is.
        let ends_word = title[..at].ends_with(is_letter) && after.starts_with(' ');
        !ends_word && GAMES.iter().any(|game| rest.starts_with(game))
    };
    TURNED_ROUND.iter().any(|word| title.match_indices(word).any(names_game))
        || says_anti(title)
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
    affirmed(title, "xot")
        .any(|(before, after)| !before.ends_with(is_letter) && !after.starts_with(is_letter))
}

/// A comment on the whole game, or a field that may name its kind.
pub(super) fn read_note(note: &str, game: &mut WrittenGame) -> Result<(), ImportError> {
    game.is_xot |= names_xot(note);
    if names_other_game(note) { Err(ImportError::OtherGame) } else { Ok(()) }
}

/// Free text, such as a heading or an event's name.
pub(super) fn read_title(title: &str, game: &mut WrittenGame) -> Result<(), ImportError> {
    read_note(title, game)?;
    if names_other_size(title) { Err(ImportError::OtherSize) } else { Ok(()) }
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
