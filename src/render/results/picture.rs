use super::{
    Bracket, Key, Step, Table, Tile, podium,
    sheet::{HUGE, LARGE, MEDIUM, ROOM, SMALL, Sheet, TINY},
};
use crate::{
    domain::Theme,
    render::{Canvas, text},
};

/// A finished tournament.
#[derive(Clone, Debug, PartialEq)]
pub struct ResultsPicture {
    pub theme: Theme,
    pub title: String,
    pub subtitle: String,
    /// Up to three steps, best first.
    pub podium: Vec<Step>,
    pub detail: Detail,
    /// How many players the detail leaves out, if any.
    pub more: Option<String>,
    pub key: Key,
}

/// What stands under the podium.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    Table(Table),
    Bracket(Bracket),
}

impl Detail {
    pub fn tiles(&self) -> Vec<&Tile> {
        match self {
            Self::Table(table) => table.tiles().collect(),
            Self::Bracket(bracket) => bracket.seats().flat_map(|seat| &seat.games).collect(),
        }
    }
}

impl ResultsPicture {
    pub fn draw(&self) -> Canvas {
        let mut sheet = Sheet::new(self.theme);
        let inks = sheet.inks;
        let size = text::fitting_size(&[&self.title], &[HUGE, LARGE], ROOM);
        for line in text::wrapped(&self.title, size, ROOM) {
            sheet.write_line(&line, size, inks.light);
        }
        let (subtitle, size) = text::fitted(&self.subtitle, &[MEDIUM, SMALL, TINY], ROOM);
        sheet.write_line(&subtitle, size, inks.pale);
        sheet.take(24);
        podium::draw(&self.podium, &mut sheet);
        match &self.detail {
            Detail::Table(table) => table.draw(&mut sheet),
            Detail::Bracket(bracket) => bracket.draw(&mut sheet),
        }
        if let Some(more) = &self.more {
            sheet.take(12);
            sheet.write_line(more, SMALL, inks.light);
        }
        sheet.take(24);
        self.key.draw(&mut sheet);
        sheet.finish()
    }
}
