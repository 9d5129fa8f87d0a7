//! Each kind of record as other programs and people vary it.

use reversi_bot::{
    notation::{ImportError, StatedResult},
    rules::{ByColour, Line, Position},
};

use super::{
    assert_reads,
    forms::{grid, quest},
    import, record,
};
use crate::support::*;

/// Legal from the standard start, and from one with a corner given.
const MOVES: &str = "f5d6c3d3c4f4f6f3e6e7";

fn corner_board() -> String {
    format!("X{}", &Position::START.to_string()[1..64])
}

fn filled(form: &str) -> String {
    form.replace("BOARD", &corner_board()).replace("MOVES", MOVES)
}

/// The rows of a grid, with these marks for its centre and its empty squares.
fn rows(game: &Line, [dark, light, empty]: [&str; 3]) -> Vec<String> {
    let mark = |cell| match cell {
        "##" => dark.to_owned(),
        "()" => light.to_owned(),
        "  " => empty.to_owned(),
        number => String::from(number),
    };
    let grid = grid(game);
    let row = |row| str::split(row, '|').skip(1).take(8).map(mark).collect::<Vec<_>>().join(" ");
    grid.lines().skip(1).map(row).collect()
}

#[test]
fn a_start_is_used_wherever_it_stands() {
    let game = line(&filled("BOARD X MOVES"));
    for form in [
        "Moves: MOVES\nStart: BOARD X",
        "BOARD X; % one corner\nMOVES",
        "BOARD X; F5:+12; D3:+10;\nMOVES",
        "BOARD X (MOVES)",
        "[Event \"x\"]\n[StartPosition \"BOARD X\"]\nMOVES",
        "[Event \"x\"]\n{From BOARD X}\nMOVES",
    ] {
        assert_reads(&filled(form), &game);
    }
    assert_reads(&game.to_string().replace("--", "—"), &game);
    for form in ["BOARD X\n(;GM[2];B[f5])", "(;GM[2]C[BOARD X];B[f5])"] {
        assert_reads(&filled(form), &line(&filled("BOARD X f5")));
    }
    let end = line(MOVES).position();
    assert_reads(&format!("[Event \"x\"]\n{{Ends at {end}}}\n{MOVES}"), &line(MOVES));
}

#[test]
fn a_start_that_is_not_understood_is_refused() {
    let ruled: String =
        corner_board().replace('-', " ").chars().map(|cell| format!("|{cell}")).collect();
    let emoji = corner_board()
        .replace('-', ":green_square:")
        .replace('X', ":black_circle:")
        .replace('O', ":white_circle:");
    for board in [ruled, emoji] {
        assert_eq!(import(&format!("{board}\n{MOVES}")), Err(ImportError::BadBoard), "{board}");
    }
    let json = quest(&line(MOVES)).replace("\"gtype\"", "\"handicap\": 1, \"gtype\"");
    for text in [filled("ハンデ戦\nMOVES"), filled("１子局\nMOVES"), json] {
        assert_eq!(import(&text), Err(ImportError::OtherStart), "{text}");
    }
}

#[test]
fn anti_othello_is_known_by_any_of_its_labels() {
    for form in [
        "[GameType \"Anti\"] MOVES",
        "[Event \"x\"] {Anti–Othello} MOVES",
        "[Event \"Othello (anti)\"] MOVES",
        "[Event \"Anti-Othello Cup\"][Variant \"xot\"] MOVES",
        "[Variant \"Giveaway\"] MOVES",
        "(;GM[2]GN[Anti];B[f5])",
        "An anti game\nMOVES",
        "逆オセロ\nMOVES",
        "https://example.org/?moves=MOVES&anti=1",
    ] {
        assert_eq!(import(&filled(form)), Err(ImportError::OtherGame), "{form}");
    }
    for form in [
        "Chianti Othello Open\nMOVES",
        "Ada vs Anti\nMOVES",
        "Black: Anti\nWhite: Bo\nMOVES",
        "With anti-cheat, without handicap\nMOVES",
        "https://example.org/?moves=MOVES&anti=0",
    ] {
        assert_reads(&filled(form), &line(MOVES));
    }
}

