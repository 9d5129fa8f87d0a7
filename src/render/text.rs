//! Measuring text, and making it fit. A size is a line's height in pixels.

use std::sync::Arc;

use unicode_linebreak::linebreaks;

use super::font::{Dot, Glyph};

fn advance(text: &str, size: u32) -> f32 {
    text.chars().filter_map(Glyph::of).map(|glyph| glyph.advance(size)).sum()
}

pub(super) fn width(text: &str, size: u32) -> u32 {
    advance(text, size).ceil() as u32
}

/// As much of `text` as fits in `room` pixels, with an ellipsis if that is not all.
pub(super) fn shortened(text: &str, size: u32, room: u32) -> String {
    if width(text, size) <= room {
        return text.to_owned();
    }
    let cuts = text.char_indices().map(|(end, _)| format!("{}…", text[..end].trim_end()));
    cuts.take_while(|cut| width(cut, size) <= room).last().unwrap_or_default()
}

/// `text` on one line, or else on two that are as even as its words allow.
pub(super) fn wrapped(text: &str, size: u32, room: u32) -> Vec<String> {
    let cuts = linebreaks(text).map(|(at, _)| [text[..at].trim_end(), &text[at..]]);
    let evenest = cuts
        .filter(|[first, _]| width(first, size) <= room)
        .min_by_key(|[first, second]| width(first, size).max(width(second, size)));
    match evenest.filter(|_| width(text, size) > room) {
        Some(lines) => lines.map(|line| shortened(line, size, room)).into(),
        None => vec![shortened(text, size, room)],
    }
}

/// `text` on as many lines as it needs, broken where Unicode allows: Japanese has no spaces.
pub(super) fn paragraph(text: &str, size: u32, room: u32) -> Vec<String> {
    let text = text.replace('\n', " ");
    let (mut lines, mut line_start, mut word_start, mut used) = (Vec::new(), 0, 0, 0.0);
    for (end, _) in linebreaks(&text) {
        let word = &text[word_start..end];
        if word_start > line_start && used + advance(word.trim_end(), size) > room as f32 {
            lines.push(&text[line_start..word_start]);
            (line_start, used) = (word_start, 0.0);
        }
        (word_start, used) = (end, used + advance(word, size));
    }
    lines.push(&text[line_start..]);
    lines.into_iter().map(|line| shortened(line.trim_end(), size, room)).collect()
}

/// The first of `sizes` at which every text fits in `room` pixels, or else the last.
pub(super) fn fitting_size<T: AsRef<str>>(texts: &[T], sizes: &[u32], room: u32) -> u32 {
    first_size(sizes, |size| texts.iter().all(|text| width(text.as_ref(), size) <= room))
}

/// The same for texts that share `room`, side by side.
pub(super) fn size_for_row<T: AsRef<str>>(texts: &[T], sizes: &[u32], room: u32) -> u32 {
    first_size(sizes, |size| texts.iter().map(|it| width(it.as_ref(), size)).sum::<u32>() <= room)
}

fn first_size(sizes: &[u32], fits: impl Fn(u32) -> bool) -> u32 {
    sizes.iter().find(|&&size| fits(size)).or(sizes.last()).copied().unwrap_or_default()
}

/// `text` and its size: it is made smaller before it is cut.
pub(super) fn fitted(text: &str, sizes: &[u32], room: u32) -> (String, u32) {
    let size = fitting_size(&[text], sizes, room);
    (shortened(text, size, room), size)
}

/// Each glyph of a line, and how far along the line it stands.
pub(super) fn glyphs(text: &str, size: u32) -> impl Iterator<Item = (u32, Arc<[Dot]>)> {
    text.chars().filter_map(Glyph::of).scan(0.0_f32, move |pen, glyph| {
        let at = pen.round() as u32;
        *pen += glyph.advance(size);
        Some((at, glyph.dots(size)))
    })
}
