//! What the parts of the picture share: the canvas, its margins, and the sizes of text.

use crate::{
    domain::Theme,
    render::{
        canvas::{Canvas, TextStyle},
        sprites::Sprites,
        text,
        theme::{Ink, Inks},
    },
};

/// Three pixels for each of a phone's, so that a full table is sharp when zoomed.
pub(super) const WIDTH: u32 = 1080;
pub(super) const MARGIN: u32 = 32;
pub(super) const ROOM: u32 = WIDTH - 2 * MARGIN;
const MAX_HEIGHT: u32 = 2000;

pub(super) const HUGE: u32 = 72;
pub(super) const LARGE: u32 = 56;
pub(super) const MEDIUM: u32 = 44;
pub(super) const SMALL: u32 = 35;
pub(super) const TINY: u32 = 29;

/// A canvas that is filled from the top, and cut off where that ends.
pub(super) struct Sheet {
    pub canvas: Canvas,
    pub inks: &'static Inks,
    filled: u32,
}

impl Sheet {
    pub fn new(theme: Theme) -> Self {
        let Sprites { inks, empty_board, .. } = Sprites::of(theme);
        let canvas = Canvas::new(WIDTH, MAX_HEIGHT, inks.frame, empty_board.palette);
        Self { canvas, inks, filled: MARGIN }
    }

    /// Takes the next `height` pixels, and gives their top.
    pub fn take(&mut self, height: u32) -> u32 {
        self.filled += height;
        self.filled - height
    }

    /// For text straight on the background.
    pub fn lettering(&self, size: u32, ink: Ink) -> TextStyle {
        TextStyle { size, ink, paper: self.inks.frame }
    }

    pub fn write_line(&mut self, text: &str, size: u32, ink: Ink) {
        let height = size + size / 8;
        let y = self.take(height) + height / 2;
        self.canvas.write_centred(text, WIDTH / 2, y, self.lettering(size, ink));
    }

    /// A name that is too long for `room` is made smaller before it is cut.
    pub fn write_name(&mut self, name: &str, x: u32, y: u32, room: u32, lettering: TextStyle) {
        let smaller = if lettering.size > SMALL { SMALL } else { TINY };
        let (name, size) = text::fitted(name, &[lettering.size, smaller], room);
        self.canvas.write(&name, x, y, TextStyle { size, ..lettering });
    }

    pub fn finish(mut self) -> Canvas {
        self.canvas.pixels.crop(self.filled + MARGIN);
        self.canvas
    }
}
