//! Plain moves and PGN, which is plain moves after some tags. Nothing here relies on line breaks or
//! spaces, since pasting loses them.

use super::{
    ImportError,
    start::{check_diagram, check_size},
    written::{WrittenMove, unreadable},
};
use crate::rules::Square;

const QUOTES: [char; 3] = ['"', '“', '”'];
/// Longer ones first.
const PASSES: [&str; 7] = ["pass", "pa", "ps", "--", "—", "パス", "@@@@"];
const SEPARATORS: &str = ",.:;-–/|`'\"“”!?_*…、。・>→)#$";

struct MovetextParser<'a> {
    rest: &'a str,
    written: Vec<WrittenMove>,
    tags: Vec<&'a str>,
    has_result: bool,
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

impl<'a> MovetextParser<'a> {
    fn skip_while(&mut self, skips: impl Fn(char) -> bool) -> &'a str {
        let (skipped, rest) =
            self.rest.split_at(self.rest.find(|c| !skips(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        skipped
    }

    fn take(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn stuck(&self) -> ImportError {
        unreadable(&self.written, self.rest)
    }

    /// Skips to the bracket that closes the one in front.
    fn skip_bracketed(&mut self, open: char, close: char) -> Result<(), ImportError> {
        let mut depth = 0;
        let closes = |&(_, c): &(usize, char)| {
            depth += i32::from(c == open) - i32::from(c == close);
            depth == 0
        };
        let (at, _) = self.rest.char_indices().find(closes).ok_or_else(|| self.stuck())?;
        self.rest = &self.rest[at + 1..];
        Ok(())
    }

    /// `[Name "value"]`. The value may hold anything, so it ends only at a quote before a bracket.
    fn tag(&mut self) -> Result<(), ImportError> {
        let (name, rest) = self.rest[1..].split_once(QUOTES).ok_or_else(|| self.stuck())?;
        let closing = |(at, quote): (usize, &str)| {
            Some((&rest[..at], rest[at + quote.len()..].trim_start().strip_prefix(']')?))
        };
        let (value, rest) =
            rest.match_indices(QUOTES).find_map(closing).ok_or_else(|| self.stuck())?;
        let name = name.trim();
        if !name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)) {
            return Err(self.stuck());
        }
        if !self.written.is_empty() || self.tags.contains(&name) {
            return Err(ImportError::SeveralGames);
        }
        match name {
            "size" | "boardsize" => check_size(value)?,
            "board" if value.chars().all(is_digit) => {}
            "fen" | "board" | "position" => check_diagram(value)?,
            "variant"
                if ["anti", "reverse", "mis", "hex", "octa", "chess"]
                    .iter()
                    .any(|other| value.contains(other)) =>
            {
                return Err(ImportError::OtherGame);
            }
            "variant" if value.contains(is_digit) => {
                check_size(value.trim_matches(|c| !is_digit(c)))?
            }
            _ => {}
        }
        self.tags.push(name);
        self.rest = rest;
        Ok(())
    }

    /// A move's number, or a result such as `33-31` or `1/2-1/2`.
    fn number(&mut self) {
        self.skip_while(is_digit);
        let after_dash = self.rest.strip_prefix(['-', '–']);
        self.has_result |=
            !self.written.is_empty() && after_dash.is_some_and(|rest| rest.starts_with(is_digit));
    }

    fn square(&mut self, letter: char, digit: char) -> Result<(), ImportError> {
        // `e10` is a square of a larger board, but in `e12. d3` a number has lost its line break.
        let is_tenth_row =
            self.rest[1..].starts_with("10") && !self.rest[3..].starts_with(['-', '.']);
        let square = match Square::from_chars(letter, digit) {
            Some(square) if !is_tenth_row => square,
            _ if letter <= 'j' && digit != '0' => return Err(ImportError::OtherSize),
            _ => return Err(self.stuck()),
        };
        if self.has_result {
            return Err(ImportError::SeveralGames);
        }
        self.written.push(WrittenMove::Move(None, square));
        self.rest = &self.rest[2..];
        Ok(())
    }

    fn step(&mut self, first: char) -> Result<(), ImportError> {
        let second = self.rest.chars().nth(1);
        // Only a heading needs it, and a long run of moves is one word.
        let heading = if self.written.is_empty() { self.rest } else { "" };
        let word = heading.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        match first {
            '[' => self.tag()?,
            '{' => self.skip_bracketed('{', '}')?,
            '(' => self.skip_bracketed('(', ')')?,
            // A comment runs to the end of its line, which cannot be found once line breaks are lost.
            ';' if !self.tags.is_empty() => {
                self.rest = self.rest.split_once(['\n', '\r']).ok_or_else(|| self.stuck())?.1
            }
            '0'..='9' if word.contains('x') => {
                check_size(word)?;
                self.rest = &self.rest[word.len()..];
            }
            '0'..='9' => self.number(),
            'a'..='z' if second.is_some_and(is_digit) => {
                self.square(first, second.unwrap_or_default())?
            }
            // Words before the first move are a heading, or a code fence's language.
            _ if !word.is_empty() && !word.contains(is_digit) => {
                self.rest = &self.rest[word.len()..]
            }
            _ if !self.written.is_empty() && PASSES.iter().any(|pass| self.take(pass)) => {
                self.written.push(WrittenMove::Pass)
            }
            _ if first.is_whitespace() || SEPARATORS.contains(first) => {
                self.rest = &self.rest[first.len_utf8()..]
            }
            _ => return Err(self.stuck()),
        }
        Ok(())
    }
}

pub(super) fn read(text: &str) -> Result<Vec<WrittenMove>, ImportError> {
    let mut reader =
        MovetextParser { rest: text, written: Vec::new(), tags: Vec::new(), has_result: false };
    while let Some(first) = reader.rest.chars().next() {
        reader.step(first)?;
    }
    Ok(reader.written)
}
