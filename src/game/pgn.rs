use std::fmt::Write;

use time::OffsetDateTime;

use super::{Ending, Game, Verdict};
use crate::rules::{ByColour, Colour};

/// A tag's value cannot hold a line break, and many readers know no escapes.
fn tag_text(text: &str) -> String {
    text.chars()
        .filter(|c| !c.is_control())
        .map(|c| if "\"\\[]".contains(c) { '\'' } else { c })
        .collect()
}

impl Game {
    /// The game as Othello programs read PGN: Black is dark, and passes are left out.
    pub fn pgn(&self, names: &ByColour<String>) -> String {
        let score = self.position().tournament_score();
        let (result, termination) = match self
            .outcome
            .map(|outcome| (outcome.verdict, outcome.ending))
        {
            None | Some((Verdict::Aborted, _)) => ("*".to_owned(), "unterminated"),
            Some((_, Ending::PlayedOut)) => (format!("{}-{}", score.dark, score.light), "normal"),
            Some((_, Ending::DrawAgreed)) => ("1/2-1/2".to_owned(), "agreement"),
            Some((_, ending @ (Ending::Resigned(loser) | Ending::OutOfTime(loser)))) => (
                if loser == Colour::Light { "1-0" } else { "0-1" }.to_owned(),
                if ending == Ending::Resigned(loser) { "resignation" } else { "time forfeit" },
            ),
        };
        let day = OffsetDateTime::from_unix_timestamp(self.started_at.seconds());
        let day =
            day.map_or("????.??.??".to_owned(), |day| day.date().to_string().replace('-', "."));
        let mut pgn = String::new();
        for (tag, value) in [
            ("Event", "Reversi on Discord"),
            ("Date", &day),
            ("Black", &names.dark),
            ("White", &names.light),
            ("Result", &result),
            ("Termination", termination),
        ] {
            // Writing to a string cannot fail.
            let _ = writeln!(pgn, "[{tag} \"{}\"]", tag_text(value));
        }
        for (index, pair) in self.line.plies().chunks(2).enumerate() {
            let squares: Vec<_> = pair.iter().map(|ply| ply.square.to_string()).collect();
            let gap = if index % 7 == 0 { '\n' } else { ' ' };
            let _ = write!(pgn, "{gap}{}. {}", index + 1, squares.join(" "));
        }
        format!("{pgn} {result}\n\n")
    }
}
