//! `reversi-bot nboard`, as the interface talks to it.

use reversi_bot::{
    engine::{Analyst, Budget, book::BOOK},
    rules::{ByColour, Line, Ply, Position},
};

use crate::support::*;

const TAGS: ByColour<&str> = ByColour { dark: "B", light: "W" };

/// A pass after the last move is left out.
fn set_game(game: &Line) -> String {
    let board = Position::START.to_string().replace('X', "*");
    let (mut moves, mut last) = (String::new(), None);
    for ply in game.plies() {
        if last.replace(ply.colour) == Some(ply.colour) {
            moves += &format!("{}[PA]", TAGS[!ply.colour]);
        }
        moves += &format!("{}[{}//0.5]", TAGS[ply.colour], ply.square.to_string().to_uppercase());
    }
    format!("set game (;GM[Othello]PC[NBoard]PB[a]PW[b]RE[?]TI[15:00]TY[8]BO[8 {board}]{moves};)")
}

/// Every line that it says, except on the status line and of nodes.
fn session(options: &[&str], commands: &str) -> Vec<String> {
    let output = run(&[&["nboard", "--threads", "1"], options].concat(), commands.as_bytes());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    let is_answer = |line: &&str| !line.starts_with("status") && !line.starts_with("nodestats");
    text.lines().filter(is_answer).map(str::to_owned).collect()
}

#[test]
fn it_answers_from_the_book_or_by_searching_and_ignores_what_it_does_not_know() {
    let start = set_game(&Line::default());
    let commands = format!(
        "nboard 2\r\nset depth 4\r\nset contempt 0\r\n{start}\r\nmove F5/0.0/1.2\r\nfly\r\nping 7\r\nhint 2\r\nlearn\r\n"
    );
    let (said, choices) = (session(&[], &commands), BOOK.choices(line("f5").position()).unwrap());
    let listed = |index: usize| {
        let (square, score) = choices[index];
        format!("book {} {:.2} 0 16", square.to_string().to_uppercase(), score.discs())
    };
    assert_eq!(said, ["set myname reversi-bot", "pong 7", &listed(0), &listed(1), "learned"]);
    let said = session(&["--no-book"], &commands);
    let depths = said.iter().filter_map(|line| line.strip_prefix("search ")?.rsplit(' ').next());
    assert_eq!(depths.collect::<String>(), "2244");
}

#[test]
fn the_time_for_a_move_does_not_cut_an_analysis_short() {
    let commands = format!("set depth 6\n{}\nanalyze\n", set_game(&line(OUT_OF_BOOK)));
    let said = session(&["--no-book"], &commands);
    assert_eq!(said.iter().filter(|line| line.starts_with("analysis")).count(), 6);
    assert_eq!(session(&["--no-book", "--move-ms", "0"], &commands), said);
}

#[test]
fn an_ending_is_solved_and_go_does_not_play_the_move() {
    let game = ending(2, 11);
    let said = session(&[], &format!("{}\ngo\ngo\nhint 1\n", set_game(&game)));
    let best = game.position().moves().into_iter().map(|it| true_score(game.position(), it)).max();
    for answer in &said[..2] {
        let parts: Vec<_> = answer.strip_prefix("=== ").unwrap().split('/').collect();
        assert_eq!(Some(true_score(game.position(), square(parts[0]))), best);
        assert_eq!(parts[1], format!("{}.00", best.unwrap()));
    }
    assert!(said[2].ends_with(&format!("{}.00 0 100%", best.unwrap())), "{said:?}");
}

#[test]
fn a_depth_that_reaches_the_solver_is_not_cut_short() {
    let game = ending(3, 16);
    let exact = Analyst::small().best_move(game.position(), Budget::untimed(1));
    let said = session(&[], &format!("set depth 6\n{}\ngo\n", set_game(&game)));
    assert!(said[0].contains(&format!("/{:.2}/", exact.unwrap().score.discs())), "{said:?}");
}

#[test]
fn a_pass_is_a_move_that_is_asked_for_sent_and_counted() {
    let passes_late = |game: &Line| game.plies()[50..].iter().position(Ply::forces_pass);
    let games = (0..).map(random_game).filter(|game| game.plies().len() == 60);
    let (mut game, at) =
        games.filter_map(|game| passes_late(&game).map(|at| (game, at))).next().unwrap();
    game.truncate(51 + at);
    let (before, passes) =
        (set_game(&game), game.plies().iter().filter(|it| it.forces_pass()).count());
    let after = before.replace(";)", &format!("{}[PA];)", TAGS[!game.position().turn().unwrap()]));
    let said =
        session(&[], &format!("{before}\ngo\nmove PA\ngo\n{after}\ngo\nset depth 2\nanalyze\n"));
    assert_eq!(said[0], "=== PA");
    assert!(
        said[1..3].iter().all(|answer| game.position().moves().contains(square(&answer[4..6])))
    );
    let scores: Vec<(usize, f64)> = said[3..]
        .iter()
        .map(|line| line.strip_prefix("analysis ").unwrap().split_once(' ').unwrap())
        .map(|(moves, discs)| (moves.parse().unwrap(), discs.parse().unwrap()))
        .collect();
    assert!(scores.iter().map(|it| it.0).eq((0..=game.plies().len() + passes).rev()));
    assert_eq!(scores[0].1, -scores[1].1);
}

#[test]
fn a_ping_stops_a_search_that_would_take_years() {
    let commands =
        format!("set depth 60\n{}\nhint 3\nanalyze\ngo\nping 1\n", set_game(&ending(1, 45)));
    assert_eq!(session(&[], &commands).last().unwrap(), "pong 1");
    let commands = format!("set depth 60\n{}\ngo\n", set_game(&ending(1, 45)));
    assert!(session(&["--move-ms", "5"], &commands)[0].starts_with("=== "));
}

#[test]
fn what_is_wrong_is_named_and_changes_nothing() {
    let illegal = set_game(&line("f5")).replace("F5", "A1");
    let commands =
        format!("move F5\nmove A1\nmove PA\nmove\nset depth x\nhint 0\n{illegal}\nhint 9\n");
    let output = run(&["nboard"], commands.as_bytes());
    let [said, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let causes = ["a1", "may not pass", "", "whole number", "whole number", "a1"];
    assert_eq!(errors.lines().count(), causes.len(), "{errors}");
    for ((number, cause), error) in (2..).zip(causes).zip(errors.lines()) {
        assert!(error.starts_with(&format!("line {number}: ")) && error.contains(cause), "{error}");
        assert!(said.contains(&format!("status Line {number} was refused")));
    }
    assert_eq!(said.matches("book ").count(), 3);
}
