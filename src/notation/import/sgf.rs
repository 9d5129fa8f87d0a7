//! SGF. Programs mix GGF's properties with its own, so a tree is read for both.

use super::{
    ImportError, board_string,
    characters::{folded, may_be_half_a_character},
    fen, ggf, link,
    record::player_name,
    tree, variant,
    written::{SetUp, WrittenGame, WrittenMove, square_at},
};
use crate::rules::{Bitboard, ByColour, Colour, Position, Square};

/// A square as `f5`, or in SGF's two letters.
fn square(value: &str) -> Option<Square> {
    match *value.as_bytes() {
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => Square::new(column - b'a', row - b'a'),
        [_, _] => square_at(value),
        _ => None,
    }
}

/// One square, or the rectangle between two, as in `aa:bb`.
fn squares(value: &str) -> Option<impl Iterator<Item = Square>> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (first, last) = (square(first)?, square(last)?);
    let row =
        move |row| (first.column()..=last.column()).filter_map(move |it| Square::new(it, row));
    Some((first.row()..=last.row()).flat_map(row))
}

#[derive(Default)]
struct Reader {
    game: WrittenGame,
    /// The discs of `AB` and `AW`, and the side of `PL`.
    added: SetUp,
    /// The squares of `AB`, `AW` and `AE`.
    changed: Bitboard,
    first_to_play: Option<Colour>,
    has_handicap: bool,
    has_komi: bool,
    /// The comments before the first move.
    notes: String,
}

impl Reader {
    fn play(&mut self, colour: Colour, name: &str) -> Result<(), ImportError> {
        self.first_to_play.get_or_insert(colour);
        match square(name) {
            Some(square) => self.game.push(WrittenMove::Move(Some(colour), square)),
            None if name == "tt" => self.game.push(WrittenMove::Pass),
            None => self.game.push_named(Some(colour), name)?,
        }
        Ok(())
    }

    fn add(&mut self, disc: Option<Colour>, value: &str) -> Result<(), ImportError> {
        if !self.game.moves.is_empty() {
            return Err(ImportError::OtherStart);
        }
        for square in squares(value).ok_or(ImportError::BadBoard)? {
            self.added.put(square, disc);
            self.changed.0 |= square.bit();
        }
        Ok(())
    }

    fn property(&mut self, name: &str, written: &str) -> Result<(), ImportError> {
        let (game, value) = (&mut self.game, folded(written.trim()));
        let side = |letter: &str| if letter.ends_with('b') { Colour::Dark } else { Colour::Light };
        match name {
            "gm" if !matches!(value.as_str(), "2" | "othello" | "reversi") => {
                return Err(ImportError::OtherGame);
            }
            "sz" => variant::check_size(&value)?,
            "ru" | "va" => variant::read_rules(&value, game)?,
            // A game's name is often just its players', who may be called anything.
            "gn" if value.contains(" vs") => {
                variant::read_title(value.split_once(':').unwrap_or_default().0, game)?
            }
            "ev" | "gn" => variant::read_title(&value, game)?,
            "gc" | "gt" | "c" if game.moves.is_empty() => {
                variant::read_note(&link::without_links(&value), game)?;
                self.notes.extend([written, ";"]);
            }
            "gc" | "on" => game.is_xot |= variant::names_xot(&value),
            "ty" => self.has_komi |= !ggf::read_type(&value)?,
            "km" => self.has_komi |= value.contains(|c| matches!(c, '1'..='9')),
            "ha" => self.has_handicap = !matches!(value.as_str(), "" | "0"),
            "re" => game.result = value.parse().ok().or(ggf::read_result(&value)),
            "bo" => game.set_up = Some(ggf::read_board(&value)?),
            "fen" => game.set_up = Some(fen::read_value(written)?),
            "pl" if game.moves.is_empty() => {
                self.added.side = Some(side(if value == "1" { "b" } else { &value }))
            }
            "ab" | "aw" => self.add(Some(side(name)), &value)?,
            "ae" => self.add(None, &value)?,
            "b" | "w" => self.play(side(name), ggf::move_name(&value))?,
            _ => {}
        }
        Ok(())
    }

    /// A handicap may list only its own discs, and leave the usual four to be understood.
    fn set_up(&self) -> Option<SetUp> {
        if self.changed.is_empty() && self.added.side != Some(Colour::Light) {
            return self.game.set_up;
        }
        let (start, added) = (self.game.set_up.unwrap_or_else(SetUp::standard), self.added.discs);
        let is_whole = (!Position::START.empty() & !self.changed).is_empty();
        let kept = if is_whole { Bitboard::EMPTY } else { !self.changed };
        let discs = ByColour::from_fn(|colour| start.discs[colour] & kept | added[colour]);
        Some(SetUp { discs, side: self.added.side.or(self.first_to_play).or(start.side) })
    }
}

pub(super) fn names(text: &str) -> ByColour<Option<String>> {
    let mut names = ByColour::default();
    tree::walk(tree::split_heading(text).1, |name, value| match name {
        "pb" => names.dark = player_name(&tree::unescaped(value)),
        "pw" => names.light = player_name(&tree::unescaped(value)),
        _ => {}
    });
    names
}

pub(super) fn read(text: &str) -> Result<WrittenGame, ImportError> {
    // If the backslash is half a character, the bracket ends the value, and moves would be lost.
    if may_be_half_a_character(text, "\\]") {
        return Err(ImportError::NOT_UTF8);
    }
    let mut reader = Reader::default();
    let heading = link::without_links(&folded(tree::split_heading(text).0));
    variant::read_title(&heading, &mut reader.game)?;
    tree::read(text, |name, value| reader.property(name, value))?;
    let notes = link::without_links(&format!("{};{}", tree::split_heading(text).0, reader.notes));
    let set_up = match reader.set_up() {
        None => board_string::start_in(&notes, &reader.game.moves)?,
        set_up => set_up,
    };
    if reader.has_handicap && set_up.is_none() {
        return Err(ImportError::OtherStart);
    }
    let result = reader.game.result.filter(|_| !reader.has_komi);
    Ok(WrittenGame { set_up, result, names: names(text), ..reader.game })
}
