//! Checks against outside data, which is not ours to bundle. To run them, name its folder:
//! `REVERSI_TEST_DATA=… cargo test -- --ignored reference_data`.

use std::{env, fs, path::PathBuf};

use reversi_bot::rules::perft;

use crate::{boards::check_wide_position, engine::check_hard_ending, support::*};

fn folder() -> PathBuf {
    env::var_os("REVERSI_TEST_DATA").expect("REVERSI_TEST_DATA names the data's folder").into()
}

fn rows(file: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(folder().join(file)).unwrap();
    let rows: Vec<_> =
        text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect();
    assert!(!rows.is_empty(), "{file} is empty");
    rows
}

#[test]
#[ignore = "needs REVERSI_TEST_DATA"]
fn perft_matches_to_depth_twelve() {
    for row in &rows("perft.tsv")[..12] {
        assert_eq!(perft(row[0].parse().unwrap()).to_string(), row[1]);
    }
}

#[test]
#[ignore = "needs REVERSI_TEST_DATA"]
fn tournament_games_replay_to_their_scores() {
    let games = rows("games.tsv");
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
        rows("games.tsv").iter().map(|row| check_hard_ending(&line(&row[0]), 0)).sum();
    assert!(checked > 10_000);
}

#[tokio::test]
#[ignore = "needs REVERSI_TEST_DATA"]
async fn the_widest_positions_fit_in_a_message() {
    for row in rows("wide.tsv") {
        assert_eq!(line(&row[0]).position().moves().count().to_string(), row[2]);
        check_wide_position(&line(&row[0])).await;
    }
}
