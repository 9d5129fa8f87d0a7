use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use image::{GrayImage, Luma};
use imageproc::drawing::draw_text_mut;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/Inter-SemiBold.otf"))
        .expect("the bundled font is valid")
});

/// The first of `name` and `username` that the font can draw whole, so that no name shows as boxes.
pub fn drawable_name<'a>(name: &'a str, username: &'a str) -> &'a str {
    let drawable = |text: &&str| {
        text.chars().all(|c| !c.is_control() && FONT.glyph_id(c).0 != 0)
            && text.chars().any(|c| FONT.outline(FONT.glyph_id(c)).is_some())
    };
    [name, username].into_iter().find(drawable).unwrap_or("Player")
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

/// How much of each pixel one line of text covers; the line is `size` pixels high.
pub(super) fn coverage(text: &str, size: u32) -> GrayImage {
    let mut mask = GrayImage::new(width(text, size) + 1, size);
    draw_text_mut(&mut mask, Luma([u8::MAX]), 0, 0, size as f32, &*FONT, text);
    mask
}
