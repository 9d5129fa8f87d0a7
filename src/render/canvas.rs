use image::{GrayImage, Luma};

use super::{
    palette::{Palette, SHADES},
    text,
    theme::Ink,
};

/// A picture of even width, as indices into a palette.
#[derive(Clone)]
pub struct Canvas {
    pub(super) pixels: GrayImage,
    pub(super) palette: &'static Palette,
}

/// A height and colour of text, on a plain background.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub size: u32,
    pub ink: Ink,
    pub paper: Ink,
}

impl Canvas {
    pub(super) fn new(width: u32, height: u32, paper: Ink, palette: &'static Palette) -> Self {
        let pixels = GrayImage::from_pixel(width, height, Luma([palette.nearest(paper)]));
        Self { pixels, palette }
    }

    /// Copies `sprite` with its top left corner at `x`, `y`.
    pub(super) fn stamp(&mut self, sprite: &Self, x: u32, y: u32) {
        let (stride, width) = (self.pixels.width() as usize, sprite.pixels.width() as usize);
        let rows = self.pixels.chunks_exact_mut(stride).skip(y as usize);
        for (row, source) in rows.zip(sprite.pixels.chunks_exact(width)) {
            row[x as usize..][..width].copy_from_slice(source);
        }
    }

    pub(super) fn blend(&mut self, x: u32, y: u32, ink: Ink, cover: f32) {
        if let Some(pixel) = self.pixels.get_pixel_mut_checked(x, y).filter(|_| cover > 0.0) {
            pixel[0] = self.palette.over(pixel[0], ink, cover);
        }
    }

    /// For a shape that no sprite can be, since what lies under it is not known.
    pub(super) fn circle(&mut self, centre_x: f32, centre_y: f32, radius: f32, ink: Ink) {
        let span = |centre: f32| (centre - radius - 1.0) as u32..=(centre + radius + 1.0) as u32;
        for (x, y) in span(centre_x).flat_map(|x| span(centre_y).map(move |y| (x, y))) {
            self.blend(
                x,
                y,
                ink,
                radius + 0.5 - (x as f32 + 0.5 - centre_x).hypot(y as f32 + 0.5 - centre_y),
            );
        }
    }

    /// Writes `text` from `x`, centred on the height `y`.
    pub(super) fn write(&mut self, text: &str, x: u32, y: u32, lettering: Lettering) {
        let ramp = self.palette.ramp(lettering.paper, lettering.ink);
        let top = y.saturating_sub(lettering.size / 2);
        for (dx, dy, cover) in text::coverage(text, lettering.size).enumerate_pixels() {
            let shade = usize::from(cover[0]) * SHADES / 256;
            if shade > 0
                && let Some(pixel) = self.pixels.get_pixel_mut_checked(x + dx, top + dy)
            {
                pixel[0] = ramp[shade];
            }
        }
    }

    pub(super) fn write_centred(&mut self, text: &str, x: u32, y: u32, lettering: Lettering) {
        self.write(text, x.saturating_sub(text::width(text, lettering.size) / 2), y, lettering);
    }

    pub fn png(&self) -> Vec<u8> {
        let pairs = self.pixels.as_chunks().0.iter();
        let packed: Vec<u8> = pairs
            .map(|&pair| u16::from_le_bytes(pair))
            .map(|pair| (pair << 4 | pair >> 8) as u8)
            .collect();
        let mut bytes = Vec::with_capacity(32 << 10);
        let mut encoder = png::Encoder::new(&mut bytes, self.pixels.width(), self.pixels.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::Four);
        encoder.set_palette(self.palette.bytes());
        // Sprites repeat exactly, which a fast deflate finds as long as no filter hides it.
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::NoFilter);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&packed).and(writer.finish()))
            .expect("a canvas is a valid image, and memory takes any write");
        bytes
    }
}
