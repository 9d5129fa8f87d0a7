//! The opening book: what it says, how it grows, and who uses it.

use std::{collections::HashSet, fs, time::Duration};

use rand::{SeedableRng, rngs::StdRng};
use reversi_bot::{
    engine::{
        self, Analyst, Budget, Score,
        book::{BOOK, Book},
        review::{positions, score_of},
    },
    rules::{Line, Position, Square},
};
use sha2::{Digest, Sha256};

use crate::support::*;

const ROSE: &str = "f5d6c5f4e3c6d3f6e6d7";
const FILES: [&[u8]; 2] =
    [include_bytes!("../../assets/weights.bin"), include_bytes!("../../assets/book.bin")];

#[test]
fn the_book_is_large_and_with_the_weights_under_six_megabytes() {
    assert!(BOOK.positions() >= 20_000 && FILES.concat().len() < 6_000_000);
    assert!(BOOK.to_bytes() == FILES[1]);
}

#[test]
fn new_weights_or_a_new_book_come_with_a_new_version() {
    let digest = hex::encode(&Sha256::digest(FILES.concat())[..8]);
    assert_eq!((engine::VERSION, digest.as_str()), (3, "ba7047b79e3963ff"));
}

#[test]
fn the_tigers_main_lines_are_about_drawn() {
    let (mainline, dead_draw) = ("c5b4b5c6f3e6e3g6f6g5d7g3", "c5b3c2b4");
    for rest in [mainline, dead_draw, "f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7"] {
        let main_line = positions(&line(&format!("f5d6c3d3c4f4{rest}")));
        let scores: Vec<_> =
            main_line.into_iter().map_while(|it| Some(BOOK.choices(it)?[0].1.discs())).collect();
        assert!(scores.len() > 10 && scores.iter().all(|it| it.abs() <= 1.5), "{rest} {scores:?}");
    }
}

#[test]
fn a_line_scores_the_same_from_each_of_the_four_first_moves() {
    type Image = fn(u8, u8) -> (u8, u8);
    let images: [Image; 3] = [|x, y| (y, x), |x, y| (7 - x, 7 - y), |x, y| (7 - y, 7 - x)];
    for image in images {
        let moved = |square: Square| {
            let (column, row) = image(square.column(), square.row());
            Square::new(column, row).unwrap()
        };
        let (rose, mut other) = (line(ROSE), Line::default());
        for (position, ply) in positions(&rose).into_iter().zip(rose.plies()) {
            let choices = BOOK.choices(other.position()).unwrap();
            for (square, score) in BOOK.choices(position).unwrap() {
                assert_eq!(score_of(&choices, moved(square)), Some(score));
            }
            other.play(moved(ply.square)).unwrap();
        }
    }
}

/// Checks each move's score against the position that it leads to, and counts the moves that stay in the book.
fn check_scores(book: &Book, position: Position, depth: u32) -> usize {
    let check = |(square, score): (Square, Score)| {
        let after = position.play(square).unwrap();
        let Some(replies) = book.choices(after).filter(|_| depth > 0) else { return 0 };
        let quarters = 3 * replies[0].1.0 + book.searched_score(after).unwrap().0;
        assert_eq!(score.0, -(quarters + 2).div_euclid(4), "{position} {square}");
        1 + check_scores(book, after, depth - 1)
    };
    book.choices(position).unwrap().into_iter().map(check).sum()
}

#[test]
fn scores_are_backed_up_and_plausible_moves_followed() {
    assert!(check_scores(&BOOK, line("f5").position(), 7) > 1000);
    for position in positions(&line(ROSE)).into_iter().take(6) {
        let choices = BOOK.choices(position).unwrap();
        for (square, _) in
            choices.iter().filter(|(_, score)| choices[0].1.discs() - score.discs() <= 6.0)
        {
            assert!(BOOK.has(position.play(*square).unwrap()), "{position} {square}");
        }
    }
    assert!(!BOOK.has(line(OUT_OF_BOOK).position()));
}