#[test]
fn moves_were_given_only_where_xot_is_affirmed() {
    for (form, given) in [
        ("[Type \"XOT\"] MOVES", 8),
        ("[Event \"x\"] {XOT} MOVES", 8),
        ("(;GM[2]C[XOT];B[f5])", 1),
        ("XOT (f5d6c3d3c4f4f6f3) e6e7", 8),
        (&quest(&line(MOVES)).replace("reversi", "reversix"), 8),
        ("[XOT \"false\"] MOVES", 0),
        ("Not XOT\nMOVES", 0),
        ("Black: Xot\nMOVES", 0),
        ("https://example.org/?moves=MOVES&xot=0", 0),
    ] {
        assert_eq!(record(&filled(form)).unwrap().given, given, "{form}");
    }
}

#[test]
fn a_link_may_be_wrapped_and_its_id_is_no_move() {
    let game = random_game(2);
    let moves = game.to_string();
    for at in [20, 60, moves.len() - 2] {
        let (head, tail) = moves.split_at(at);
        assert_reads(&format!("https://example.org/?kifu={head}\n{tail}"), &game);
    }
    assert_reads("https://example.org/?moves=f5|d6|c3", &line("f5d6c3"));
    assert_eq!(import("https://example.org/?moves=f5d6 c3 next?"), Ok(line("f5d6")));
    for text in [
        "https://example.org/game/f5d6c3",
        "https://example.org/?record=c4f81b2e-77",
        "[d3Xk29aB](https://example.org/d3Xk29aB)",
    ] {
        assert_eq!(import(text), Err(ImportError::LinkWithoutMoves), "{text}");
    }
}

#[test]
fn moves_may_be_labelled_or_bracketed() {
    for text in [
        "1. Black f5\n2. White d6\n3. Black c3",
        "B: f5\nW: d6\nB: c3",
        "⚫f5 ⇒ ⚪d6 ⇒ ⚫c3",
        "[\"f5\", \"d6\", \"c3\"]",
        "f5『定石』d6〔互角〕c3",
        "[Event \"x\"]\n1. P@f4 { [%clk 0:03:00] } P@d3 2. P@c6 *",
        "[Event \"x\"]\n1. f5 d6 2. c3 White resigns 1-0",
    ] {
        assert_reads(text, &line("f5d6c3"));
    }
    for form in ["I opened with f5 (MOVES)", "Open 2025 R3 B1\nMOVES"] {
        assert_reads(&filled(form), &line(MOVES));
    }
    assert_reads("d3c3b3b2b1\n08.03.2025", &line("d3c3b3b2b1"));
    let names = record("[P1 \"Ada\"][P2 \"Bo\"] f5").unwrap().names;
    assert_eq!(names, ByColour { dark: Some("Ada".into()), light: Some("Bo".into()) });
}

#[test]
fn a_wrong_score_is_noticed_in_fields_and_with_spaces() {
    for caption in ["Ada 40 - 24 Bo", "Black: 40\nWhite: 24"] {
        let wrong = record(&format!("{WIPE_OUT}\n{caption}")).unwrap().wrong_result;
        assert_eq!(wrong, Some(StatedResult::Discs(ByColour { dark: 40, light: 24 })));
    }
}

#[test]
fn a_grid_may_have_any_centre_and_names_beside_it() {
    let (full, part) = (random_game(3), line(MOVES));
    assert_eq!(full.plies().len(), 60);
    for centre in ["  ", "00", "??"] {
        let rows = rows(&full, [centre; 3]);
        assert_reads(&rows.join("\n"), &full);
        let numbered: String = (1..).zip(rows).map(|(n, row)| format!("{n} {row}\n")).collect();
        assert_reads(&numbered, &full);
    }
    for game in [&full, &part] {
        let mut rows = rows(game, ["00"; 3]);
        rows[3] += " ● Ada 30";
        rows[4] += " ○ Bo Smith 34";
        for line_break in ["\n", " "] {
            assert_eq!(import(&rows.join(line_break)).as_ref(), Ok(game));
        }
        let upside_down: Vec<_> = grid(game).lines().rev().map(str::to_owned).collect();
        assert_reads(&upside_down.join("\n"), game);
    }
}

#[test]
fn a_grid_hides_no_other_game() {
    let (short, long) = (grid(&line("f5d6c3d3")), grid(&line(MOVES)));
    assert_reads(&format!("{short}\n{long}"), &line(MOVES));
    assert_reads(&format!("{short}\nMoves: {MOVES}"), &line(MOVES));
    for other in [grid(&random_game(3)), random_game(3).to_string()] {
        assert_eq!(import(&format!("{long}\n{other}")), Err(ImportError::SeveralGames));
    }
}
