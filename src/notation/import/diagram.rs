//! A board written square by square from a1 to h8, as one string or in rows, and the side to move.
//! All texts here are folded.

use std::ops::Range;

use super::{
    ImportError,
    characters::{is_digit, is_letter},
    written::{SetUp, square_at},
};
use crate::rules::{Bitboard, Colour};

/// Fewer squares than this are taken for an ornament.
const FEWEST_CELLS: usize = 30;
/// More than any board has, with an ornament or two beside it.
const MOST_CELLS: usize = 400;

pub(super) struct Diagram {
    pub set_up: Result<SetUp, ImportError>,
    pub span: Range<usize>,
    /// Whether its 64 squares have nothing between them.
    pub is_one_string: bool,
}

/// What stands on a square, if `c` is a mark for one.
pub(super) fn cell(c: char) -> Option<Option<Colour>> {
    match c {
        'x' | '*' | 'b' | '●' | '⚫' => Some(Some(Colour::Dark)),
        'o' | 'w' | '○' | '◯' | '⚪' => Some(Some(Colour::Light)),
        '-' | '.' | '_' | '·' | '・' | '□' | '🟩' => Some(None),
        _ => None,
    }
}

/// Rows may be numbered and ruled.
fn is_between_cells(c: char) -> bool {
    c.is_whitespace() || matches!(c, '/' | '|' | ',' | '1'..='8' | '\u{FE0F}')
}

/// The side that `text` begins by naming, and how long its name is with what leads up to it.
pub(super) fn side_at(text: &str) -> Option<(Colour, usize)> {
    let name = text.trim_start_matches(|c| is_between_cells(c) || ";:(".contains(c));
    let words = [["black", "dark", "黒"], ["white", "light", "白"]];
    let by_word = Colour::BOTH.into_iter().zip(words).find_map(|(colour, words)| {
        let rest = words.iter().find_map(|word| name.strip_prefix(word))?;
        // `Black: Ada` names a player.
        (!rest.starts_with(':')).then_some((colour, rest))
    });
    let (colour, rest) = by_word.or_else(|| {
        let first = name.chars().next().filter(|_| square_at(name).is_none())?;
        let rest = &name[first.len_utf8()..];
        let ends =
            !rest.starts_with(is_letter) || square_at(rest).is_some() || rest.starts_with("pa");
        Some((cell(first)??, ends.then_some(rest)?))
    })?;
    Some((colour, text.len() - rest.len()))
}

/// Marks that follow each other, in groups without anything between them.
#[derive(Default)]
struct Stretch {
    /// Each with its place in the text.
    cells: Vec<(Range<usize>, Option<Colour>)>,
    /// Ranges of `cells`.
    groups: Vec<Range<usize>>,
    end: usize,
}

impl Stretch {
    fn read(&mut self, text: &str, start: usize) {
        self.cells.clear();
        self.groups.clear();
        self.end = text.len();
        for (at, c) in text[start..].char_indices().map(|(at, c)| (start + at, c)) {
            // A phone's keyboard makes one dash of two hyphens.
            if c == '—' && self.cells.len() < MOST_CELLS {
                self.push(at..at + c.len_utf8(), None);
                self.push(at + c.len_utf8()..at + c.len_utf8(), None);
                continue;
            }
            let disc = cell(c).filter(|_| square_at(&text[at..]).is_none());
            if self.cells.len() >= MOST_CELLS || disc.is_none() && !is_between_cells(c) {
                self.end = at;
                break;
            }
            if let Some(disc) = disc {
                self.push(at..at + c.len_utf8(), disc);
            }
        }
    }

    fn push(&mut self, place: Range<usize>, disc: Option<Colour>) {
        let count = self.cells.len();
        let touches = self.cells.last().is_some_and(|last| last.0.end == place.start);
        match self.groups.last_mut().filter(|_| touches) {
            Some(group) => group.end += 1,
            None => self.groups.push(count..count + 1),
        }
        self.cells.push((place, disc));
    }

