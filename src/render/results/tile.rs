use super::sheet::{MEDIUM, SMALL, Sheet};
use crate::{
    render::{
        canvas::{Area, TextStyle},
        text,
    },
    rules::Colour,
};

/// A narrower tile has no room for a disc beside its text.
const WIDTH_FOR_DISC: u32 = 72;

/// Filled, outlined or dull, so that none needs its hue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

/// One game, as one of its players had it.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub outcome: Outcome,
    /// Up to three characters.
    pub text: String,
    /// Shown where there is room.
    pub colour: Option<Colour>,
    pub is_corrected: bool,
}

impl Tile {
    pub fn blank(outcome: Outcome) -> Self {
        Self { outcome, text: String::new(), colour: None, is_corrected: false }
    }

    /// The part of a tile's width that its disc takes.
    fn disc_room(&self, width: u32) -> u32 {
        if self.colour.is_some() && width >= WIDTH_FOR_DISC { width.min(90) / 3 } else { 0 }
    }

    /// The largest size at which its text fits.
    pub(super) fn text_size(&self, width: u32, height: u32) -> u32 {
        let sizes = [MEDIUM, SMALL, 30, 26, 22, 19];
        let too_tall = sizes.iter().filter(|&&size| size + 8 > height).count();
        let room = (width - self.disc_room(width)).saturating_sub(2 + width / 12);
        text::fitting_size(&[&self.text], &sizes[too_tall..], room)
    }

    pub(super) fn draw(&self, sheet: &mut Sheet, area: Area, size: u32) {
        let (inks, canvas) = (sheet.inks, &mut sheet.canvas);
        let (edge, paper, ink) = match self.outcome {
            Outcome::Win => (inks.accent, inks.accent, inks.dark),
            Outcome::Draw => (inks.accent, inks.frame, inks.light),
            Outcome::Loss => (inks.grid, inks.grid, inks.light),
        };
        let side = area.width.min(area.height);
        let (corner, border) = (side / 6, (side / 14).max(2));
        canvas.panel(area, corner, edge);
        canvas.panel(area.inset(border), corner.saturating_sub(border), paper);

        let ((centre, y), disc_room) = (area.centre(), self.disc_room(area.width));
        canvas.write_centred(&self.text, centre + disc_room / 2, y, TextStyle { size, ink, paper });
        if let Some(colour) = self.colour.filter(|_| disc_room > 0) {
            let (x, radius) = ((area.left + 4 + disc_room / 2) as f32, disc_room as f32 / 3.0);
            canvas.circle(x, y as f32, radius + 1.0, ink);
            canvas.circle(x, y as f32, radius, inks.face(colour));
        }
        if self.is_corrected {
            // A folded corner, which leaves the text its room.
            for (fold, ink) in [(side / 3 + 5, inks.frame), (side / 3 + 1, inks.light)] {
                for row in 0..fold {
                    let (left, top) = (area.right() - (fold - row), area.top + row);
                    canvas.panel(Area { left, top, width: fold - row, height: 1 }, 0, ink);
                }
            }
        }
    }
}
