//! Files of several games.

use std::time::{Duration, Instant};

use proptest::prelude::*;
use reversi_bot::{
    notation::{Archive, ImportError, StatedResult},
    rules::{ByColour, Line},
};

use super::forms::{pgn, wthor};
use crate::support::*;

fn lines(games: &Archive) -> Vec<Option<Line>> {
    (0..games.count()).map(|index| Some(games.record(index)?.ok()?.line)).collect()
}

#[test]
fn a_game_is_found_by_its_number_or_a_player() {
    let games = [1, 2, 3].map(random_game);
    let names = [["Ada", "Émile"], ["Ｂｏ", "Ada Two"], ["Cy 77", "Bo"]];
    let text: String =
        games.iter().zip(names).map(|(it, names)| pgn("x", it, names).to_string()).collect();
    for line_break in ["\n", "\r", " ", ""] {
        let archive = Archive::from_text(&text.replace('\n', line_break)).unwrap();
        assert_eq!(lines(&archive), games.clone().map(Some));
        assert_eq!(archive.names(1).dark.unwrap(), "Ｂｏ");
        assert_eq!((archive.record(3), archive.names(3)), (None, ByColour::default()));
        for (wanted, found) in [
            ("2", &[1][..]),
            (" ３ ", &[2]),
            ("ADA", &[0, 1]),
            ("bo", &[1, 2]),
            ("éMI", &[0]),
            ("77", &[2]),
            ("0", &[]),
            ("4", &[]),
        ] {
            assert_eq!(archive.find(wanted), found, "{wanted}");
        }
    }
}

#[test]
fn one_bad_game_does_not_cost_the_others() {
    let (first, last) = (Some(line("f5d6")), Some(line("d3")));
    for text in [
        "[Event \"1\"] 1. f5 d6 [Event \"2\"] 1. c3 [Event \"3\"] d3",
        "[Event \"1\"] f5 d6\n[Event \"2\"] *\n[Event \"3\"] d3",
        "[Date \"1\"] f5 d6\n[Date \"2\"] f5 {open\n[Date \"3\"] d3",
        "[Event \"1\"] f5 d6\n[Event \"2] f5\n[Event \"3\"] d3",
        "(;GM[2];B[f5](;W[d6])(;W[f6]))(;GM[1];B[dd])\n1 (;GM[Othello]B[d3];)",
    ] {
        let archive = Archive::from_text(text).unwrap();
        assert_eq!(lines(&archive), [first.clone(), None, last.clone()], "{text}");
    }
}

#[test]
fn each_board_string_of_a_file_is_a_game() {
    let starts = [9, 20, 31].map(|moves| random_game(4).plies()[moves].after);
    let text = starts.map(|start| format!("{start}; A1:+2;\n")).concat();
    let archive = Archive::from_text(&text).unwrap();
    assert_eq!(lines(&archive), starts.map(|start| Some(Line::starting_at(start))));
}

#[test]
fn a_wthor_file_has_numbers_and_scores() {
    let games = [line(WIPE_OUT), line("f5d6"), line(WIPE_OUT)];
    let mut bytes = wthor(&[(&games[0], 64), (&games[1], 10), (&games[2], 40)]);
    let archive = Archive::from_file(&bytes).unwrap();
    assert_eq!(lines(&archive), games.map(Some));
    let wrong = [0, 1, 2].map(|index| archive.record(index).unwrap().unwrap().wrong_result);
    assert_eq!(wrong, [None, None, Some(StatedResult::Discs(ByColour { dark: 40, light: 24 }))]);
    assert_eq!((archive.find("3"), archive.find("ada")), (vec![2], vec![]));

    let cut_off = Archive::from_file(&bytes[..bytes.len() - 1]).unwrap();
    assert_eq!(cut_off.record(2), Some(Err(ImportError::Damaged)));
    bytes[12] = 10;
    assert_eq!(Archive::from_file(&bytes).err(), Some(ImportError::OtherSize));
}

/// Reading any of these again from each of its parts would take minutes.
#[test]
fn no_shape_of_text_is_slow() {
    let parts =
        ["(", "{", "[a \"", "(;B[", "(;B[])", "f5 oh ", "f5(", "- ", "xo", "a.bc/ ", " ", "p/"];
    for (head, part) in
        ["", "[a \"b\"]", "(;C[]"].into_iter().flat_map(|head| parts.map(|it| (head, it)))
    {
        let (text, began) = (head.to_owned() + &part.repeat(400_000 / part.len()), Instant::now());
        if let Ok(archive) = Archive::from_text(&text) {
            archive.find("ada");
        }
        assert!(began.elapsed() < Duration::from_secs(10), "{head}{part}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn damaged_bytes_never_panic(seed: u64, at: prop::sample::Index, byte: u8, cut: prop::sample::Index) {
        let game = random_game(seed);
        let text = pgn("x", &game, ["Ada", "花子"]).to_string().repeat(2);
        for mut bytes in [wthor(&[(&game, 32), (&game, 32)]), text.into_bytes()] {
            *at.get_mut(&mut bytes) = byte;
            for bytes in [&bytes, &bytes[..cut.index(bytes.len())]] {
                if let Ok(archive) = Archive::from_file(bytes) {
                    prop_assert!(!lines(&archive).is_empty());
                }
            }
        }
    }
}
