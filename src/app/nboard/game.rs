//! A game as NBoard counts it, where a pass is a move that a side has to make.

use crate::{
    app::engine_input::colour,
    locale::{Locale, Localise},
    notation::{Archive, move_name},
    rules::{Colour, Position, Square},
};

/// A position has already passed for a side that must, so NBoard may have the other side to move.
#[derive(Clone, Copy)]
pub struct Turn {
    pub position: Position,
    pub side: Colour,
}

pub struct Game {
    pub earlier: Vec<Turn>,
    pub now: Turn,
}

impl Turn {
    pub fn must_pass(self) -> bool {
        self.position.turn() != Some(self.side)
    }
}

fn is_pass(text: &str) -> bool {
    ["pa", "pass"].iter().any(|pass| move_name(text).eq_ignore_ascii_case(pass))
}

/// The side that ends the tag `BO`.
fn first_side(ggf: &str) -> Option<Colour> {
    colour(ggf.split_once("BO[")?.1.split(']').next()?.split_whitespace().last()?)
}

fn last_value(ggf: &str) -> Option<&str> {
    ggf.rsplit_once('[')?.1.split(']').next()
}

impl Game {
    pub fn new(position: Position, side: Colour) -> Self {
        Self { earlier: Vec::new(), now: Turn { position, side } }
    }

    pub fn read(ggf: &str) -> Result<Self, String> {
        let record = Archive::from_text(ggf).and_then(|games| games.record(0).transpose());
        let record =
            record.map_err(|error| error.localise(Locale::default()).replace('\n', " "))?;
        let line = record.map(|record| record.line).unwrap_or_default();
        let side = first_side(ggf).or(line.start().turn()).unwrap_or(Colour::Dark);
        let mut game = Self::new(line.start(), side);
        line.plies().iter().try_for_each(|ply| game.put(ply.square))?;
        if game.now.must_pass() && last_value(ggf).is_some_and(is_pass) {
            game.advance(game.now.position);
        }
        Ok(game)
    }

    pub fn play(&mut self, text: &str) -> Result<(), String> {
        if !is_pass(text) {
            return self.put(move_name(text).parse::<Square>().map_err(|error| error.to_string())?);
        }
        if !self.now.must_pass() {
            return Err("a side that can move may not pass".to_owned());
        }
        self.advance(self.now.position);
        Ok(())
    }

    /// A pass before it need not have been sent.
    fn put(&mut self, square: Square) -> Result<(), String> {
        let next = self.now.position.play(square).map_err(|error| error.to_string())?;
        if self.now.must_pass() {
            self.advance(self.now.position);
        }
        self.advance(next);
        Ok(())
    }

    fn advance(&mut self, position: Position) {
        self.earlier.push(self.now);
        self.now = Turn { position, side: !self.now.side };
    }
}
