//! What can be drawn of members' text.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_properties::UnicodeEmoji;

use super::font::Glyph;

/// Digits count as emoji too, for their keycaps.
fn is_emoji(c: char) -> bool {
    !c.is_ascii() && c.is_emoji_char()
}

fn is_drawable(c: char) -> bool {
    !is_emoji(c) && Glyph::of(c).is_some()
}

/// With plain letters for those such as ｶ and 𝓢, which the fonts lack.
fn plain_letters(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        if is_drawable(c) || is_emoji(c) { plain.push(c) } else { plain.extend(c.nfkd()) }
    }
    plain.nfc().collect()
}

/// `text` without what the fonts lack, such as an emoji or a stray glyph. `None` if that would cost a
/// word, as in a script that needs shaping, or half of the letters, or leave nothing to see.
pub fn drawable_part(text: &str) -> Option<String> {
    let text = Vec::from_iter(plain_letters(text).chars());
    let kept: String = text.iter().filter(|&&c| is_drawable(c) || c.is_whitespace()).collect();

    let is_lost_letter = |&c: &char| c.is_alphabetic() && !is_drawable(c) && !is_emoji(c);
    let mut bases = text.clone();
    bases.retain(|&c| c.is_alphabetic() || !is_combining_mark(c));
    let loses_a_word = bases.windows(2).any(|pair| pair.iter().all(is_lost_letter));
    let letters = kept.chars().filter(|c| c.is_alphanumeric()).count();
    let keeps_enough = kept.chars().count() == text.len()
        || letters > text.iter().filter(|c| is_lost_letter(c)).count();
    let is_visible = kept.chars().filter_map(Glyph::of).any(Glyph::has_ink);

    (keeps_enough && is_visible && !loses_a_word)
        .then(|| Vec::from_iter(kept.split_whitespace()).join(" "))
}