    /// Which of the cells is a1. A board that is a square short or over must not be read shifted.
    fn first_square(&self, text: &str) -> Result<usize, ImportError> {
        // The side to move may have lost its space.
        if let Some(string) = self.groups.iter().find(|group| matches!(group.len(), 64 | 65)) {
            return Ok(string.start);
        }
        // The word before the board may end with a mark, as `Othello` does.
        let ends_word =
            text[..self.cells[0].0.start].ends_with(is_letter) && self.groups[0].len() < 3;
        let groups = &self.groups[usize::from(ends_word)..];
        let first = groups.first().ok_or(ImportError::BadBoard)?.start;
        let rows = || groups.iter().take_while(|group| group.start < first + 64);
        let is_even = rows().all(|row| (row.start - first).is_multiple_of(8) && row.len() >= 8)
            || rows().all(|row| row.len() <= 2);
        match self.cells.len() - first {
            // After the side, `Black to move` begins with a mark too.
            64..=66 if is_even => Ok(first),
            36 | 37 | 100 | 101 => Err(ImportError::OtherSize),
            _ => Err(ImportError::BadBoard),
        }
    }

    fn diagram(&self, text: &str) -> Option<Diagram> {
        if self.cells.len() < FEWEST_CELLS {
            return None;
        }
        let count = |colour| self.cells.iter().filter(|cell| cell.1 == Some(colour)).count();
        let span = self.cells[0].0.start..self.end;
        let is_one_string = self.groups.iter().any(|group| matches!(group.len(), 64 | 65));
        let is_wiped_out = is_one_string && text[span.clone()].matches(['x', 'o']).count() >= 4;
        // A ruled line may touch a word's last letter and the next one's first.
        let [dark, light] = Colour::BOTH.map(count);
        if !is_wiped_out && (dark == 0 || light == 0 || dark + light < 4) {
            return None;
        }
        let cells = match self.first_square(text) {
            Ok(first) => &self.cells[first..first + 64],
            Err(error) => return Some(Diagram { set_up: Err(error), span, is_one_string }),
        };
        let mut set_up = SetUp::default();
        Bitboard::FULL.into_iter().zip(cells).for_each(|(square, cell)| set_up.put(square, cell.1));
        let side = side_at(&text[cells[63].0.end..]);
        set_up.side = side.map(|(side, _)| side);
        let span = cells[0].0.start..cells[63].0.end + side.map_or(0, |(_, length)| length);
        let rest = &text[span.end..];
        let is_over = rest.starts_with(['-', '.']) && side.is_none()
            || side_at(rest).is_some_and(|(_, length)| length <= 2);
        let set_up = if is_over { Err(ImportError::BadBoard) } else { Ok(set_up) };
        Some(Diagram { set_up, span, is_one_string })
    }
}

/// The boards of a text, in order.
pub(super) fn diagrams(text: &str) -> impl Iterator<Item = Diagram> {
    let (mut stretch, mut at) = (Stretch::default(), 0);
    std::iter::from_fn(move || {
        loop {
            at += text[at..].find(|c| cell(c).is_some() || c == '—')?;
            stretch.read(text, at);
            // It is empty only at a square such as `b4`.
            at = stretch.end + usize::from(stretch.cells.is_empty());
            if let Some(diagram) = stretch.diagram(text) {
                at = diagram.span.end;
                return Some(diagram);
            }
        }
    })
}

/// Whether a heading has what can only be a board in marks of its own, such as `0`, `1` and `2`:
/// a long row of three or four different ones. Or it has a pair of 64-bit numbers, or a board's
/// worth of rules or of emoji names.
pub(super) fn has_unknown_board(heading: &str) -> bool {
    let marks: Vec<char> = heading
        .chars()
        .rev()
        .filter(|&c| !c.is_whitespace() && !",|".contains(c))
        .take(400)
        .collect();
    let is_board = |cells: &[char]| {
        let mut kinds = Vec::from(cells);
        kinds.sort_unstable();
        let repeated = kinds.chunk_by(PartialEq::eq).filter(|kind| kind.len() > 1).count();
        kinds.dedup();
        repeated >= 3 && kinds.len() <= 4 && kinds.iter().any(|c| c.is_alphanumeric())
    };
    let is_bitboard = |word: &&str| word.starts_with("0x") && word.len() >= 10;
    let words = heading.split(|c| !is_letter(c) && !is_digit(c));
    let is_ruled = heading.matches(['|', '│']).count() >= 56
        && heading.matches(['x', 'o', '*', '●', '○', '#']).count() >= 4;
    let emoji = ["_circle:", "_square:"].map(|name| heading.matches(name).count());
    is_ruled
        || emoji.iter().sum::<usize>() >= FEWEST_CELLS
        || marks.windows(64).any(is_board)
        || words.filter(is_bitboard).count() >= 2
}
