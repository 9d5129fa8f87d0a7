//! A grid with each move's number on its square, as Zebra and Cassio print games.

use super::{
    ImportError, caption,
    characters::{folded, half_width, is_digit, is_line_break},
    diagram::cell,
    plain,
    replay::{CONVINCING, attempt},
    runs::Comments,
    written::{SetUp, WrittenGame, WrittenMove},
};
use crate::rules::{Bitboard, ByColour, Colour, Position, Square};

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
        ("+", _) => Some(Cell::Empty),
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
    let moves = count_moves(&cells);
    let discs = cells.iter().filter(|cell| matches!(cell, Cell::Disc(_))).count();
    // Seen from the wrong field, the numbers beside a board's rows look like up to 16 moves.
    let is_grid = match moves {
        _ if !has_discs => moves == 60 || moves >= CONVINCING && is_legal(&cells),
        0 => false,
        1..=16 => discs == 4 || discs <= 12 && is_legal(&cells),
        _ => true,
    };
    is_grid.then_some(cells)
}

/// Fields parted by spaces, without the names and scores that stand beside some rows.
fn without_captions(fields: &[Option<Cell>]) -> Vec<Option<Cell>> {
    let rows = fields.split(Option::is_none).flat_map(|mut part| {
        while let [rest @ .., Some(Cell::Disc(_))] = part {
            part = rest;
        }
        &part[part.len() % 8..]
    });
    rows.copied().collect()
}

/// A full game needs only its numbers, whatever marks its centre and its rules. Between two rows
/// may stand the numbers of both.
fn full_grids(text: &str) -> Vec<Vec<Cell>> {
    let numbers = text.split(|c| !is_digit(c)).filter_map(|it| it.parse().ok());
    let numbers: Vec<usize> = numbers.filter(|&number| number > 0).collect();
    let laid_out = |numbers: &[usize], gap: usize| {
        let mut numbers = numbers.iter();
        let cell = |square: Square| {
            let skipped = if square.column() == 0 && square.row() > 0 { gap } else { 0 };
            match Position::START.empty().contains(square) {
                true => numbers.nth(skipped).map(|&number| Cell::Move(number)),
                false => Some(Cell::Empty),
            }
        };
        let cells = Bitboard::FULL.into_iter().map(cell).collect::<Option<Vec<_>>>()?;
        is_legal(&cells).then_some(cells)
    };
    let places = (0..numbers.len()).flat_map(|at| (0..3).map(move |gap| (at, gap)));
    places.filter_map(|(at, gap)| laid_out(&numbers[at..], gap)).collect()
}

/// Tries the ways of parting fields: rules, a spreadsheet's commas or tabs, and spaces. Beside its
/// eight cells a row may have its number on either side.
fn parted_grids(text: &str) -> Vec<Vec<Cell>> {
    let words = text.split(|c: char| c.is_whitespace() || "|`".contains(c));
    let words: Vec<_> = words.filter(|it| !it.is_empty()).map(read_cell).collect();
    let ways: [Vec<_>; 4] = [
        text.split(['|', '│', '┃', '║']).map(read_cell).collect(),
        text.split(|c| ",;\t".contains(c) || is_line_break(c)).map(read_cell).collect(),
        without_captions(&words),
        words,
    ];
    let grids = ways.iter().flat_map(|fields| {
        (8..=11).flat_map(move |stride| {
            (0..fields.len()).filter_map(move |at| grid_at(&fields[at..], stride))
        })
    });
    grids.chain(full_grids(text)).collect()
}

/// Where line breaks were lost, a row's last number runs into the next row's first, which has
/// this many digits.
fn unglued(text: &str, digits: usize) -> String {
    let part = |piece: &str| match piece.trim_end_matches(|c| !is_digit(c)).len() {
        length @ 3.. => format!("{} {}", &piece[..length - digits], &piece[length - digits..]),
        _ => piece.to_owned(),
    };
    text.split_inclusive(|c| !is_digit(c)).map(part).collect()
}

fn grids(text: &str) -> Vec<Vec<Cell>> {
    if text.len() > LONGEST {
        return Vec::new();
    }
    let text = folded(text);
    let mended = [1, 2].map(|digits| unglued(&text, digits));
    let mended = mended.iter().filter(|it| **it != text).flat_map(|it| parted_grids(it));
    parted_grids(&text).into_iter().chain(mended.filter(|cells| is_legal(cells))).collect()
}

fn count_moves(cells: &[Cell]) -> usize {
    cells.iter().filter(|cell| matches!(cell, Cell::Move(_))).count()
}

fn is_legal(cells: &[Cell]) -> bool {
    game(cells).is_ok_and(|game| attempt(game.set_up, &game.moves).error.is_none())
}

pub(super) fn is_grid(text: &str) -> bool {
    !grids(text).is_empty()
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
    // With row 8 at the top, the start is mirrored, and the replay turns the moves back.
    let is_usual =
        discs == 0 || ByColour::from_fn(|it| set_up.discs[!it]) == Position::START.discs();
    Ok(WrittenGame {
        set_up: Some(if is_usual { SetUp::standard() } else { set_up }),
        moves: numbered.into_iter().map(|(_, square)| WrittenMove::Move(None, square)).collect(),
        ..WrittenGame::default()
    })
}

pub(super) fn read(text: &str) -> Result<WrittenGame, ImportError> {
    let grids = grids(text);
    let legal = || grids.iter().filter(|cells| is_legal(cells));
    let numbered_once =
        |cells: &&Vec<Cell>| cells.iter().filter(|&&it| it == Cell::Move(1)).count() == 1;
    // A program may print its grid after every move.
    let longest = legal().max_by_key(|cells| count_moves(cells));
    let cells = longest.or_else(|| grids.iter().find(numbered_once)).or(grids.first());
    let mut game = game(cells.ok_or(ImportError::NoMoves)?)?;
    if legal()
        .flat_map(|cells| self::game(cells))
        .any(|other| !game.moves.starts_with(&other.moves))
    {
        return Err(ImportError::SeveralGames);
    }
    // The grid may show only a part of the moves that are listed beside it.
    let lower = folded(text);
    if plain::legal_moves(&lower, game.set_up) > game.moves.len() {
        let (listed, _) = plain::find_moves(&lower, game.set_up, Comments::Bracketed)?;
        if !listed.starts_with(&game.moves) {
            return Err(ImportError::SeveralGames);
        }
        game.moves = listed;
    }
    caption::read(&half_width(text), "", &mut game)?;
    Ok(game)
}
