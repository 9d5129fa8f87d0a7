//! SGF and GGF, which are both `(;NAME[value]…)`.

use super::{
    ImportError,
    start::{check_diagram, check_size, check_start},
    written::{WrittenMove, unreadable},
};
use crate::rules::{Bitboard, ByColour, Colour, Square};

/// A square as `f5`, or in SGF's two letters.
fn square(value: &str) -> Option<Square> {
    match *value.as_bytes() {
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => Square::new(column - b'a', row - b'a'),
        [column, row] => Square::from_chars(column.into(), row.into()),
        _ => None,
    }
}

/// The properties of the main line, as names and values.
fn main_line(text: &str) -> Result<Vec<(String, String)>, ImportError> {
    let (mut properties, mut chars) = (Vec::new(), text.chars());
    let (mut name, mut name_is_whole, mut depth, mut has_ended) = (String::new(), true, 0, false);
    while let Some(c) = chars.next() {
        match c {
            '(' | '[' | '1'..='8' if depth == 0 && has_ended => {
                return Err(ImportError::SeveralGames);
            }
            '(' => depth += 1,
            // The first branch to close is the main line; the rest are variations.
            ')' => (depth, has_ended) = (0.max(depth - 1), true),
            '[' => {
                let mut value = String::new();
                while let Some(c) = chars.next().filter(|&c| c != ']') {
                    value.extend(if c == '\\' { chars.next() } else { Some(c) });
                }
                properties.extend((!has_ended).then(|| (name.clone(), value.trim().to_owned())));
                name_is_whole = true;
            }
            'a'..='z' => {
                if std::mem::take(&mut name_is_whole) {
                    name.clear();
                }
                name.push(c);
            }
            _ => {}
        }
    }
    Ok(properties)
}

pub(super) fn read(text: &str) -> Result<Vec<WrittenMove>, ImportError> {
    let (mut written, mut set_up) = (Vec::new(), ByColour::<Bitboard>::default());
    for (name, value) in main_line(text)? {
        let colour = if name.ends_with('b') { Colour::Dark } else { Colour::Light };
        match name.as_str() {
            "gm" if !matches!(value.as_str(), "2" | "othello" | "reversi") => {
                return Err(ImportError::OtherGame);
            }
            "sz" => check_size(&value)?,
            // GGF's type is a size with letters around it, of which `a` turns the aim of the game round.
            "ty" if value.contains('a') => return Err(ImportError::OtherGame),
            "ty" => check_size(
                value
                    .split(|c: char| !c.is_ascii_digit())
                    .find(|size| !size.is_empty())
                    .unwrap_or("8"),
            )?,
            "bo" => {
                let diagram = value.trim_start_matches(|c: char| c.is_ascii_digit());
                check_size(&value[..value.len() - diagram.len()])?;
                check_diagram(diagram)?;
            }
            "ab" | "aw" | "ae" if name == "ae" || !written.is_empty() => {
                return Err(ImportError::OtherStart);
            }
            "ab" | "aw" => set_up[colour].0 |= square(&value).ok_or(ImportError::OtherStart)?.bit(),
            // GGF adds an evaluation and a time after slashes.
            "b" | "w" => written.push(match value.split('/').next().unwrap_or_default().trim() {
                "" | "pa" | "pass" | "--" | "tt" => WrittenMove::Pass,
                name => WrittenMove::Move(
                    Some(colour),
                    square(name).ok_or_else(|| unreadable(&written, name))?,
                ),
            }),
            _ => {}
        }
    }
    if set_up != ByColour::default() {
        check_start(set_up)?;
    }
    Ok(written)
}
