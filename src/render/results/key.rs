use super::{
    Cell,
    sheet::{ROOM, SMALL, Sheet, TINY, WIDTH},
};
use crate::render::{canvas::Area, text};

const TILE: u32 = 36;
const BEFORE_WORDS: u32 = TILE + 12;
const GAP: u32 = 36;

/// How to read the games.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    /// Each with its meaning, all on one line.
    pub samples: Vec<(Cell, String)>,
    /// A line each.
    pub notes: Vec<String>,
}

impl Key {
    pub(super) fn draw(&self, sheet: &mut Sheet) {
        let (top, pale) = (sheet.take(TILE + 10), sheet.inks.pale);
        let meanings = Vec::from_iter(self.samples.iter().map(|(_, words)| words));
        let room = (ROOM + GAP).saturating_sub(meanings.len() as u32 * (BEFORE_WORDS + GAP));
        let size = text::size_for_row(&meanings, &[SMALL, TINY, 24], room);
        let width = |words: &str| BEFORE_WORDS + text::width(words, size) + GAP;
        let whole: u32 = self.samples.iter().map(|(_, words)| width(words)).sum();
        let mut left = (WIDTH + GAP).saturating_sub(whole) / 2;
        for (cell, words) in &self.samples {
            cell.draw(sheet, Area { left, top, width: TILE, height: TILE }, SMALL);
            let lettering = sheet.lettering(size, pale);
            sheet.canvas.write(words, left + BEFORE_WORDS, top + TILE / 2, lettering);
            left += width(words);
        }
        let size = text::fitting_size(&self.notes, &[SMALL, TINY], ROOM);
        for note in &self.notes {
            sheet.write_line(&text::shortened(note, size, ROOM), size, pale);
        }
    }
}
