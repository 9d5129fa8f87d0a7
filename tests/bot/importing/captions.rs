//! What stands around the moves: captions, links, names and results.

use reversi_bot::{
    notation::StatedResult::{self, *},
    rules::{ByColour, Colour, Line, Square},
};

use super::{assert_reads, forms::quest, import, record};
use crate::support::*;

#[test]
fn moves_are_found_among_other_words() {
    for (seed, moves) in (0..12).zip([60, 60, 23, 9].into_iter().cycle()) {
        let mut game = random_game(seed);
        game.truncate(moves);
        for form in [
            "2024-11-03\n%",
            "%\n2024/11/03 18:46",
            "14Feb2025 Round3\n%",
            "Played on Dec4\n%",
            "Winter league, group A1\n%",
            "Board C4\n%",
            "%\n3rd Harbour Cup, semi-final: Ada 30-34 Bo",
            "Ada (1850) vs Bo (1790)\n%\nThanks for the game!",
            "%\nRound: 2\nBlack: Ada\nWhite: Bo\nNotes: ",
            "From an app (https://example.org/a?id=e6)\nMoves: %\n\nAda  (B)  30:34  (W)  Level-4/8/12",
            "第３回 名人戦　佐藤 対 鈴木（２０２４年）\n%\n黒の勝ち",
            "【棋譜】\n「%」",
            "==========\nClub night\n----------------------------------------\n%\n----------",
            "My game (%)",
            "> ||%||",
            "https://example.org/game/d3c5zz91 \n%",
            "https://example.org/board/%",
            "Look: <https://example.org/#%> what now?",
            "[my game](https://example.org/v.html?lang=en&moves=%&ply=4)",
            "www.example.org/?t=%",
        ] {
            assert_reads(&form.replace('%', &game.to_string()), &game);
            assert_reads(&form.replace('%', &game.to_string().to_uppercase()), &game);
        }
    }
    assert_reads(&format!("{WIPE_OUT}\nB2 league"), &line(WIPE_OUT));
    assert_reads("https://example.org/?moves=f5%2Cd6+c3", &line("f5d6c3"));
    assert_reads("f5d6c3d3c4f4\nBlack: b4rry", &line("f5d6c3d3c4f4"));
    assert_reads("The Tiger is f5 d6 c3. Mine went f5d6c3d3c4f4", &line("f5d6c3d3c4f4"));
}

#[test]
fn rows_may_be_numbered_from_the_bottom() {
    assert_eq!(import("e3 f5"), Ok(line("e6f4")));
    for game in (0..20).map(random_game) {
        let turned = |square: Square| Square::new(square.column(), 7 - square.row()).unwrap();
        let moves: String =
            game.plies().iter().map(|ply| format!("{} ", turned(ply.square))).collect();
        assert_reads(&moves, &game);
        assert_reads(&format!("[Event \"x\"]\n{moves}"), &game);
    }
}

#[test]
fn a_grid_may_be_parted_by_spaces_commas_or_tabs() {
    let game = random_game(3);
    let grid = super::forms::grid(&game);
    for gap in [" ", ",", "\t", "│"] {
        assert_eq!(
            import(&format!("Final\n{}", grid.replace('|', gap))),
            Ok(game.clone()),
            "{gap}"
        );
    }
    assert_reads(&grid.replace("##", "●").replace("()", "○").replace("|\n", "|\n+--+--+\n"), &game);
}

#[test]
fn names_are_kept_as_written_and_made_safe() {
    let names = |text: &str| {
        let ByColour { dark, light } = record(text).unwrap().names;
        [dark, light].map(Option::unwrap_or_default)
    };
    for text in [
        "[White \"Bo\"][Black \"Ada\"] f5",
        "(;GM[2]PB[Ada]PW[ Bo ];B[f5])",
        "f5d6\nBlack: Ada\nWhite: Bo\nBlack disks: 3",
        "f5d6 Black: Ada White: Bo Black disks: 3",
        "f5d6Black: AdaWhite: BoYear: 2024",
        "f5d6\nAda (B) 3:3 (W) Bo",
        &quest(&line("f5")),
    ] {
        assert_eq!(names(text), ["Ada", "Bo"], "{text}");
    }
    assert_eq!(names("[Black \"Ａ\u{202E}d\u{7}a\"][White \"?\"] f5"), ["Ａda", ""]);
    assert_eq!(
        names(&format!("(;PB[{}]PW[\\]];B[f5])", "é".repeat(99))),
        ["é".repeat(40), "]".into()]
    );
}

#[test]
fn only_a_result_that_the_moves_contradict_is_reported() {
    let discs = |dark, light| Some(Discs(ByColour { dark, light }));
    // Dark has 13 discs, and light none.
    let tree = |game: Line| {
        let moves = game.plies().iter().zip("BW".chars().cycle());
        moves.map(|(ply, side)| format!(";{side}[{}]", ply.square)).collect::<String>()
    };
    for (form, wrong) in [
        ("[Result \"13-0\"] %", None),
        ("[Result \"64-0\"] %", None),
        ("[Result \"1-0\"] %", None),
        ("[Result \"*\"] %", None),
        ("[Result \"0-1\"] f5 d6", None),
        ("[Result \"0-1\"][Termination \"time forfeit\"] %", None),
        ("[Result \"0-1\"] %", Some(Win(Colour::Light))),
        ("[Result \"1/2-1/2\"] %", Some(Draw)),
        ("[Event \"x\"] % 40-24", discs(40, 24)),
        ("(;GM[2]RE[B+13]&)", None),
        ("(;GM[2]RE[W+R]&)", None),
        ("(;GM[2]RE[W+2]&)", Some(WinBy(Colour::Light, 2))),
        ("(;GM[Othello]RE[+64.000]&)", None),
        ("(;GM[Othello]RE[-64.000:t]&)", None),
        ("(;GM[Othello]RE[-12.000]&)", Some(WinBy(Colour::Light, 12))),
        ("% Bo 0-64 Ada", None),
        ("2024-12-52 at 19:45 %", None),
        ("% 0-64", discs(0, 64)),
        ("% Ada 40-24 Bo", discs(40, 24)),
        ("% Ada (B) 0:64 (W) Bo", discs(0, 64)),
        ("% Black disks: 12 White disks: 1", discs(12, 1)),
    ] {
        let text = form.replace('%', WIPE_OUT).replace('&', &tree(line(WIPE_OUT)));
        assert_eq!(record(&text).unwrap().wrong_result, wrong, "{text}");
        assert_eq!(wrong.and_then(|it| it.to_string().parse::<StatedResult>().ok()), wrong);
    }
}

#[test]
fn the_opening_of_an_xot_game_was_given() {
    let mut game = random_game(5);
    game.truncate(12);
    for (form, given) in [
        ("[Variant \"XOT\"] %", 8),
        ("[Event \"XOT evening\"] %", 8),
        ("[Event \"Exotic evening\"] %", 0),
        ("[Variant \"xot\"] f5 d6", 2),
        ("XOT game: %", 8),
        ("(;GM[2]RU[XOT];B[f5])", 1),
        (r#"{"position": {"startPos": "f5d6", "moves": [{"m": "c3"}, {"s": "LOSE:RESIGN"}]}}"#, 2),
    ] {
        assert_eq!(record(&form.replace('%', &game.to_string())).unwrap().given, given, "{form}");
    }
}
