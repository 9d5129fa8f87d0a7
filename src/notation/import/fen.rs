//! A start as a tag's value: a board string, or FEN as Edax writes it, with row 8 first, `p` for
//! dark and `P` for light.

use std::fmt;

use super::{
    ImportError,
    characters::{folded, is_digit},
    diagram::{cell, side_at},
    written::SetUp,
};
use crate::rules::{Bitboard, Colour, Position, Square};

/// The first word of `text` that is FEN, by its place.
pub(super) fn find(text: &str) -> Option<usize> {
    let mut at = 0;
    text.split_inclusive(|c| !is_digit(c) && !"pP/".contains(c)).find_map(|word| {
        at += word.len();
        (word.matches('/').count() >= 7 && word.contains(['p', 'P'])).then(|| at - word.len())
    })
}

/// The start that `text` begins with, and the length of what gives it.
pub(super) fn read(text: &str) -> Result<(SetUp, usize), ImportError> {
    let rows = &text[..text.find(|c| !is_digit(c) && !"pP/".contains(c)).unwrap_or(text.len())];
    let mut rest = &text[rows.len()..];
    // PlayStrategy lists the discs in hand. Its first player, dark, has the capitals and is `w`.
    let has_hand = rest.starts_with('[') || rows.matches('/').count() == 8;
    rest = rest.trim_start_matches(['[', 'p', 'P', ']']);
    let colour = |is_first: bool| if is_first != has_hand { Colour::Dark } else { Colour::Light };
    if rows.contains("10") {
        return Err(ImportError::OtherSize);
    }
    let mut set_up = SetUp::default();
    let mut rows = rows.split('/');
    for row in (0..8).rev() {
        let mut column = 0;
        for c in rows.next().ok_or(ImportError::BadBoard)?.bytes() {
            let square = Square::new(column, row).ok_or(ImportError::BadBoard)?;
            if c.is_ascii_digit() {
                column += c - b'0';
            } else {
                set_up.put(square, Some(colour(c == b'p')));
                column += 1;
            }
        }
        if column != 8 {
            return Err(ImportError::BadBoard);
        }
    }
    if let Some((side, length)) = side_at(rest) {
        (set_up.side, rest) = (Some(colour(side == Colour::Dark)), &rest[length..]);
    }
    Ok((set_up, text.len() - rest.len()))
}

/// A value that is nothing but a start. Unless it is FEN, its squares are in reading order, and a
/// digit stands for that many empty ones.
pub(super) fn read_value(value: &str) -> Result<SetUp, ImportError> {
    if find(value).is_some() {
        return read(value.trim_start()).map(|(set_up, _)| set_up);
    }
    let (value, mut cells) = (folded(value), Vec::new());
    for c in value.trim_end_matches([';', ' ']).chars() {
        match (c, cell(c)) {
            _ if cells.len() > 200 => return Err(ImportError::BadBoard),
            (_, Some(disc)) => cells.push(disc),
            ('1'..='8', _) => cells.extend((b'1'..=c as u8).map(|_| None)),
            _ if c == '/' || c.is_whitespace() => {}
            _ if value.contains('k') && value.contains('/') => return Err(ImportError::OtherGame),
            _ => return Err(ImportError::BadBoard),
        }
    }
    let side = match (cells.len(), cells.last()) {
        // With one space, it is a square short and has a side.
        (64, _) if value.split_whitespace().count() != 2 => None,
        (65, Some(&Some(side))) => Some(side),
        (36 | 37 | 100 | 101, _) => return Err(ImportError::OtherSize),
        _ => return Err(ImportError::BadBoard),
    };
    let mut set_up = SetUp { side, ..SetUp::default() };
    Bitboard::FULL.into_iter().zip(cells).for_each(|(square, disc)| set_up.put(square, disc));
    Ok(set_up)
}

/// As text, a position in FEN.
pub(in crate::notation) struct Fen(pub Position);

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let discs = self.0.discs();
        let mark = |square| match square {
            _ if discs.dark.contains(square) => 'p',
            _ if discs.light.contains(square) => 'P',
            _ => '-',
        };
        let marks: Vec<_> = Bitboard::FULL.into_iter().map(mark).collect();
        for (index, row) in marks.chunks(8).rev().enumerate() {
            f.write_str(if index == 0 { "" } else { "/" })?;
            for part in row.chunk_by(|&left, &right| left == '-' && right == '-') {
                if part[0] == '-' { part.len().fmt(f)? } else { part[0].fmt(f)? }
            }
        }
        write!(f, " {} - - 0 1", if self.0.turn() == Some(Colour::Light) { 'w' } else { 'b' })
    }
}
