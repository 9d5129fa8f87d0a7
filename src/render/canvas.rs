use super::{palette::Palette, pixels::Pixels, text, theme::Ink};

/// A picture that is being drawn.
#[derive(Clone)]
pub struct Canvas {
    pub(super) pixels: Pixels,
    pub(super) palette: &'static Palette,
}

/// A height and colour of text, on a plain background.
#[derive(Clone, Copy)]
pub(super) struct TextStyle {
    pub size: u32,
    pub ink: Ink,
    pub paper: Ink,
}

/// A rectangle, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    pub fn right(self) -> u32 {
        self.left + self.width
    }

    pub fn centre(self) -> (u32, u32) {
        (self.left + self.width / 2, self.top + self.height / 2)
    }

    pub fn inset(self, by: u32) -> Self {
        let [width, height] = [self.width, self.height].map(|it| it.saturating_sub(2 * by));
        Self { left: self.left + by, top: self.top + by, width, height }
    }
}

impl Canvas {
    pub(super) fn new(width: u32, height: u32, paper: Ink, palette: &'static Palette) -> Self {
        Self { pixels: Pixels::filled(width, height, palette.nearest(paper)), palette }
    }

    pub(super) fn stamp(&mut self, sprite: &Self, x: u32, y: u32) {
        self.pixels.stamp(&sprite.pixels, x, y);
    }

    pub(super) fn blend(&mut self, x: u32, y: u32, ink: Ink, cover: f32) {
        if cover > 0.0 {
            self.pixels.change(x, y, |under| self.palette.over(under, ink, cover));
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

    /// A rectangle with round corners, for when its size is not known beforehand.
    pub(super) fn panel(&mut self, area: Area, radius: u32, ink: Ink) {
        let index = self.palette.nearest(ink);
        // How far a pixel lies beyond the straight part of a side.
        let beyond = |at: u32, length: u32| radius.saturating_sub(at.min(length - 1 - at));
        for dy in 0..area.height {
            if beyond(dy, area.height) == 0 {
                self.pixels.fill(area.left..area.right(), area.top + dy, index);
                continue;
            }
            for dx in 0..area.width {
                let (x, y) = (area.left + dx, area.top + dy);
                match (beyond(dx, area.width), beyond(dy, area.height)) {
                    (0, _) => self.pixels.set(x, y, index),
                    (across, down) => {
                        let distance = (across as f32 - 0.5).hypot(down as f32 - 0.5);
                        self.blend(x, y, ink, radius as f32 + 0.5 - distance);
                    }
                }
            }
        }
    }

    /// Writes `text` from `x`, centred on the height `y`.
    pub(super) fn write(&mut self, text: &str, x: u32, y: u32, lettering: TextStyle) {
        let ramp = self.palette.ramp(lettering.paper, lettering.ink);
        let top = y.saturating_sub(lettering.size / 2);
        // Some glyphs reach far outside their own place, so the line is clipped to its box.
        let (columns, rows) = (0..=text::width(text, lettering.size), 0..lettering.size);
        for (pen, dots) in text::glyphs(text, lettering.size) {
            for dot in dots.iter() {
                let (dx, dy) = (pen.wrapping_add_signed(dot.x.into()), dot.y as u32);
                if columns.contains(&dx) && rows.contains(&dy) {
                    self.pixels.set(x + dx, top + dy, ramp[usize::from(dot.shade)]);
                }
            }
        }
    }

    pub(super) fn write_centred(&mut self, text: &str, x: u32, y: u32, lettering: TextStyle) {
        self.write(text, x.saturating_sub(text::width(text, lettering.size) / 2), y, lettering);
    }

    pub(super) fn write_up_to(&mut self, text: &str, end: u32, y: u32, lettering: TextStyle) {
        self.write(text, end.saturating_sub(text::width(text, lettering.size)), y, lettering);
    }

    pub fn png(&self) -> Vec<u8> {
        self.pixels
            .png(self.palette)
            .expect("a canvas is a valid image, and memory takes any write")
    }
}
