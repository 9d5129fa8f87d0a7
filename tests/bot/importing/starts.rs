//! Games and positions that begin from a board of their own.

use proptest::prelude::*;
use reversi_bot::rules::{Bitboard, ByColour, Colour, Line, Position};

use super::{
    assert_reads,
    forms::{GGF_START, grid, pgn, turns},
    import, record,
};
use crate::support::*;

fn played_out(start: Position, seed: u64) -> Line {
    let mut game = Line::starting_at(start);
    while game.position().turn().is_some() {
        let moves: Vec<_> = game.position().moves().into_iter().collect();
        game.play(moves[(seed >> (game.plies().len() % 60)) as usize % moves.len()]).unwrap();
    }
    game
}

/// A game with up to four corners given to one side, or the rest of a game from its middle.
fn set_up_game(seed: u64, has_handicap: bool) -> Line {
    let [owner, side] = [8, 9].map(|bit| Colour::BOTH[(seed >> bit) as usize % 2]);
    let mut discs = Position::START.discs();
    let corners = ["a1", "h8", "h1", "a8"].map(square).into_iter().take(1 + seed as usize % 4);
    discs[owner] = discs[owner] | corners.collect();
    let plies = random_game(seed).plies().to_vec();
    let middle = plies[seed as usize % (plies.len() - 2)].after;
    played_out(if has_handicap { Position::new(discs, side).unwrap() } else { middle }, seed)
}

fn forms(game: &Line) -> Vec<String> {
    let start = game.start().to_string();
    let (board, side) = (&start[..64], &start[65..]);
    let rows: Vec<_> = (0..8).map(|row| &board[8 * row..][..8]).collect();
    let spaced = |row: &str| row.chars().map(|c| format!("{c} ")).collect::<String>();
    let diagram: String =
        (1..).zip(&rows).map(|(n, row)| format!("{n} {}{n}\n", spaced(row))).collect();
    let moves: String = turns(game, "PA").into_iter().map(|(_, name)| name).collect();
    let tree: String =
        turns(game, "").iter().map(|(side, name)| format!(";{side}[{name}]")).collect();
    let discs =
        |squares: Bitboard| squares.into_iter().map(|it| format!("[{it}]")).collect::<String>();
    let ByColour { dark, light } = game.start().discs();
    let word = if side == "X" { "Black" } else { "White" };
    vec![
        game.to_string(),
        game.to_string().to_lowercase(),
        format!("{start};{}\n", moves.to_uppercase()),
        format!("{board}{side}{moves}"),
        format!("Handicap game no. 2\n{start}\n{moves}\nWell played"),
        format!("```\n{}\n{side}\n{moves}\n```", rows.join("\n")),
        format!("{} {side} {moves}", rows.join("/")).replace('-', "."),
        format!("{start} {moves}").replace('X', "*"),
        format!("{start} {moves}").replace('X', "●").replace('O', "○"),
        format!("  A B C D E F G H\n{diagram}{word} to move\n{moves}"),
        format!("https://example.org/?board={board}&turn={word}&moves={moves}"),
        format!("{start} https://example.org/?moves={moves}"),
        format!("[FEN \"{start}\"]\n{moves}"),
        format!("[Event \"x\"]\n{start};{moves}"),
        format!("(;GM[2]AB{}AW{}{tree})", discs(dark), discs(light)),
        format!("(;GM[Othello]BO[8 {} {side}]{tree})", rows.join(" ")).replace('X', "*"),
    ]
}

#[test]
fn a_board_without_moves_is_a_position() {
    let start = set_up_game(77, false).start();
    for form in ["%", "%;", "%; G1:-4; A2:+2;\n", "Problem 3\n%", "[FEN \"%\"] *"] {
        assert_reads(&form.replace('%', &start.to_string()), &Line::starting_at(start));
    }
}

#[test]
fn fen_has_its_last_row_first() {
    let game = line(&format!("X{} O e3", &Position::START.to_string()[1..64]));
    let fen = "8/8/8/3pP3/3Pp3/8/8/p7 w - - 0 1";
    assert_reads(&format!("[FEN \"{fen}\"]\n1. e3"), &game);
    assert_reads(&format!("{fen}\ne3"), &game);
    assert!(pgn("x", &game, ["", ""]).to_string().contains(&format!("[FEN \"{fen}\"]")));
}

#[test]
fn a_tree_may_list_only_its_handicap() {
    let start = Position::START.to_string();
    let game = line(&format!("XX{} O e3", &start[2..64]));
    assert_eq!(import("(;GM[2]HA[2]AB[aa:ba];W[e3])"), Ok(game));
    let text = format!("(;GM[Othello]{}B[f5];)", GGF_START.replace("---O*---", "--OO*---"));
    assert_eq!(import(&text).unwrap().start().counts().light, 3);
}

#[test]
fn a_picture_of_the_game_is_not_its_start() {
    let game = random_game(8);
    let end = &game.position().to_string()[..64];
    assert_reads(&format!("Moves: {game}\nBoard: {end}"), &game);
    assert_reads(&format!("Board: {end}\nMoves: {game}"), &game);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_form_of_a_set_up_game_reads_back(seed: u64, has_handicap: bool) {
        let game = set_up_game(seed, has_handicap);
        forms(&game).iter().for_each(|form| assert_reads(form, &game));
        if has_handicap {
            assert_reads(&grid(&game), &game);
        }
    }

    #[test]
    fn our_own_pgn_reads_back(
        seed: u64,
        kind in 0..3,
        moves in 1_usize..90,
        given in 0_usize..9,
        event in "XOT Cup|Anti-Othello|10x10|[\\[\\]［］{}(;\"“”a ]{0,9}|\\PC{0,9}",
        name in "[A-Z花Ａ][a-z {}(;)]{0,20}é",
    ) {
        let mut game = if kind == 0 { random_game(seed) } else { set_up_game(seed, kind == 1) };
        game.truncate(moves);
        let mut written = pgn(&event, &game, [&name, "Bo"]);
        written.given = given.min(game.plies().len());
        let read = record(&written.to_string()).unwrap();
        prop_assert_eq!((&read.line, read.given, read.wrong_result), (&game, written.given, None));
        prop_assert_eq!(read.names.dark, Some(name));
    }
}
