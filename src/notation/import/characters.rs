//! What the readers agree on about single characters.

use crate::rules::narrow;

/// What decoding puts in the place of bytes that are not UTF-8.
pub(super) const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// Byte order marks, zero-width characters and marks of direction.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

pub(super) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub(super) fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub(super) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
}

/// In lower case and half width. Full-width braces stay, since they may stand inside a comment.
pub(super) fn folded(text: &str) -> String {
    let mut text = half_width(text);
    text.make_ascii_lowercase();
    text
}

/// As [`folded`], with the same offsets, but in the original case.
pub(super) fn half_width(text: &str) -> String {
    let convert = |c| match c {
        '\0'..='\x7F' | '｛' | '｝' => c,
        'Ａ'..='Ｚ' => narrow(c).to_ascii_uppercase(),
        _ => narrow(c),
    };
    text.chars().map(convert).collect()
}

/// Whether `marks` may be the second half of a character. In Shift-JIS and its like that half can
/// be an ASCII bracket or backslash.
pub(super) fn may_be_half_a_character(text: &str, marks: &str) -> bool {
    text.contains(UNDECODED)
        && text.match_indices(marks).any(|(at, _)| text[..at].ends_with(|c: char| !c.is_ascii()))
}