#[test]
fn the_command_grows_a_book_goes_on_with_it_and_leaves_other_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("book.bin");
    let grow = |positions| run(&["book", file.to_str().unwrap(), "--positions", positions], b"");
    let read = || Book::from_bytes(&fs::read(&file).unwrap()).unwrap();
    assert!(grow("2").status.success());
    assert!(read().positions() == 2 && read().has(line("d3").position()));
    assert!(String::from_utf8(grow("6").stdout).unwrap().contains("has 6 positions"));
    assert!(check_scores(&read(), line("f5").position(), 9) >= 4);

    let whole = fs::read(&file).unwrap();
    let longer = [&whole[..], &[0, 0]].concat();
    for damaged in [&whole[..whole.len() - 2], &whole[1..], &longer, b"", b"my notes"] {
        fs::write(&file, damaged).unwrap();
        let refused = grow("8");
        assert!(String::from_utf8(refused.stderr).unwrap().contains("book.bin is damaged"));
        assert!(!refused.status.success() && fs::read(&file).unwrap() == damaged);
    }
}

#[test]
fn master_opens_from_the_book_with_variety_unless_told_not_to() {
    let opening = |seed| {
        let (mut game, mut rng) = (line("f5"), StdRng::seed_from_u64(seed));
        for _ in 0..7 {
            let (position, budget) = (game.position(), Budget::of(Duration::ZERO, 1));
            let square = Analyst::new(1).master_move(position, budget, &mut rng).unwrap();
            let choices = BOOK.choices(position).unwrap();
            assert!(choices[0].1.discs() - score_of(&choices, square).unwrap().discs() <= 2.0);
            game.play(square).unwrap();
        }
        game.to_string()
    };
    assert!((0..40).map(opening).collect::<HashSet<_>>().len() >= 10);

    let first_moves = |options: &[&str]| {
        let arguments = [&["gtp", "--level", "master", "--move-ms", "0"], options].concat();
        let answers = run(&arguments, "reg_genmove b\n".repeat(60).as_bytes()).stdout;
        String::from_utf8(answers).unwrap().split_terminator("\n\n").collect::<HashSet<_>>().len()
    };
    assert_eq!((first_moves(&[]), first_moves(&["--no-book", "--threads", "1"])), (4, 1));
}

#[tokio::test]
async fn hints_analysis_and_reviews_take_scores_from_the_book_and_say_so() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play colour:Dark opening:f5d6c3d3").await.id;
    let asked = rig.press(&ada, board, "Hint").await;
    rig.click(&ada, asked.id, &asked.control("Hint")).await;
    let best = BOOK.best_move(line("f5d6c3d3").position()).unwrap();
    rig.says(board, &format!("Try **{best}**. It is the opening book's best move.")).await;
    rig.resign(&ada, board).await;

    let analysis = crate::analysis::analyse(&rig, &ada, ROSE).await;
    assert!(analysis.says("(opening book)") && !analysis.offers("Deeper"));
    let choices = BOOK.choices(line(ROSE).position()).unwrap();
    for (square, discs) in crate::analysis::scored_moves(&analysis) {
        assert_eq!(score_of(&choices, square).unwrap().whole_discs(), discs);
    }

    let review = rig.run(&ada, &format!("review transcript:{OUT_OF_BOOK}c5")).await;
    review.must_say("Up to move 5 the scores are from the opening book.");
    rig.press(&ada, review.id, "Step through").await.must_say("by the opening book");
    for _ in 0..5 {
        rig.press(&ada, review.id, "Next").await;
    }
    rig.message(review.id).must_say("estimated final lead");
}

#[tokio::test]
async fn an_older_engines_review_is_redone_once_under_its_old_buttons() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let command = format!("review transcript:{WIPE_OUT}");
    let review = rig.run(&ada, &command).await;
    let current = format!("reviews WHERE engine = {} AND scores <> 'old'", engine::VERSION);
    rig.count_reaches(&current, 1).await;
    rig.database.execute("UPDATE reviews SET engine = 1, scores = 'old'").await;
    rig.click(&ada, review.id, &review.control("Step through")).await;
    rig.says(review.id, "Move 1 of 9").await;
    rig.count_reaches(&current, 1).await;
    rig.database.execute("UPDATE reviews SET scored_at = 7").await;
    rig.run(&ada, &command).await.must_say("**Review** of 9 moves");
    rig.count_reaches("reviews WHERE scored_at = 7", 1).await;
}
