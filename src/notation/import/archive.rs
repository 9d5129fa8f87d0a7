use std::fmt;

use super::{ImportError, Record, characters::is_invisible, format::Format, wthor};
use crate::{
    notation::text::{EncodingError, decode},
    rules::{ByColour, narrow},
};

/// In bytes.
pub const LARGEST_FILE: usize = 10 << 20;

/// The one or more games of a text or a file. Each is read when it is asked for, so one bad game does
/// not cost the others.
pub struct Archive(Games);

enum Games {
    /// Already read, since the text around it may be long.
    One(Box<Record>),
    Text {
        format: Format,
        text: Box<str>,
        starts: Box<[usize]>,
    },
    Wthor(Box<[u8]>),
}

/// UTF-16 without its mark has a NUL beside each ASCII letter. Pictures and the like have them anywhere.
fn why_nul(text: &str) -> ImportError {
    let pairs = text.as_bytes().windows(3).take(300);
    let lone = pairs.filter(|bytes| bytes[0] == 0 && bytes[1].is_ascii_graphic() && bytes[2] == 0);
    let is_utf16 = 10 * lone.count() >= text.len().min(300);
    if is_utf16 { ImportError::Encoding(EncodingError::Nul) } else { ImportError::NotText }
}

fn searchable(text: &str) -> String {
    let spaced = text.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { narrow(c) });
    spaced.flat_map(char::to_lowercase).collect()
}

impl Archive {
    /// Where there is only one game, its fault is the error.
    pub fn from_text(text: &str) -> Result<Self, ImportError> {
        if text.len() > LARGEST_FILE {
            return Err(ImportError::TooLarge);
        }
        Self::from_decoded(text.to_owned())
    }

    /// As [`Self::from_text`], and reads WTHOR's `.wtb` too.
    pub fn from_file(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > LARGEST_FILE {
            Err(ImportError::TooLarge)
        } else if wthor::is_wthor(bytes) {
            wthor::check_header(bytes)?;
            Self(Games::Wthor(bytes.into())).checked()
        } else {
            Self::from_decoded(decode(bytes))
        }
    }

    fn from_decoded(mut text: String) -> Result<Self, ImportError> {
        // Old programs mark or pad the end of a file.
        text.truncate(text.trim_end_matches(['\0', '\x1A']).len());
        if text.contains('\0') {
            return Err(why_nul(&text));
        } else if !text.is_ascii() {
            text.retain(|c| !is_invisible(c));
        }
        let format = Format::of(&text);
        let (text, starts) = format.split(text);
        Self(Games::Text { format, text: text.into(), starts: starts.into() }).checked()
    }

    fn checked(self) -> Result<Self, ImportError> {
        if self.count() > 1 {
            return Ok(self);
        }
        Ok(Self(Games::One(Box::new(self.record(0).ok_or(ImportError::NoMoves)??))))
    }

    /// At least 1.
    pub fn count(&self) -> usize {
        match &self.0 {
            Games::One(_) => 1,
            Games::Text { starts, .. } => starts.len(),
            Games::Wthor(bytes) => wthor::count(bytes),
        }
    }

    fn text(&self, index: usize) -> Option<(Format, &str)> {
        let Games::Text { format, text, starts } = &self.0 else { return None };
        let start = *starts.get(index)?;
        Some((*format, &text[start..starts.get(index + 1).copied().unwrap_or(text.len())]))
    }

    pub fn names(&self, index: usize) -> ByColour<Option<String>> {
        match &self.0 {
            Games::One(record) if index == 0 => record.names.clone(),
            _ => self.text(index).map(|(format, game)| format.names(game)).unwrap_or_default(),
        }
    }

    /// `None` past the last game.
    pub fn record(&self, index: usize) -> Option<Result<Record, ImportError>> {
        let written = match &self.0 {
            Games::One(record) => return (index == 0).then(|| Ok(Record::clone(record))),
            Games::Text { .. } => self.text(index).map(|(format, game)| format.read(game)),
            Games::Wthor(bytes) => (index < self.count()).then(|| wthor::read(bytes, index)),
        };
        Some(written?.and_then(Record::new))
    }

    /// The index of the game with this number, counted from 1, or else of each game with a player
    /// whose name has this in it, in any case or width.
    pub fn find(&self, wanted: &str) -> Vec<usize> {
        let wanted = searchable(wanted);
        let number = wanted.trim_start_matches('#').parse::<usize>().ok();
        if let Some(number) = number.filter(|number| (1..=self.count()).contains(number)) {
            return vec![number - 1];
        }
        let has_player = |&index: &usize| {
            let ByColour { dark, light } = self.names(index);
            [dark, light].iter().flatten().any(|name| searchable(name).contains(&wanted))
        };
        if wanted.is_empty() { Vec::new() } else { (0..self.count()).filter(has_player).collect() }
    }

    /// Roughly how much memory it holds.
    pub fn bytes(&self) -> usize {
        match &self.0 {
            Games::One(record) => size_of::<Record>() + size_of_val(record.line.plies()),
            Games::Text { text, starts, .. } => text.len() + size_of_val(&**starts),
            Games::Wthor(bytes) => bytes.len(),
        }
    }
}

impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Archive").field("count", &self.count()).finish_non_exhaustive()
    }
}
