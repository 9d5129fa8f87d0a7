//! Games from elsewhere.

mod archives;
mod captions;
mod forms;
mod refusals;
mod starts;
mod variations;

use proptest::prelude::*;
use reversi_bot::{
    notation::{Archive, ImportError, Record},
    rules::Line,
};

use self::forms::forms;
use crate::support::*;

/// The only game of a text.
pub fn record(text: &str) -> Result<Record, ImportError> {
    let games = Archive::from_text(text)?;
    assert_eq!(games.count(), 1, "{text}");
    games.record(0).unwrap()
}

pub fn import(text: &str) -> Result<Line, ImportError> {
    record(text).map(|record| record.line)
}

/// Checks a text as files have it, and as pasting leaves it.
fn assert_reads(text: &str, game: &Line) {
    for line_break in ["\n", "\r\n", "\r", " ", ""] {
        let text = text.replace('\n', line_break);
        assert_eq!(import(&text).as_ref(), Ok(game), "{text:?}");
    }
    let utf16 =
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(Archive::from_file(&utf16).unwrap().record(0), Some(record(text)));
}

#[test]
fn only_the_main_line_of_a_tree_is_read() {
    assert_eq!(import("(;GM[2];B[f5](;W[d6];B[c3])(;W[f6]))"), Ok(line("f5d6c3")));
    assert_eq!(
        import("[Event \"x\"]\n1. f5 d6 (1... f6 2. e6) ; note a1\n2. c3 *"),
        Ok(line("f5d6c3"))
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_form_reads_back_whatever_becomes_of_its_line_breaks(seed: u64, moves in 1_usize..90) {
        let mut game = random_game(seed);
        game.truncate(moves);
        for form in forms(&game) {
            // A fence's language and a heading need a space after them to be words.
            let glued = if form.starts_with("```") { " " } else { "" };
            for line_break in ["\n", "\r\n", " ", glued] {
                prop_assert_eq!(import(&form.replace('\n', line_break)), Ok(game.clone()), "{:?} in {}", line_break, form);
            }
        }
    }

    #[test]
    fn damaged_text_never_panics(seed: u64, cut: prop::sample::Index, junk in "[\\[\\](){};\"“\\\\a-j0-9é花 .-]{0,8}|\\PC{0,8}") {
        for form in forms(&random_game(seed)) {
            let chars: Vec<_> = form.chars().collect();
            let (head, tail) = chars.split_at(cut.index(chars.len()));
            let (head, tail) = (String::from_iter(head), String::from_iter(tail));
            for text in [format!("{head}{junk}"), format!("{junk}{tail}"), format!("{head}{junk}{tail}")] {
                let read = Archive::from_text(&text).and_then(|games| games.record(0).unwrap());
                if let Ok(Record { line: read, .. }) = read && read != Line::default() {
                    prop_assert_eq!(import(&read.to_string()), Ok(read));
                }
            }
        }
    }
}
