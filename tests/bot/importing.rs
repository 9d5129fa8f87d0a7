//! Games from elsewhere.

use proptest::prelude::*;
use reversi_bot::{
    notation::{ImportError, import},
    rules::{ByColour, Colour, IllegalMove, Line},
};

use crate::{game::after, support::*};

const GGF_START: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

/// Each move, and each pass as `pass`, with whose it is.
fn turns(game: &Line, pass: &str) -> Vec<(char, String)> {
    let letter = |colour| if colour == Colour::Dark { 'B' } else { 'W' };
    let turns = game.plies().iter().flat_map(|ply| {
        [
            Some((letter(ply.colour), ply.square.to_string())),
            ply.forces_pass().then(|| (letter(!ply.colour), pass.to_owned())),
        ]
    });
    turns.flatten().collect()
}

/// The ways in which one game may be written.
fn forms(game: &Line) -> Vec<String> {
    let words = |pass| turns(game, pass).into_iter().map(|(_, word)| word).collect::<Vec<_>>();
    let numbered: String = (1..)
        .zip(words("--").chunks(2))
        .map(|(n, pair)| format!("{n}. {}\n", pair.join(" ")))
        .collect();
    let properties = |pass, gap| {
        turns(game, pass)
            .iter()
            .map(|(side, word)| format!("{gap}{side}[{word}]"))
            .collect::<String>()
    };
    let wide = |c: char| char::from_u32(c as u32 + 0xFEE0).unwrap();
    vec![
        game.to_string().to_uppercase(),
        words("pass").join(", "),
        words("PA").concat(),
        words("pass").join(";"),
        format!("```text\n{numbered}```"),
        format!("Moves: `{game}`"),
        format!("Othello 8x8 #1 {}", numbered.replace('.', ")")),
        format!("[Board \"3\"] {game}"),
        game.to_string().chars().map(wide).collect(),
        format!(
            "[Event \"a1 [b2] (;c3 \\\"d4\\\"\"]\n[Black \"e3\"]\n[Result \"33-31\"]\n\n{{d3 is usual}} {numbered} 33-31"
        ),
        after(&game.to_string())
            .pgn("Club night", ByColour { dark: "f5\"] d6 [".to_owned(), light: "c4\n".to_owned() })
            .to_string(),
        format!("1 (;GM[Othello]PB[b3]PW[w\\]]TY[8]{GGF_START}{};)", properties("pass//0.1", "")),
        format!("(;FF[4]GM[2]\nSZ[8]AB[e4][d5]AW[dd][ee]C[B[a1\\]]{})", properties("PA", "\n;")),
    ]
}

#[test]
fn what_cannot_be_read_rightly_is_named() {
    use ImportError::*;
    let unreadable = |number, found: &str| Unreadable { number, found: found.to_owned() };
    for (text, error) in [
        ("", NoMoves),
        ("hello there", NoMoves),
        ("f5 d6 f5", Illegal { number: 3, reason: IllegalMove::Taken(square("f5")) }),
        ("f5 d6 oops c3", unreadable(3, "oops")),
        ("f5 d6 c", unreadable(3, "c")),
        ("[Event \"x\"] 1. f5 ; d6 is usual 2. c3", unreadable(2, ";")),
        ("f5 -- d6", NeedlessPass { number: 2 }),
        ("(;GM[2];B[f5];B[d6])", OutOfTurn { number: 2, square: square("d6") }),
        ("g6 e7 j10", OtherSize),
        ("f5 d6 e10", OtherSize),
        ("[Size \"6\"] c2", OtherSize),
        ("(;GM[2]SZ[10];B[f5])", OtherSize),
        ("(;GM[Othello]TY[s10r20]B[f5];)", OtherSize),
        ("e3 f5", OtherStart),
        ("(;GM[2]AB[d4][e5]AW[e4][d5];B[f5])", OtherStart),
        (&format!("(;GM[Othello]{}B[f5];)", GGF_START.replace("---O*---", "--OO*---")), OtherStart),
        (&format!("[FEN \"{}X\"] f5", "-".repeat(64)), OtherStart),
        ("(;GM[1];B[dd])", OtherGame),
        ("(;GM[Othello]TY[8a]B[f5];)", OtherGame),
        ("(;GM[2];B[f5])(;GM[2];B[d3])", SeveralGames),
        ("[Event \"1\"] 1. f5 d6 [Event \"2\"] 1. c3", SeveralGames),
        ("1. f5 d6 0-1 1. c3", SeveralGames),
        (&format!("{WIPE_OUT}\n{WIPE_OUT}"), SeveralGames),
        ("f5d6c3\nf5d6c4d3", SeveralGames),
        (&WIPE_OUT.repeat(3), SeveralGames),
        ("f5d6c3 (;GM[2];B[d3])", SeveralGames),
        ("(;GM[2];B[d3]) f5d6c3", SeveralGames),
        ("Othello 10x10: f5", OtherSize),
    ] {
        assert_eq!(import(text), Err(error), "{text}");
    }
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
                if let Ok(read) = import(&text) {
                    prop_assert_eq!(import(&read.to_string()), Ok(read));
                }
            }
        }
    }
}
