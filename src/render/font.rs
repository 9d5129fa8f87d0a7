//! The bundled fonts, as one: which characters it has, how wide they are, and their pixels.

use std::{
    num::NonZeroUsize,
    sync::{Arc, LazyLock},
};

use ab_glyph::{Font, FontRef, GlyphId, PxScaleFont, ScaleFont, point};
use lru::LruCache;
use parking_lot::Mutex;

use super::palette::SHADES;

/// Several times what every language's words need. A dense character at a board's size takes 3 KB.
pub const MOST_CACHED_GLYPHS: NonZeroUsize = NonZeroUsize::new(2048).unwrap();

/// A character comes from the first that has it, and the first sets the line's height.
static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    let files: [&[u8]; 2] = [
        include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
        include_bytes!("../../assets/fonts/NotoSansCJK-Bold-subset.otf"),
    ];
    files.map(|file| FontRef::try_from_slice(file).expect("the bundled fonts are valid"))
});

static CACHE: LazyLock<Mutex<Cache>> =
    LazyLock::new(|| Mutex::new(LruCache::new(MOST_CACHED_GLYPHS)));

/// By glyph and size.
type Cache = LruCache<(Glyph, u32), Arc<[Dot]>>;

pub fn cached_glyphs() -> usize {
    CACHE.lock().len()
}

/// A pixel that a glyph touches, from the glyph's pen position and the top of its line.
pub(super) struct Dot {
    pub x: i16,
    pub y: i16,
    /// From 1 to under [`SHADES`].
    pub shade: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Glyph {
    font: usize,
    id: GlyphId,
}

impl Glyph {
    pub fn of(c: char) -> Option<Self> {
        let mut glyphs = (0..).zip(&*FONTS).map(|(font, it)| Self { font, id: it.glyph_id(c) });
        glyphs.find(|glyph| glyph.id.0 != 0).filter(|_| !c.is_control())
    }

    pub fn has_ink(self) -> bool {
        FONTS[self.font].outline(self.id).is_some()
    }

    /// Its font, with an em as large as the first font's in a line that is `size` pixels high.
    fn scaled_font(self, size: u32) -> PxScaleFont<&'static FontRef<'static>> {
        let ems_high =
            |font: &FontRef<'_>| font.height_unscaled() / font.units_per_em().unwrap_or(1.0);
        let font = &FONTS[self.font];
        font.as_scaled(size as f32 * (ems_high(font) / ems_high(&FONTS[0])))
    }

    pub fn advance(self, size: u32) -> f32 {
        self.scaled_font(size).h_advance(self.id)
    }

    pub fn dots(self, size: u32) -> Arc<[Dot]> {
        if let Some(dots) = CACHE.lock().get(&(self, size)) {
            return Arc::clone(dots);
        }
        let dots: Arc<[Dot]> = self.rasterise(size).into();
        CACHE.lock().put((self, size), Arc::clone(&dots));
        dots
    }

    fn rasterise(self, size: u32) -> Vec<Dot> {
        let (font, baseline) = (self.scaled_font(size), FONTS[0].as_scaled(size as f32).ascent());
        let placed = self.id.with_scale_and_position(font.scale, point(0.0, baseline));
        let Some(outline) = font.outline_glyph(placed) else { return Vec::new() };
        let (corner, mut dots) = (outline.px_bounds().min, Vec::new());
        outline.draw(|x, y, cover| {
            let shade = ((cover * SHADES as f32) as u8).min(SHADES as u8 - 1);
            if shade > 0 {
                dots.push(Dot {
                    x: corner.x as i16 + x as i16,
                    y: corner.y as i16 + y as i16,
                    shade,
                });
            }
        });
        dots
    }
}
