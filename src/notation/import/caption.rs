//! What the words around plain moves say: the players, the score and the kind of game.

use super::{
    ImportError, StatedResult,
    characters::{is_digit, is_letter, is_line_break},
    diagram::has_unknown_board,
    name_labels::NAME_LABELS,
    record::player_name,
    variant,
    written::WrittenGame,
};
use crate::rules::{ByColour, Colour};

const DISC_LABELS: ByColour<[&str; 2]> =
    ByColour { dark: ["black disks:", "black discs:"], light: ["white disks:", "white discs:"] };
const HANDICAP: [&str; 3] = ["handicap", "ハンデ", "子局"];
/// Words that explain a score that the moves do not give.
const OFF_THE_BOARD: [&str; 6] = ["resign", "on time", "timeout", "forfeit", "投了", "時間切れ"];

struct Caption<'a> {
    text: &'a str,
    /// The same in lower case.
    lower: &'a str,
}

impl<'a> Caption<'a> {
    /// What follows a label, up to the end of its line or to the next label.
    fn field(&self, labels: &[&str]) -> Option<&'a str> {
        let start = labels.iter().find_map(|label| Some(self.lower.find(label)? + label.len()))?;
        let line = self.text[start..].split(is_line_break).next()?;
        let Some((value, _)) = line.split_once(':') else { return Some(line) };
        let label = value.rfind(|c: char| c.is_uppercase() || "黒白".contains(c));
        Some(value[..label.or(value.rfind(' '))?].trim_end_matches([' ', ',', ';']))
    }

    /// From `Ada (B) 42:22 (W) Bo`, or from fields.
    fn names(&self) -> ByColour<Option<String>> {
        let around_score = || {
            let (dark, light) = (self.lower.find("(b)")?, self.lower.find("(w)")?);
            let between = self.text.get(dark + 3..light)?;
            between.trim().parse::<StatedResult>().ok()?;
            let dark = self.text[..dark].rsplit(is_line_break).next();
            Some(ByColour { dark, light: self.text[light + 3..].split(is_line_break).next() })
        };
        let names = around_score()
            .unwrap_or_else(|| ByColour::from_fn(|colour| self.field(&NAME_LABELS[colour])));
        // `Black: 28` is a count.
        let is_name = |name: &&str| name.trim().parse::<u8>().is_err();
        ByColour::from_fn(|colour| names[colour].filter(is_name).and_then(player_name))
    }

    fn disc_fields(&self) -> Option<StatedResult> {
        let count = |colour| {
            self.field(&DISC_LABELS[colour])
                .or_else(|| self.field(&NAME_LABELS[colour]))?
                .trim()
                .parse::<u8>()
                .ok()
        };
        format!("{}-{}", count(Colour::Dark)?, count(Colour::Light)?).parse().ok()
    }

    /// Two numbers that add up to 64 and are no date or time, and whether dark's is surely first.
    fn score(&self) -> Option<(StatedResult, bool)> {
        let in_number = |c| is_digit(c) || "-–:./".contains(c);
        self.lower
            .replace(" - ", "-")
            .replace(" – ", "-")
            .split(|c| !in_number(c))
            .find_map(|word| {
                let score = word.trim_matches(|c| !is_digit(c));
                let (first, second) = score.split_once(['-', '–', ':'])?;
                let [dark, light] = [first, second].map(|it| it.parse::<u8>().ok().map(u32::from));
                let discs = ByColour { dark: dark?, light: light? };
                let may_be_time = score.contains(':') && discs.dark < 24;
                (discs.dark + discs.light == 64)
                    .then_some((StatedResult::Discs(discs), may_be_time))
            })
            .and_then(|(score, may_be_time)| {
                let has_colours = self.lower.contains("(b)") && self.lower.contains("(w)");
                let dark_is_first = has_colours && self.lower.find("(b)") < self.lower.find("(w)");
                (has_colours || !may_be_time).then_some((score, dark_is_first))
            })
    }

    fn tells_of_handicap(&self) -> bool {
        let mut uses = HANDICAP.iter().flat_map(|word| variant::affirmed(self.lower, word));
        uses.any(|(_, after)| {
            let value = after.trim_start_matches([':', '=', ' ']);
            !["0", "no", "-"].iter().any(|none| value.starts_with(none))
        })
    }
}

/// Reads the half-width text before and after the moves into `game`.
pub(super) fn read(before: &str, after: &str, game: &mut WrittenGame) -> Result<(), ImportError> {
    let text = format!("{before}\n{after}");
    let lower = text.to_ascii_lowercase();
    let caption = Caption { text: &text, lower: &lower };
    variant::read_title(&lower, game)?;
    if game.set_up.is_none() && has_unknown_board(&lower[..before.len()]) {
        return Err(ImportError::BadBoard);
    } else if game.set_up.is_none() && caption.tells_of_handicap() {
        return Err(ImportError::OtherStart);
    }
    game.names = caption.names();
    if !OFF_THE_BOARD.iter().any(|word| lower.contains(word)) {
        let alone = after.trim_matches(|c: char| c.is_whitespace() || c == '`');
        let is_score = |it: &&str| it.len() <= 7 && it.contains('-') && !it.contains(is_letter);
        let alone = Some(alone).filter(is_score).and_then(|it| it.parse().ok());
        let ordered = caption.disc_fields().or(alone).map(|result| (result, true));
        if let Some((result, is_ordered)) = ordered.or_else(|| caption.score()) {
            (game.result, game.result_is_unordered) = (Some(result), !is_ordered);
        }
    }
    Ok(())
}
