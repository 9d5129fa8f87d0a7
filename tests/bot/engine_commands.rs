//! `solve` and `gtp`.

use reversi_bot::{
    engine::{Analyst, Budget},
    rules::Colour,
};

use crate::support::*;

#[test]
fn solve_answers_each_line_and_names_the_bad_ones() {
    let position = ending(2, 10).position();
    let best = Analyst::new(64).best_move(position, Budget::untimed(1)).unwrap();
    let must_pass = format!("OX{} X", "-".repeat(62));
    let input = format!(
        "\u{FEFF}7\t{}\r\n\r\n{} Z\r\nnonsense\r\n{must_pass}\r\n{} o",
        position,
        "-".repeat(64),
        "X".repeat(64)
    );
    let utf16: Vec<u8> = input.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [input.as_bytes(), &utf16] {
        let output = run(&["solve", "--threads", "1"], input);
        let (out, errors) =
            (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
        let answers: Vec<Vec<_>> = out.lines().map(|line| line.split(' ').collect()).collect();
        assert_eq!(answers[0][0], best.score.whole_discs().to_string());
        assert_eq!(true_score(position, square(answers[0][1])), best.score.whole_discs());
        assert_eq!([&answers[1][..2], &answers[2][..2]], [["-64", "pass"], ["-64", "none"]]);
        assert!(
            errors.contains("line 3: the board must be followed")
                && errors.contains("line 4: a board is 64"),
            "{errors}"
        );
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn gtp_plays_a_game_and_refuses_what_is_wrong() {
    let mut script = "1 protocol_version\r\nboardsize 9\nplay white f5\nplay black z9\nfinal_score\nundo\nfly\n# note\ngenmove white\n".to_owned();
    for ply in &line(WIPE_OUT).plies()[..8] {
        script += &format!(
            "play {} {}\n",
            if ply.colour == Colour::Dark { "black" } else { "W" },
            ply.square
        );
    }
    script += "play b a1\ngenmove black\nundo\n7 genmove b\nfinal_score\nquit\nname\n";
    let output = run(&["gtp", "--level", "Master", "--move-ms", "50"], script.as_bytes());
    let answers = String::from_utf8(output.stdout).unwrap().replace("\n\n", "|");
    let refusals = "? unacceptable size|? illegal move|? syntax error|? cannot score|? cannot undo|? unknown command";
    assert_eq!(
        answers,
        format!(
            "=1 2|{refusals}|= pass|{}? illegal move|= C5|= |=7 C5|= B+64|= |",
            "= |".repeat(8)
        )
    );
    assert!(String::from_utf8(output.stderr).unwrap().contains("line 7: unknown command"));
}
