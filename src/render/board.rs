use super::{
    Emphasis,
    canvas::{Area, Canvas, TextStyle},
    sprites::{CELL, MARGIN, Mark, PLATE_DISC, PLATE_HEIGHT, PLATE_WIDTH, Sprites, WIDTH, corner},
    text,
};
use crate::{
    domain::Theme,
    rules::{Bitboard, ByColour, Colour, Line, Ply, Position, Square},
};

/// What stands above the board for one side, beside its disc count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nameplate {
    /// See [`drawable_part`](super::drawable_part).
    pub name: String,
    pub caption: String,
}

/// Up to three characters on an empty square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SquareNote {
    pub square: Square,
    pub text: String,
    pub emphasis: Emphasis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardPicture {
    pub theme: Theme,
    pub start: Position,
    /// The moves that led here from `start`.
    pub plies: Vec<Ply>,
    pub plates: ByColour<Nameplate>,
    /// The side whose nameplate stands out: the one to move, or the winner.
    pub lit: Option<Colour>,
    /// The squares to mark as playable.
    pub legal: Bitboard,
    pub notes: Vec<SquareNote>,
    pub hint: Option<Square>,
    /// So many of the last moves are numbered from 1, in place of the usual marks.
    pub numbered: usize,
    /// A few sentences under the board, which on a phone stay in view with the buttons.
    pub banner: String,
}

impl BoardPicture {
    /// The position at the end of a line, with nothing marked.
    pub fn new(theme: Theme, line: &Line, plates: ByColour<Nameplate>) -> Self {
        Self {
            theme,
            start: line.start(),
            plies: line.plies().to_vec(),
            plates,
            lit: None,
            legal: Bitboard::EMPTY,
            notes: Vec::new(),
            hint: None,
            numbered: 0,
            banner: String::new(),
        }
    }

    /// Plays a line on. The usual marks show two moves, so a longer one is numbered.
    pub fn show_line(&mut self, line: &[Ply]) {
        self.plies.extend(line);
        self.numbered = if line.len() > 2 { line.len() } else { 0 };
    }

    pub fn position(&self) -> Position {
        self.plies.last().map_or(self.start, |ply| ply.after)
    }

    pub fn draw(&self) -> Canvas {
        let sprites = Sprites::of(self.theme);
        let mut canvas = sprites.empty_board.clone();
        for colour in Colour::BOTH {
            for square in self.position().discs()[colour] {
                let (x, y) = corner(square);
                canvas.stamp(sprites.disc(colour, self.mark(square)), x, y);
            }
            self.draw_plate(&mut canvas, sprites, colour);
        }
        for (number, ply) in
            (1..).zip(&self.plies[self.plies.len().saturating_sub(self.numbered)..])
        {
            let ((x, y), is_dark) =
                (corner(ply.square), self.position().discs().dark.contains(ply.square));
            let colour = if is_dark { Colour::Dark } else { Colour::Light };
            let style = TextStyle {
                size: 44,
                ink: sprites.inks.face(!colour),
                paper: sprites.inks.face(colour),
            };
            canvas.write_centred(&format!("{number}"), x + CELL / 2, y + CELL / 2 - 1, style);
        }
        for square in self.legal {
            let (x, y) = corner(square);
            canvas.stamp(sprites.legal(square), x, y);
        }
        let hint = self.hint.map(|square| SquareNote {
            square,
            text: square.to_string(),
            emphasis: Emphasis::Best,
        });
        for SquareNote { square, text, emphasis } in self.notes.iter().chain(&hint) {
            let ((x, y), &(ref tile, paper)) = (corner(*square), sprites.note(*emphasis));
            let ink =
                if *emphasis == Emphasis::Plain { sprites.inks.light } else { sprites.inks.dark };
            canvas.stamp(tile, x, y);
            canvas.write_centred(
                text,
                x + CELL / 2,
                y + CELL / 2,
                TextStyle { size: 35, ink, paper },
            );
        }
        self.draw_banner(&mut canvas, sprites);
        canvas
    }

    fn draw_banner(&self, canvas: &mut Canvas, Sprites { inks, .. }: &Sprites) {
        const SIZE: u32 = 34;
        const LINE: u32 = 38;
        const PADDING: u32 = 14;
        if self.banner.is_empty() {
            return;
        }
        let lines = text::paragraph(&self.banner, SIZE, 8 * CELL - 2 * PADDING);
        let (top, height) =
            (canvas.pixels.size().1 - PADDING, lines.len() as u32 * LINE + 2 * PADDING);
        canvas.pixels.extend(height, canvas.palette.nearest(inks.frame));
        canvas.panel(Area { left: MARGIN, top, width: 8 * CELL, height }, PADDING, inks.plate);
        let style = TextStyle { size: SIZE, ink: inks.light, paper: inks.plate };
        for (row, line) in (0..).zip(&lines) {
            canvas.write(line, MARGIN + PADDING, top + PADDING + row * LINE + LINE / 2, style);
        }
    }

    fn mark(&self, square: Square) -> Mark {
        let Some(latest) = self.plies.last().filter(|_| self.numbered == 0) else {
            return Mark::Plain;
        };
        let earlier = self.plies.iter().rfind(|ply| ply.colour != latest.colour);
        if square == latest.square {
            Mark::Latest
        } else if earlier.is_some_and(|ply| ply.square == square) {
            Mark::Earlier
        } else if latest.flipped.contains(square) {
            Mark::Flipped
        } else {
            Mark::Plain
        }
    }

    fn draw_plate(&self, canvas: &mut Canvas, sprites: &Sprites, colour: Colour) {
        const TOP: u32 = 14;
        const TEXT_LEFT: u32 = PLATE_HEIGHT;
        const TEXT_ROOM: u32 = PLATE_WIDTH - TEXT_LEFT - 12;
        let (inks, plate) = (sprites.inks, &self.plates[colour]);
        let left = ByColour { dark: MARGIN, light: WIDTH - MARGIN - PLATE_WIDTH }[colour];
        let (backing, caption_ink) = if self.lit == Some(colour) {
            (&sprites.lit_plates, inks.accent)
        } else {
            (&sprites.plates, inks.pale)
        };
        canvas.stamp(&backing[colour], left, TOP);

        let count = self.position().counts()[colour].to_string();
        let on_disc = TextStyle { size: 40, ink: inks.face(!colour), paper: inks.face(colour) };
        canvas.write_centred(&count, left + PLATE_DISC, TOP + PLATE_DISC, on_disc);
        for (words, sizes, ink, y) in
            [(&plate.name, [35, 29], inks.light, 27), (&plate.caption, [29, 26], caption_ink, 59)]
        {
            let (words, size) = text::fitted(words, &sizes, TEXT_ROOM);
            canvas.write(
                &words,
                left + TEXT_LEFT,
                TOP + y,
                TextStyle { size, ink, paper: inks.plate },
            );
        }
    }
}
