//! Finds the runs of moves in a text: squares with nothing between them but numbers, punctuation,
//! passes and comments.

use super::{
    characters::{UNDECODED, is_digit, is_letter, is_line_break},
    written::{MOST_MOVES, WrittenMove, is_off_the_board, square_at},
};

/// Longer ones first.
const PASSES: [&str; 7] = ["pass", "pa", "ps", "--", "—", "パス", "@@@@"];
const SEPARATORS: &str = ",.:;-–/|`'\"“”!?_*…、。・>→⇒)]#$+½●○⚫⚪\u{FE0F}黒白手目";
/// Whose move comes next. PlayStrategy writes a move as the drop of a piece, `P@f4`.
const LABELS: [&str; 5] = ["black", "white", "b:", "w:", "p@"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comments {
    None,
    Bracketed,
    /// Also from `;` to the end of its line.
    Pgn,
}

#[derive(Default)]
pub(super) struct Run {
    /// Begins and ends with a square.
    pub moves: Vec<WrittenMove>,
    /// Where each of the moves begins.
    pub places: Vec<usize>,
    /// Where the last square ends.
    pub end: usize,
    /// Where the first thing that is no part of a run begins: a word, a result, or the text's end.
    pub stop: usize,
    /// Whether the first square ends a word, as in `Feb2`, or after a lost line break.
    pub is_glued: bool,
}

impl Run {
    pub fn start(&self) -> usize {
        self.places.first().copied().unwrap_or(self.end)
    }
}

/// The length of the comment in braces that `text` begins with, if it is closed. Full-width braces
/// are text inside ordinary ones.
pub(super) fn braces_length(text: &str) -> Option<usize> {
    let (is_wide, mut depth) = (text.starts_with('｛'), 0);
    let closes = |&(_, c): &(usize, char)| {
        depth += i32::from(c == '{' || is_wide && c == '｛');
        depth -= i32::from(c == '}' || is_wide && c == '｝');
        depth == 0
    };
    text.char_indices().find(closes).map(|(at, c)| at + c.len_utf8())
}

/// The same for other brackets, which may hold comments in braces.
fn brackets_length(text: &str, open: char, close: char) -> Option<usize> {
    let (mut at, mut depth) = (0, 0);
    loop {
        let c = text[at..].chars().next()?;
        at += if c == '{' { braces_length(&text[at..])? } else { c.len_utf8() };
        depth += i32::from(c == open) - i32::from(c == close);
        if depth == 0 {
            return Some(at);
        }
    }
}

/// `Paris` and `pass` both begin with a pass, so what follows must not go on with the word.
fn pass_length(text: &str) -> Option<usize> {
    let ends_there = |rest: &str| {
        !rest.starts_with(is_letter)
            || square_at(rest).is_some()
            || PASSES.iter().any(|pass| rest.starts_with(pass))
    };
    PASSES.iter().find(|pass| text.strip_prefix(**pass).is_some_and(ends_there)).map(|it| it.len())
}

/// A label counts only before a move, and not before a name such as `b4rry`.
fn label_length(text: &str) -> Option<usize> {
    let rest = LABELS.iter().find_map(|label| text.strip_prefix(label))?;
    let rest = rest.trim_start_matches([':', ' ']);
    let after = square_at(rest).map(|_| &rest[2..])?;
    let ends = !after.starts_with(is_letter) || LABELS.iter().any(|it| after.starts_with(it));
    ends.then_some(text.len() - rest.len())
}

/// The runs of a folded text.
pub(super) struct Runs<'a> {
    text: &'a str,
    at: usize,
    comments: Comments,
    /// After one comment that never ends, none is looked for, or each would cost the whole text.
    has_open_comment: bool,
}

impl<'a> Runs<'a> {
    pub fn new(text: &'a str, comments: Comments) -> Self {
        Self { text, at: 0, comments, has_open_comment: false }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn skip_comment(&mut self, first: char) -> bool {
        let rest = self.rest();
        let length = match first {
            _ if self.comments == Comments::None || self.has_open_comment => return false,
            '{' | '｛' => braces_length(rest),
            '(' => brackets_length(rest, '(', ')'),
            '[' => brackets_length(rest, '[', ']'),
            // Each of these is closed by the character after it.
            '【' | '「' | '『' | '〔' | '〈' | '《' => char::from_u32(first as u32 + 1)
                .and_then(|close| brackets_length(rest, first, close)),
            ';' if self.comments == Comments::Pgn => rest.find(is_line_break),
            _ => return false,
        };
        self.at += length.unwrap_or(0);
        self.has_open_comment = length.is_none();
        length.is_some()
    }

    /// Takes one square, pass, number, separator or comment, if that is what comes next.
    fn step(&mut self, run: &mut Run) -> Option<()> {
        let rest = self.rest();
        let first = rest.chars().next()?;
        let (entry, length) = if let Some(square) = square_at(rest) {
            (!is_off_the_board(rest)).then_some(())?;
            run.end = self.at + 2;
            (Some(WrittenMove::Move(None, square)), 2)
        } else if is_digit(first) {
            let after = rest.trim_start_matches(is_digit);
            let is_result =
                after.strip_prefix(['-', '–']).is_some_and(|it| it.starts_with(is_digit));
            (!is_result).then_some((None, rest.len() - after.len()))?
        } else if self.skip_comment(first) {
            (None, 0)
        } else if let Some(length) = label_length(rest) {
            (None, length)
        } else if let Some(length) = pass_length(rest) {
            (Some(WrittenMove::Pass), length)
        } else {
            let is_comment = first == ';' && self.comments == Comments::Pgn;
            let separates = first.is_whitespace() || SEPARATORS.contains(first) && !is_comment;
            separates.then_some((None, first.len_utf8()))?
        };
        if let Some(entry) = entry.filter(|_| run.moves.len() < MOST_MOVES) {
            run.moves.push(entry);
            run.places.push(self.at);
        }
        self.at += length;
        Some(())
    }
}

impl Iterator for Runs<'_> {
    type Item = Run;

    fn next(&mut self) -> Option<Run> {
        loop {
            let rest = self.rest();
            let first = rest.chars().next()?;
            if square_at(rest).is_some() && !is_off_the_board(rest) {
                let is_glued = self.text[..self.at].ends_with(|c| is_letter(c) || c == UNDECODED);
                // `Feb2025` is a date.
                if !(is_glued && rest[2..].starts_with(is_digit)) {
                    let mut run = Run { is_glued, ..Run::default() };
                    while self.step(&mut run).is_some() {}
                    // A line of dashes under the moves is not passes.
                    while run.moves.pop_if(|last| *last == WrittenMove::Pass).is_some() {
                        run.places.pop();
                    }
                    return Some(Run { stop: self.at, ..run });
                }
            }
            if !self.skip_comment(first) {
                self.at += first.len_utf8();
            }
        }
    }
}
