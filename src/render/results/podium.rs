use super::sheet::{HUGE, LARGE, MARGIN, MEDIUM, ROOM, SMALL, Sheet, WIDTH};
use crate::render::{
    canvas::{Area, Canvas, TextStyle},
    sketch::Sketch,
    text,
};

const GAP: u32 = 8;
const CORNER: u32 = 18;
const MEDAL: u32 = 38;
const CROWN_WIDTH: u32 = 88;
const CROWN_HEIGHT: u32 = 68;

/// Those who share one rank.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// From 1 to 3.
    pub rank: u32,
    /// Up to three lines.
    pub names: Vec<String>,
    /// Beside the medal.
    pub caption: Option<String>,
}

/// A step, measured.
struct Block<'a> {
    step: &'a Step,
    width: u32,
    height: u32,
    lines: Vec<String>,
    size: u32,
}

pub(super) fn draw(steps: &[Step], sheet: &mut Sheet) {
    let widths: &[u32] = match steps.len() {
        0 => return,
        1 => &[640],
        2 => &[480, 400],
        _ => &[376, 300, 300],
    };
    let mut blocks: Vec<_> = steps.iter().zip(widths).map(|(it, &w)| Block::new(it, w)).collect();
    // The runner-up stands on the left.
    if let [first, second, ..] = &mut blocks[..] {
        std::mem::swap(first, second);
    }
    let height = blocks.iter().map(Block::whole_height).max().unwrap_or(0);
    let floor = sheet.take(height + 32) + height;
    let mut left = (WIDTH + GAP - blocks.iter().map(|it| it.width + GAP).sum::<u32>()) / 2;
    for block in &blocks {
        block.draw(sheet, left, floor);
        left += block.width + GAP;
    }
    let area = Area { left: MARGIN, top: floor, width: ROOM, height: 8 };
    sheet.canvas.panel(area, 4, sheet.inks.felt);
}

impl<'a> Block<'a> {
    fn new(step: &'a Step, width: u32) -> Self {
        let (height, sizes): (_, &[_]) = match step.rank {
            1 if step.names.len() == 1 => (172, &[HUGE, LARGE, MEDIUM]),
            1 => (172, &[LARGE, MEDIUM]),
            2 => (132, &[MEDIUM, SMALL]),
            _ => (100, &[MEDIUM, SMALL]),
        };
        let room = width - GAP;
        let size = text::fitting_size(&step.names, sizes, room);
        let lines = match &step.names[..] {
            [only] => text::wrapped(only, size, room),
            names => names.iter().map(|name| text::shortened(name, size, room)).collect(),
        };
        Self { step, width, height, lines, size }
    }

    /// With the names and the crown above it.
    fn whole_height(&self) -> u32 {
        self.height + GAP + self.lines.len() as u32 * self.size + self.crown_height()
    }

    fn crown_height(&self) -> u32 {
        if self.step.rank == 1 { CROWN_HEIGHT } else { 0 }
    }

    fn draw(&self, sheet: &mut Sheet, left: u32, floor: u32) {
        let area = Area { left, top: floor - self.height, width: self.width, height: self.height };
        let (inks, centre, top) = (sheet.inks, area.centre().0, floor - self.whole_height());
        if self.step.rank == 1 {
            sheet.canvas.stamp(&crown(sheet), centre - CROWN_WIDTH / 2, top);
        }
        let lettering = sheet.lettering(self.size, inks.light);
        for (index, line) in (0..).zip(&self.lines) {
            let y = top + self.crown_height() + index * self.size + self.size / 2;
            sheet.canvas.write_centred(line, centre, y, lettering);
        }
        sheet.canvas.panel(area, CORNER, inks.grid);
        sheet.canvas.panel(Area { top: floor - CORNER, height: CORNER, ..area }, 0, inks.grid);
        self.draw_face(sheet, area);
    }

    /// The medal is a disc, with the caption beside it.
    fn draw_face(&self, sheet: &mut Sheet, area: Area) {
        let (inks, (centre, y)) = (sheet.inks, area.centre());
        let caption = self.step.caption.as_deref().unwrap_or_default();
        let caption = text::shortened(caption, MEDIUM, area.width - 2 * MEDAL - 40);
        let beside = if caption.is_empty() { 0 } else { 16 + text::width(&caption, MEDIUM) };
        let x = centre - beside / 2;
        let (paper, ink) = match self.step.rank {
            1 => (inks.accent, inks.dark),
            2 => (inks.light, inks.dark),
            _ => (inks.dark, inks.light),
        };
        sheet.canvas.circle(x as f32, y as f32, MEDAL as f32, paper);
        let rank = self.step.rank.to_string();
        sheet.canvas.write_centred(&rank, x, y, TextStyle { size: LARGE, ink, paper });
        let lettering = TextStyle { size: MEDIUM, ink: inks.light, paper: inks.grid };
        sheet.canvas.write(&caption, x + MEDAL + 16, y, lettering);
    }
}

fn crown(sheet: &Sheet) -> Canvas {
    let (gold, palette) = (sheet.inks.accent, sheet.canvas.palette);
    let mut crown = Sketch::new(CROWN_WIDTH, CROWN_HEIGHT, sheet.inks.frame);
    let tips @ [left, middle, right] = [(7, 18), (44, 7), (81, 18)];
    crown.polygon(&[left, (28, 35), middle, (60, 35), right, (72, 54), (16, 54)], gold);
    crown.polygon(&[(16, 58), (72, 58), (72, 65), (16, 65)], gold);
    tips.into_iter().for_each(|(x, y)| crown.circle(x, y, 6, gold));
    Canvas { pixels: crown.pixels(palette), palette }
}
