use std::fmt;

use jiff::civil::Date;

use super::import::{Fen, suggests_a_variant};
use crate::rules::{ByColour, Colour, Line};

#[derive(Clone, Copy, Debug)]
pub enum PgnResult {
    Unfinished,
    PlayedOut,
    DrawAgreed,
    Resigned(Colour),
    OutOfTime(Colour),
}

/// As text, a game as Othello programs read PGN: Black is dark, and passes are left out.
pub struct Pgn<'a> {
    pub event: &'a str,
    pub date: Option<Date>,
    pub names: ByColour<String>,
    pub line: &'a Line,
    /// How many of the line's first moves were given to the players.
    pub given: usize,
    pub result: PgnResult,
    /// Any further tags, and their values.
    pub more_tags: Vec<(&'static str, String)>,
}

/// A tag's value cannot hold a line break, and many readers know no escapes.
fn tag_text(text: &str) -> String {
    text.chars()
        .filter(|c| !c.is_control())
        .map(|c| if "\"\\[]［］".contains(c) { '\'' } else { c })
        .collect()
}

impl Pgn<'_> {
    /// The tags that say how the game began, where a reader would assume otherwise.
    fn start_tags(&self) -> Vec<(&'static str, String)> {
        // An event's name, such as "XOT Cup", must not change how its games are read.
        let misleads = suggests_a_variant(&tag_text(self.event));
        let mut tags = Vec::from_iter(misleads.then(|| ("Variant", "Othello".to_owned())));
        if self.line.is_set_up() {
            tags.extend([("SetUp", "1".to_owned()), ("FEN", Fen(self.line.start()).to_string())]);
        }
        if self.given > 0 || misleads {
            tags.push(("GivenMoves", self.given.to_string()));
        }
        tags
    }
}

impl fmt::Display for Pgn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let score = self.line.position().tournament_score();
        let score = format!("{}-{}", score.dark, score.light);
        let lost_by = ByColour { dark: "0-1", light: "1-0" };
        let (result, termination) = match self.result {
            PgnResult::Unfinished => ("*", "unterminated"),
            PgnResult::PlayedOut => (score.as_str(), "normal"),
            PgnResult::DrawAgreed => ("1/2-1/2", "agreement"),
            PgnResult::Resigned(loser) => (lost_by[loser], "resignation"),
            PgnResult::OutOfTime(loser) => (lost_by[loser], "time forfeit"),
        };
        let date =
            self.date.map_or("????.??.??".to_owned(), |date| date.to_string().replace('-', "."));
        let tags = [
            ("Event", self.event),
            ("Date", &date),
            ("Black", &self.names.dark),
            ("White", &self.names.light),
            ("Result", result),
            ("Termination", termination),
        ];
        let start_tags = self.start_tags();
        let more =
            start_tags.iter().chain(&self.more_tags).map(|(tag, value)| (*tag, value.as_str()));
        for (tag, value) in tags.into_iter().chain(more) {
            writeln!(f, "[{tag} \"{}\"]", tag_text(value))?;
        }
        for (index, pair) in self.line.plies().chunks(2).enumerate() {
            write!(f, "{}{}.", if index % 7 == 0 { '\n' } else { ' ' }, index + 1)?;
            pair.iter().try_for_each(|ply| write!(f, " {}", ply.square))?;
        }
        write!(f, " {result}\n\n")
    }
}
