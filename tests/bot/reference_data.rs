//! Checks against outside data, which is not ours to bundle. To run them, name its folder:
//! `REVERSI_TEST_DATA=… cargo test -- --ignored reference_`.

use reversi_bot::{
    domain::{Timestamp, tournament::*},
    notation::{
        openings,
        text::{EncodingError, check_encoding, decode as decode_text},
    },
    rules::{ByColour, perft},
};

use crate::{
    boards::check_wide_position,
    engine::check_hard_ending,
    importing::import,
    reviews::check_exact_part,
    support::{
        model::{begun, decide},
        *,
    },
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

#[test]
#[ignore = "needs REVERSI_TEST_DATA"]
fn saved_games_are_read_in_any_marked_encoding_and_without_their_line_breaks() {
    for row in reference_rows("transcripts/expected.tsv") {
        let text =
            std::fs::read_to_string(reference_folder().join("transcripts").join(&row[0])).unwrap();
        for line_break in ["\n", "\r\n", "\r", " ", ""] {
            let plain = text.replace("\r\n", "\n").replace('\n', line_break);
            let marked = format!("\u{FEFF}{plain}");
            let utf16 = |text: &str| -> [Vec<u8>; 2] {
                [u16::to_le_bytes, u16::to_be_bytes]
                    .map(|unit| text.encode_utf16().flat_map(unit).collect())
            };
            for bytes in utf16(&plain) {
                let checked = check_encoding(&decode_text(&bytes));
                assert!(matches!(checked, Err(EncodingError::Nul)), "{}", row[0]);
            }
            for bytes in utf16(&marked).into_iter().chain([marked.into(), plain.into()]) {
                assert_eq!(
                    import(&decode_text(&bytes)),
                    Ok(line(&row[1])),
                    "{} with {line_break:?}",
                    row[0]
                );
            }
        }
    }
}

#[test]
#[ignore = "needs REVERSI_TEST_DATA"]
fn the_exact_part_of_a_review_agrees_with_the_solver_in_tournament_games() {
    reference_rows("games.tsv")[..100].iter().for_each(|row| check_exact_part(&line(&row[0]), 42));
}

#[test]
#[ignore = "needs REVERSI_TEST_DATA"]
fn published_points_and_quotients_are_reproduced() {
    let mut differing = Vec::new();
    for name in ["israel-2026", "scotland-2026", "singapore-2017"] {
        let [games, published] = ["games", "standings"]
            .map(|kind| reference_rows(&format!("tournaments/{name}-{kind}.tsv")));
        let seed = |player: &str| published.iter().position(|row| row[1] == player).unwrap();
        let mut cup = begun(Rules::usual(Format::Swiss), published.len());
        cup.pairings.clear();
        cup.entrants.iter_mut().for_each(|entrant| entrant.bye = None);
        for row in &games {
            cup.round = row[0].parse().unwrap();
            if row[2] == "BYE" {
                cup.entrants[seed(&row[1])].bye = Some(cup.round);
                continue;
            }
            let mut pairing =
                Pairing::new(cup.round, 0, ByColour { dark: seed(&row[1]), light: seed(&row[2]) });
            decide(&mut pairing, row[3].parse().unwrap(), Timestamp(0));
            cup.pairings.push(pairing);
        }
        cup.rounds = cup.round;
        let standings = match published[0][5].parse() {
            Ok(numerator) => cup.standings_with(Coefficient { numerator, denominator: 1 }),
            Err(_) => cup.standings(),
        };
        for line in standings {
            let row = &published[line.seed];
            assert_eq!(line.points.as_decimal(), row[2].parse::<f64>().unwrap(), "{name} {row:?}");
            // The last three in Singapore tie, and were not published in order of discs.
            assert!(line.rank.to_string() == row[0] || line.rank >= 28, "{name} {row:?} {line:?}");
            if line.quotient.unwrap().round().to_string() != row[3] {
                differing.push((name, row[1].clone(), line.quotient.unwrap()));
            }
        }
    }
    // This player left, and their quotient was published as it stood then.
    assert_eq!(differing, [("israel-2026", "P04".to_owned(), 252.6)]);
}

#[test]
#[ignore = "needs REVERSI_TEST_DATA"]
fn the_names_of_openings_are_the_established_ones() {
    let rows = reference_rows("opening-names.tsv");
    assert_eq!(openings::all().len(), rows.len());
    for row in rows {
        let known = |field: usize| Some(row[field].as_str()).filter(|&name| name != "-");
        let english: Vec<_> =
            known(1).into_iter().chain(known(3)).flat_map(|it| it.split("; ")).collect();
        let opening = openings::at(line(&row[0]).position()).unwrap();
        assert_eq!((&opening.english, opening.japanese), (&english, known(2)), "{}", row[0]);
    }
}
