//! The syntax that SGF and GGF share: `(;NAME[value]…)`, with variations in further brackets.

use super::{ImportError, characters::is_letter, plain};
use crate::rules::narrow;

pub(super) fn begins(text: &str) -> bool {
    let Some(rest) = text.strip_prefix(['(', '（']).map(str::trim_start) else { return false };
    let name = rest.trim_start_matches(|c: char| c.is_whitespace() || narrow(c) == ';');
    let after = name.trim_start_matches(|c| is_letter(narrow(c)));
    name.len() < rest.len()
        && after.len() < name.len()
        && after.trim_start().starts_with(['[', '［'])
}

/// The length of the value that `text` begins with. Full-width brackets are text inside ordinary ones.
fn value_length(text: &str, is_wide: bool) -> Option<usize> {
    let mut is_escaped = false;
    text.find(|c| {
        let closes = !is_escaped && (c == ']' || is_wide && c == '］');
        is_escaped = !is_escaped && c == '\\';
        closes
    })
}

/// Walks the tree that `text` begins with, giving `visit` the lower-case name and the value of each
/// property of its main line. Returns the tree's length, and whether its brackets matched.
pub(super) fn walk<'a>(text: &'a str, mut visit: impl FnMut(&str, &'a str)) -> (usize, bool) {
    let (mut at, mut depth, mut is_main_line, mut is_sound) = (0, 0, true, true);
    let (mut name, mut follows_value, mut follows_branch) = (String::new(), false, false);
    while let Some(written) = text[at..].chars().next() {
        at += written.len_utf8();
        match narrow(written) {
            '(' => (depth, follows_branch) = (depth + 1, true),
            ')' if depth <= 1 => break,
            // The first branch to close is the main line; the rest are variations.
            ')' => (depth, is_main_line, follows_branch) = (depth - 1, false, true),
            '[' => {
                let Some(length) = value_length(&text[at..], written != '[') else {
                    return (text.len(), false);
                };
                if is_main_line {
                    visit(&name, &text[at..at + length]);
                }
                at += length + text[at + length..].chars().next().map_or(0, char::len_utf8);
                (follows_value, follows_branch) = (true, false);
            }
            // A value ended too early. That matters only if its rest was taken for a branch.
            ']' => (is_sound, follows_value) = (is_sound && !follows_branch, true),
            ';' => follows_value = true,
            letter @ 'a'..='z' => {
                if std::mem::take(&mut follows_value) {
                    name.clear();
                }
                // No name that matters is longer, and each value is visited with it.
                name.extend((name.len() < 4).then_some(letter));
            }
            _ => {}
        }
    }
    (at, is_sound)
}

fn next_tree(text: &str) -> Option<usize> {
    text.match_indices(['(', '（']).map(|(at, _)| at).find(|&at| begins(&text[at..]))
}

/// Where each game begins. The first has any heading with it.
pub(super) fn starts(text: &str) -> Vec<usize> {
    let (mut starts, mut end) = (Vec::new(), 0);
    while let Some(at) = next_tree(&text[end..]).map(|at| end + at) {
        starts.push(if starts.is_empty() { 0 } else { at });
        end = at + walk(&text[at..], |_, _| {}).0;
    }
    starts
}

/// The text before a game's tree, and the text from there on.
pub(super) fn split_heading(text: &str) -> (&str, &str) {
    text.split_at(next_tree(text).unwrap_or(0))
}

/// As [`walk`], for a game's whole text. It stops reading at the first error.
pub(super) fn read(
    text: &str,
    mut visit: impl FnMut(&str, &str) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    let ((heading, tree), mut read) = (split_heading(text), Ok(()));
    let (length, is_sound) = walk(tree, |name, value| {
        if read.is_ok() {
            read = visit(name, value);
        }
    });
    let after = &tree[length..];
    let has_stray_end = after.find(']').is_some_and(|at| !after[..at].contains('['));
    if !is_sound || has_stray_end || after.contains(";B[") || after.contains(";W[") {
        Err(ImportError::Damaged)
    } else if plain::holds_a_game(heading) || plain::holds_a_game(after) {
        Err(ImportError::SeveralGames)
    } else {
        read
    }
}

/// A value without its backslashes.
pub(super) fn unescaped(value: &str) -> String {
    let mut chars = value.chars();
    std::iter::from_fn(|| chars.next().and_then(|c| if c == '\\' { chars.next() } else { Some(c) }))
        .collect()
}
