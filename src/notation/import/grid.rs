//! A grid with each move's number on its square, as Zebra and Cassio print games.

use super::{
    ImportError, caption,
    characters::{folded, half_width, is_line_break},
    diagram::cell,
    replay::attempt,
    written::{SetUp, WrittenGame, WrittenMove},
};
use crate::rules::{Bitboard, Colour, Position};

/// A grid with its captions is far shorter.
const LONGEST: usize = 16 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Empty,
    Disc(Colour),
    Move(usize),
}

fn read_cell(text: &str) -> Option<Cell> {
    let text = text.trim().trim_matches(['"', '\u{FE0F}']);
    let first = text.chars().next().unwrap_or('-');
    match (text, text.parse::<u8>()) {
        (_, Ok(0)) => Some(Cell::Empty),
        (_, Ok(number)) => Some(Cell::Move(number.into())),
        ("##" | "#" | "@@" | "@", _) => Some(Cell::Disc(Colour::Dark)),
        ("()" | "( )", _) => Some(Cell::Disc(Colour::Light)),
        _ if text.chars().all(|c| c == first) => Some(cell(first)?.map_or(Cell::Empty, Cell::Disc)),
        _ => None,
    }
}

/// The 64 cells whose rows begin `stride` fields apart, if they are a grid of moves.
fn grid_at(fields: &[Option<Cell>], stride: usize) -> Option<Vec<Cell>> {
    let at = |index: usize| fields.get(index / 8 * stride + index % 8).copied().flatten();
    let centre = || (!Position::START.empty()).into_iter().map(|square| at(square.index()));
    let has_discs = centre().all(|cell| matches!(cell, Some(Cell::Disc(_))));
    if !has_discs && !centre().all(|cell| cell == Some(Cell::Empty)) {
        return None;
    }
    let cells: Vec<_> = (0..64).map(at).collect::<Option<_>>()?;
    let moves = cells.iter().filter(|cell| matches!(cell, Cell::Move(_))).count();
    let discs = cells.iter().filter(|cell| matches!(cell, Cell::Disc(_))).count();
    // Seen from the wrong field, the numbers beside a board's rows look like up to 16 moves.
    let is_legal = |game: WrittenGame| attempt(game.set_up, &game.moves).error.is_none();
    let is_grid = match moves {
        _ if !has_discs => moves == 60,
        0 => false,
        1..=16 => discs == 4 || discs <= 12 && game(&cells).is_ok_and(is_legal),
        _ => true,
    };
    is_grid.then_some(cells)
}

/// Tries the ways of parting fields: rules, a spreadsheet's commas or tabs, and spaces. Beside its
/// eight cells a row may have its number on either side.
fn find(text: &str) -> Option<Vec<Cell>> {
    if text.len() > LONGEST {
        return None;
    }
    let text = folded(text);
    let ways: [Vec<_>; 3] = [
        text.split(['|', '│', '┃']).map(read_cell).collect(),
        text.split(|c| ",;\t".contains(c) || is_line_break(c)).map(read_cell).collect(),
        text.split(|c: char| c.is_whitespace() || c == '|')
            .filter(|it| !it.is_empty())
            .map(read_cell)
            .collect(),
    ];
    let numbered_once =
        |cells: &Vec<Cell>| cells.iter().filter(|&&it| it == Cell::Move(1)).count() == 1;
    let mut grids = ways.iter().flat_map(|fields| {
        (8..=11).flat_map(move |stride| {
            (0..fields.len()).filter_map(move |at| grid_at(&fields[at..], stride))
        })
    });
    let first = grids.next()?;
    Some(if numbered_once(&first) { first } else { grids.find(numbered_once).unwrap_or(first) })
}

pub(super) fn is_grid(text: &str) -> bool {
    find(text).is_some()
}

fn game(cells: &[Cell]) -> Result<WrittenGame, ImportError> {
    let (mut set_up, mut numbered) = (SetUp::default(), Vec::new());
    for (square, &cell) in Bitboard::FULL.into_iter().zip(cells) {
        match cell {
            Cell::Empty => {}
            Cell::Disc(colour) => set_up.put(square, Some(colour)),
            Cell::Move(number) => numbered.push((number, square)),
        }
    }
    numbered.sort_unstable();
    if let Some((expected, &(found, _))) = (1..).zip(&numbered).find(|(n, it)| *n != it.0) {
        return Err(ImportError::BadGrid { number: found.min(expected) });
    }
    let discs = (set_up.discs.dark | set_up.discs.light).count();
    set_up.side = (discs == 4).then_some(Colour::Dark);
    Ok(WrittenGame {
        set_up: Some(if discs == 0 { SetUp::standard() } else { set_up }),
        moves: numbered.into_iter().map(|(_, square)| WrittenMove::Move(None, square)).collect(),
        ..WrittenGame::default()
    })
}

pub(super) fn read(text: &str) -> Result<WrittenGame, ImportError> {
    let mut game = game(&find(text).ok_or(ImportError::NoMoves)?)?;
    caption::read(&half_width(text), "", &mut game)?;
    Ok(game)
}
