use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

use ab_glyph::{Font, FontRef, GlyphId, ScaleFont, point};
use parking_lot::Mutex;

use super::palette::SHADES;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/Inter-SemiBold.otf"))
        .expect("the bundled font is valid")
});

fn is_drawable(c: char) -> bool {
    !c.is_control() && FONT.glyph_id(c).0 != 0
}

/// The first of `name` and `username` that the font can draw whole, so that no name shows as boxes.
pub fn drawable_name<'a>(name: &'a str, username: &'a str) -> Option<&'a str> {
    let drawable = |text: &&str| {
        text.chars().all(is_drawable)
            && text.chars().any(|c| FONT.outline(FONT.glyph_id(c)).is_some())
    };
    [name, username].into_iter().find(drawable)
}

/// `text` without what the font lacks, such as emoji, provided that most of its letters are left.
pub fn drawable_part(text: &str) -> Option<String> {
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
    let kept: String = text.chars().filter(|&c| is_drawable(c) || c.is_whitespace()).collect();
    (2 * letters(&kept) > letters(text)).then(|| Vec::from_iter(kept.split_whitespace()).join(" "))
}

pub(super) fn width(text: &str, size: u32) -> u32 {
    let font = FONT.as_scaled(size as f32);
    text.chars().map(|c| font.h_advance(font.glyph_id(c))).sum::<f32>().ceil() as u32
}

/// As much of `text` as fits in `room` pixels, with an ellipsis if that is not all.
pub(super) fn shortened(text: &str, size: u32, room: u32) -> String {
    if width(text, size) <= room {
        return text.to_owned();
    }
    let cuts = text.char_indices().rev().map(|(end, _)| format!("{}…", text[..end].trim_end()));
    cuts.into_iter().find(|cut| width(cut, size) <= room).unwrap_or_default()
}

/// `text` on one line, or else on two that are as even as its spaces allow.
pub(super) fn wrapped(text: &str, size: u32, room: u32) -> Vec<String> {
    let cuts = text.match_indices(' ').map(|(at, _)| [&text[..at], &text[at + 1..]]);
    let evenest = cuts
        .filter(|[first, _]| width(first, size) <= room)
        .min_by_key(|[first, second]| width(first, size).max(width(second, size)));
    match evenest.filter(|_| width(text, size) > room) {
        Some(lines) => lines.map(|line| shortened(line, size, room)).into(),
        None => vec![shortened(text, size, room)],
    }
}

/// `text` on as many lines as it needs, broken at its spaces.
pub(super) fn paragraph(text: &str, size: u32, room: u32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {word}"), size) <= room => {
                *line += &format!(" {word}")
            }
            _ => lines.push(shortened(word, size, room)),
        }
    }
    lines
}

/// The first of `sizes` at which every text fits in `room` pixels, or else the last.
pub(super) fn fitting_size<T: AsRef<str>>(texts: &[T], sizes: &[u32], room: u32) -> u32 {
    let fits = |size: &&u32| texts.iter().all(|text| width(text.as_ref(), **size) <= room);
    sizes.iter().find(fits).or(sizes.last()).copied().unwrap_or_default()
}

/// A pixel that a glyph touches, from the glyph's pen position and the top of its line.
pub(super) struct Dot {
    pub x: i16,
    pub y: i16,
    /// From 1 to under [`SHADES`].
    pub shade: u8,
}

/// Each glyph of a line that is `size` pixels high, and how far along the line it stands.
pub(super) fn glyphs(text: &str, size: u32) -> impl Iterator<Item = (u32, Arc<[Dot]>)> {
    let font = FONT.as_scaled(size as f32);
    text.chars().map(move |c| font.glyph_id(c)).scan(0.0_f32, move |pen, glyph| {
        let at = pen.round() as u32;
        *pen += font.h_advance(glyph);
        Some((at, dots(glyph, size)))
    })
}

fn dots(glyph: GlyphId, size: u32) -> Arc<[Dot]> {
    type Cache = HashMap<(GlyphId, u32), Arc<[Dot]>>;
    // It is bounded by the font, since members' text comes in a few fixed sizes.
    static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
    let mut cache = CACHE.lock();
    Arc::clone(cache.entry((glyph, size)).or_insert_with(|| rasterise(glyph, size).into()))
}

fn rasterise(glyph: GlyphId, size: u32) -> Vec<Dot> {
    let font = FONT.as_scaled(size as f32);
    let placed = glyph.with_scale_and_position(font.scale, point(0.0, font.ascent()));
    let Some(outline) = font.outline_glyph(placed) else { return Vec::new() };
    let (corner, mut dots) = (outline.px_bounds().min, Vec::new());
    outline.draw(|x, y, cover| {
        let shade = ((cover * SHADES as f32) as u8).min(SHADES as u8 - 1);
        if shade > 0 {
            dots.push(Dot { x: corner.x as i16 + x as i16, y: corner.y as i16 + y as i16, shade });
        }
    });
    dots
}
