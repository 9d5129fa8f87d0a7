//! Games written as other programs write them.

use reversi_bot::{
    notation::{Pgn, PgnResult},
    rules::{Bitboard, ByColour, Colour, Line},
};
use serde_json::json;

use crate::game::after;

pub const GGF_START: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

/// Each move, and each pass as `pass`, with whose it is.
pub fn turns(game: &Line, pass: &str) -> Vec<(char, String)> {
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
pub fn forms(game: &Line) -> Vec<String> {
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
        format!("(;GM[2]{})", properties("", "C[［注］（a1）]\n;")),
        format!("(;GM[2]{})", properties("", ";")).chars().map(wide).collect(),
        format!("[Date \"2024.??.??\"]\n[Date \"0.0.0\"]\n\n{{｝ a1 ｛}} {numbered}{{Ada wins}} *"),
        format!("https://example.org/c4x9/view?id=d3&kifu={game}&start_move=3"),
        quest(game),
        grid(game),
    ]
}

pub fn quest(game: &Line) -> String {
    let moves: Vec<_> =
        turns(game, "-").into_iter().map(|(_, m)| json!({"t": 9, "m": m})).collect();
    let players = json!([{"id": "c4", "name": "Ada"}, {"name": "Bo"}]);
    let game = json!({"gtype": "reversi", "players": players, "position": {"moves": moves}});
    format!("{:#}", json!({"name": "player", "args": [game]}))
}

pub fn grid(game: &Line) -> String {
    let cell = |square| match game.plies().iter().position(|ply| ply.square == square) {
        Some(index) => format!("{:2}|", index + 1),
        None if game.start().discs().dark.contains(square) => "##|".to_owned(),
        None if game.start().discs().light.contains(square) => "()|".to_owned(),
        None => "  |".to_owned(),
    };
    let cells: Vec<_> = Bitboard::FULL.into_iter().map(cell).collect();
    let rows =
        (1..).zip(cells.chunks(8)).map(|(number, row)| format!("{number} |{}\n", row.concat()));
    format!("   A  B  C  D  E  F  G  H\n{}", rows.collect::<String>())
}

/// A `.wtb` of games, each with dark's score.
pub fn wthor(games: &[(&Line, u8)]) -> Vec<u8> {
    let mut bytes = vec![20, 24, 1, 9, games.len() as u8, 0, 0, 0, 0, 0, 232, 7, 8, 0, 24, 0];
    for &(game, score) in games {
        bytes.extend([1, 0, 2, 0, 3, 0, score, score]);
        let codes = game.plies().iter().map(|ply| 10 * ply.square.row() + ply.square.column() + 11);
        bytes.extend(codes.chain([0; 60]).take(60));
    }
    bytes
}

/// As the bot exports it.
pub fn pgn<'a>(event: &'a str, game: &'a Line, [dark, light]: [&str; 2]) -> Pgn<'a> {
    let is_over = game.position().turn().is_none();
    Pgn {
        event,
        date: None,
        names: ByColour { dark: dark.to_owned(), light: light.to_owned() },
        line: game,
        given: 0,
        result: if is_over { PgnResult::PlayedOut } else { PgnResult::Unfinished },
        more_tags: Vec::new(),
    }
}
