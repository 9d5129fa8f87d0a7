//! The parts of a board, drawn once for each theme.

use std::sync::OnceLock;

use strum::EnumCount;

use super::{
    canvas::{Canvas, TextStyle},
    palette::Palette,
    sketch::Sketch,
    theme::{Ink, Inks},
};
use crate::{
    domain::Theme,
    rules::{Bitboard, ByColour, Colour, Square},
};

pub(super) const CELL: u32 = 80;
pub(super) const MARGIN: u32 = 32;
pub(super) const WIDTH: u32 = 8 * CELL + 2 * MARGIN;
const BOARD_TOP: u32 = 136;
const HEIGHT: u32 = BOARD_TOP + 8 * CELL + MARGIN;
pub(super) const PLATE_WIDTH: u32 = 312;
pub(super) const PLATE_HEIGHT: u32 = 84;
/// The centre of a nameplate's disc, from the plate's left and top.
pub(super) const PLATE_DISC: u32 = PLATE_HEIGHT / 2;

/// The top left corner of a square.
pub(super) fn corner(square: Square) -> (u32, u32) {
    (MARGIN + CELL * u32::from(square.column()), BOARD_TOP + CELL * u32::from(square.row()))
}

/// What a disc shows about how it got there.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    Plain,
    Flipped,
    /// The last move of the side that did not move last.
    Earlier,
    Latest,
}

pub(super) struct Sprites {
    pub inks: &'static Inks,
    pub empty_board: Canvas,
    discs: ByColour<[Canvas; 4]>,
    /// For each square, a ring around its name.
    legal: Vec<Canvas>,
    /// What a note is written on, by its emphasis, and that ink.
    notes: [(Canvas, Ink); 3],
    pub plates: ByColour<Canvas>,
    pub lit_plates: ByColour<Canvas>,
}

/// How a note on a square stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Played,
    Best,
}

/// Draws a theme's sprites now, so that its first board does not wait for them.
pub fn prepare(theme: Theme) {
    Sprites::of(theme);
}

impl Sprites {
    pub fn of(theme: Theme) -> &'static Self {
        const THEMES: usize = Theme::COUNT;
        static PALETTES: [OnceLock<Palette>; THEMES] = [const { OnceLock::new() }; THEMES];
        static SPRITES: [OnceLock<Sprites>; THEMES] = [const { OnceLock::new() }; THEMES];
        let inks = Inks::of(theme);
        let palette = PALETTES[theme as usize].get_or_init(|| Palette::new(inks));
        SPRITES[theme as usize].get_or_init(|| SpriteMaker { inks, palette }.sprites())
    }

    pub fn disc(&self, colour: Colour, mark: Mark) -> &Canvas {
        &self.discs[colour][mark as usize]
    }

    pub fn note(&self, emphasis: Emphasis) -> &(Canvas, Ink) {
        &self.notes[emphasis as usize]
    }

    pub fn legal(&self, square: Square) -> &Canvas {
        &self.legal[square.index()]
    }
}

struct SpriteMaker {
    inks: &'static Inks,
    palette: &'static Palette,
}

impl SpriteMaker {
    const CENTRE: u32 = CELL / 2;

    fn sprites(&self) -> Sprites {
        let inks = self.inks;
        let marks = [Mark::Plain, Mark::Flipped, Mark::Earlier, Mark::Latest];
        let ring = self.ring(inks.pale, inks.grid);
        let legal = Bitboard::FULL.into_iter().map(|square| {
            let mut named = ring.clone();
            let lettering = TextStyle { size: 36, ink: inks.light, paper: inks.grid };
            named.write_centred(&square.to_string(), Self::CENTRE, Self::CENTRE - 1, lettering);
            named
        });
        Sprites {
            inks,
            empty_board: self.empty_board(),
            discs: ByColour::from_fn(|colour| marks.map(|mark| self.disc(colour, mark))),
            legal: legal.collect(),
            notes: [(inks.pale, inks.grid), (inks.light, inks.light), (inks.accent, inks.accent)]
                .map(|(edge, inside)| (self.tile(edge, inside), inside)),
            plates: ByColour::from_fn(|colour| self.plate(colour, inks.plate)),
            lit_plates: ByColour::from_fn(|colour| self.plate(colour, inks.accent)),
        }
    }

    fn finish(&self, sketch: &Sketch) -> Canvas {
        Canvas { pixels: sketch.pixels(self.palette), palette: self.palette }
    }

    fn cell(&self) -> Sketch {
        let mut cell = Sketch::new(CELL, CELL, self.inks.grid);
        cell.panel(1, 0, self.inks.felt);
        cell
    }

    fn ring(&self, ring: Ink, inside: Ink) -> Canvas {
        let mut cell = self.cell();
        cell.circle(Self::CENTRE, Self::CENTRE, 31, ring);
        cell.circle(Self::CENTRE, Self::CENTRE, 29, inside);
        self.finish(&cell)
    }

    /// Square, so that it is not taken for a disc.
    fn tile(&self, edge: Ink, inside: Ink) -> Canvas {
        let mut cell = self.cell();
        cell.panel(7, 8, edge);
        cell.panel(9, 6, inside);
        self.finish(&cell)
    }

    fn disc(&self, colour: Colour, mark: Mark) -> Canvas {
        let (inks, centre) = (self.inks, Self::CENTRE);
        let mut cell = self.cell();
        if let Mark::Latest = mark {
            cell.circle(centre, centre, 37, inks.accent);
            cell.circle(centre, centre, 31, inks.face(colour));
        } else {
            cell.circle(centre, centre + 2, 34, inks.grid);
            cell.circle(centre, centre - 1, 34, inks.face(colour));
        }
        match mark {
            Mark::Plain => {}
            Mark::Flipped => cell.diamond(centre, 9, inks.face(!colour)),
            Mark::Earlier | Mark::Latest => {
                cell.circle(centre, centre, 12, inks.dark);
                cell.circle(centre, centre, 10, inks.accent);
            }
        }
        self.finish(&cell)
    }

    fn plate(&self, colour: Colour, border: Ink) -> Canvas {
        let mut plate = Sketch::new(PLATE_WIDTH, PLATE_HEIGHT, self.inks.frame);
        plate.panel(0, 18, border);
        plate.panel(4, 14, self.inks.plate);
        plate.circle(PLATE_DISC, PLATE_DISC, 31, self.inks.face(colour));
        self.finish(&plate)
    }

    fn empty_board(&self) -> Canvas {
        let mut board = Canvas::new(WIDTH, HEIGHT, self.inks.frame, self.palette);
        let cell = self.finish(&self.cell());
        let lettering = TextStyle { size: 30, ink: self.inks.pale, paper: self.inks.frame };
        for square in Bitboard::FULL {
            let ((x, y), name) = (corner(square), square.to_string());
            board.stamp(&cell, x, y);
            if square.row() == 0 {
                board.write_centred(&name[..1], x + Self::CENTRE, y - 19, lettering);
            }
            if square.column() == 0 {
                board.write_centred(&name[1..], MARGIN / 2, y + Self::CENTRE, lettering);
            }
        }
        board
    }
}
