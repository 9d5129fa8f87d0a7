use super::{
    Tile,
    sheet::{MARGIN, MEDIUM, ROOM, SMALL, Sheet, TINY},
};
use crate::render::{
    canvas::{Area, TextStyle},
    text,
};

const PADDING: u32 = 12;
/// The names give way to the games only so far.
const NARROWEST_NAME: u32 = 170;
/// The games give way to the names only so far.
const READABLE_CELL: u32 = 46;
const WIDEST_CELL: u32 = 104;

/// A line for each player: rank, name, a cell for each game, and totals.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// One for each column of cells, up to 20, even if it is empty.
    pub cell_headings: Vec<String>,
    pub total_headings: Vec<String>,
    /// Up to 20.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub rank: u32,
    pub name: String,
    pub cells: Vec<Cell>,
    /// The first stands out.
    pub totals: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Played(Tile),
    /// A round that they missed, or their own column in a cross table.
    NoGame,
}

impl Cell {
    pub(super) fn draw(&self, sheet: &mut Sheet, area: Area, text_size: u32) {
        let (x, y) = area.centre();
        match self {
            Self::Played(tile) => tile.draw(sheet, area, text_size),
            Self::NoGame => sheet.canvas.circle(x as f32, y as f32, 6.0, sheet.inks.felt),
        }
    }
}

/// The sizes that suit one table.
struct Layout {
    row_height: u32,
    text_size: u32,
    rank_width: u32,
    name_width: u32,
    cell_width: u32,
    /// Around each tile.
    cell_margin: u32,
    total_widths: Vec<u32>,
}

impl Layout {
    fn of(table: &Table) -> Self {
        let columns = table.cell_headings.len().max(1) as u32;
        let (row_height, text_size, cell_margin) = match (table.rows.len(), columns) {
            (..=8, ..=8) => (68, MEDIUM, 4),
            (..=12, ..=12) => (56, SMALL, 3),
            _ => (46, SMALL, 2),
        };
        let widest = |text: &dyn Fn(&Row) -> String| {
            table.rows.iter().map(|row| text::width(&text(row), text_size)).max().unwrap_or(0)
        };
        let total_width = |(index, heading): (usize, &String)| {
            let figures = widest(&|row| row.totals.get(index).cloned().unwrap_or_default());
            figures.max(text::width(heading, TINY)) + 2 * PADDING
        };
        let total_widths: Vec<_> =
            table.total_headings.iter().enumerate().map(total_width).collect();
        let rank_width = widest(&|row| row.rank.to_string()) + 2 * PADDING;
        let room = ROOM.saturating_sub(rank_width + total_widths.iter().sum::<u32>());
        let wanted = (widest(&|row| row.name.clone()) + PADDING).min(room * 2 / 5);
        let for_cells =
            (room - wanted).max(columns * READABLE_CELL).min(room.saturating_sub(NARROWEST_NAME));
        let cell_width = (for_cells / columns).min(WIDEST_CELL);
        let name_width = room - columns * cell_width;
        Self {
            row_height,
            text_size,
            rank_width,
            name_width,
            cell_width,
            cell_margin,
            total_widths,
        }
    }

    fn cell(&self, column: usize, top: u32) -> Area {
        let left = MARGIN + self.rank_width + self.name_width + column as u32 * self.cell_width;
        Area { left, top, width: self.cell_width, height: self.row_height }.inset(self.cell_margin)
    }

    /// Where the text of each total ends.
    fn total_ends(&self) -> impl Iterator<Item = u32> {
        let after = |index: usize| self.total_widths[index + 1..].iter().sum::<u32>();
        (0..self.total_widths.len()).map(move |index| MARGIN + ROOM - after(index) - PADDING)
    }
}

impl Table {
    pub(super) fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.rows.iter().flat_map(|row| &row.cells).filter_map(|cell| match cell {
            Cell::Played(tile) => Some(tile),
            Cell::NoGame => None,
        })
    }

    pub(super) fn draw(&self, sheet: &mut Sheet) {
        let layout = Layout::of(self);
        self.draw_headings(sheet, &layout);
        let Area { width, height, .. } = layout.cell(0, 0);
        let tile_text =
            self.tiles().map(|tile| tile.text_size(width, height)).min().unwrap_or(SMALL);
        for (index, row) in self.rows.iter().enumerate() {
            let top = sheet.take(layout.row_height);
            let paper = if index % 2 == 0 { sheet.inks.plate } else { sheet.inks.frame };
            let band = Area { left: MARGIN, top, width: ROOM, height: layout.row_height };
            sheet.canvas.panel(band, 10, paper);
            let lettering = TextStyle { size: layout.text_size, ink: sheet.inks.light, paper };
            row.write(sheet, &layout, band.centre().1, lettering);
            for (column, cell) in row.cells.iter().enumerate() {
                cell.draw(sheet, layout.cell(column, top), tile_text);
            }
        }
    }

    fn draw_headings(&self, sheet: &mut Sheet, layout: &Layout) {
        let (y, pale) = (sheet.take(TINY + 10) + TINY / 2, sheet.inks.pale);
        let room = layout.cell_width.saturating_sub(6);
        let size = text::fitting_size(&self.cell_headings, &[TINY, 26, 22], room);
        for (column, heading) in self.cell_headings.iter().enumerate() {
            let x = layout.cell(column, 0).centre().0;
            sheet.canvas.write_centred(heading, x, y, sheet.lettering(size, pale));
        }
        for (heading, end) in self.total_headings.iter().zip(layout.total_ends()) {
            sheet.canvas.write_up_to(heading, end, y, sheet.lettering(TINY, pale));
        }
    }
}

impl Row {
    fn write(&self, sheet: &mut Sheet, layout: &Layout, y: u32, lettering: TextStyle) {
        let (inks, left) = (sheet.inks, MARGIN + layout.rank_width);
        let lesser = TextStyle { ink: inks.pale, ..lettering };
        sheet.canvas.write_up_to(&self.rank.to_string(), left - PADDING, y, lesser);
        sheet.write_name(&self.name, left, y, layout.name_width.saturating_sub(4), lettering);
        for (index, (total, end)) in self.totals.iter().zip(layout.total_ends()).enumerate() {
            sheet.canvas.write_up_to(total, end, y, if index == 0 { lettering } else { lesser });
        }
    }
}
