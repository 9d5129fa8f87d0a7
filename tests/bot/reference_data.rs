//! Checks against outside data, which is not ours to bundle. To run them, name its folder:
//! `REVERSI_TEST_DATA=… cargo test -- --ignored reference_data`.

use reversi_bot::rules::perft;

use crate::{
    boards::check_wide_position, engine::check_hard_ending, strong_engine::run, support::*,
};

#[test]
#[ignore = "needs REVERSI_TEST_DATA"]
fn perft_matches_to_depth_twelve() {
    for row in &reference_rows("perft.tsv")[..12] {
        assert_eq!(perft(row[0].parse().unwrap()).to_string(), row[1]);
    }
}

#[test]
#[ignore = "needs REVERSI_TEST_DATA"]
fn tournament_games_replay_to_their_scores() {
    let games = reference_rows("games.tsv");
    assert_eq!(games.len(), 2000);
    for row in games {
        let game = line(&row[0]);
        let (end, passes) =
            (game.position(), game.plies().iter().filter(|ply| ply.forces_pass()).count());
        let (counts, score) = (end.counts(), end.tournament_score());
        let found =
            format!("{} {} {passes} {}-{}", counts.dark, counts.light, score.dark, score.light);
        assert_eq!((end.turn(), found), (None, row[1..].join(" ")), "{game}");
    }
}

#[test]
#[ignore = "needs REVERSI_TEST_DATA"]
fn hard_is_perfect_in_tournament_endings() {
    let checked: usize =
        reference_rows("games.tsv").iter().map(|row| check_hard_ending(&line(&row[0]), 0)).sum();
    assert!(checked > 10_000);
}

#[tokio::test]
#[ignore = "needs REVERSI_TEST_DATA"]
async fn the_widest_positions_fit_in_a_message() {
    for row in reference_rows("wide.tsv") {
        assert_eq!(line(&row[0]).position().moves().count().to_string(), row[2]);
        check_wide_position(&line(&row[0])).await;
    }
}

#[test]
#[ignore = "needs REVERSI_TEST_DATA"]
fn the_first_ffo_problems_are_solved_exactly() {
    let problems = &reference_rows("ffo.tsv")[..19];
    let input: String = problems.iter().map(|row| format!("{} {}\n", row[1], row[2])).collect();
    let output = String::from_utf8(run(&["solve"], input.as_bytes()).stdout).unwrap();
    assert_eq!(output.lines().count(), 19);
    for (row, answer) in problems.iter().zip(output.lines()) {
        let answer: Vec<_> = answer.split(' ').collect();
        assert!(answer[0] == row[4] && row[5].contains(answer[1]), "FFO {}: {answer:?}", row[0]);
    }
}
