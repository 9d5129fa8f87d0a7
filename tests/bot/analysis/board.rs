use reversi_bot::{
    demo::Message,
    engine::{Analyst, Budget, Horizon},
    rules::{Bitboard, Colour, Line, Position},
};

use super::{analyse, answer_to, play, scored_moves};
use crate::support::*;

#[tokio::test]
async fn every_move_has_a_score_and_can_be_played_for_either_side() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let start = rig.run(&ada, "analyse").await;
    assert_private(&start, &ada, "(opening book)");
    assert!(scored_moves(&start).len() == 4 && start.says("Best line: `"));
    play(&rig, &ada, start.id, "f5").await;
    let board = play(&rig, &ada, start.id, "d6").await;
    board.must_say("Move 2: Light played **d6** · Perpendicular Opening");
    assert_eq!(board.discs(), Some(line("f5d6").position().discs()));
    rig.press(&ada, start.id, "Back").await.must_say("Move 1:");
    assert_eq!(rig.press(&ada, start.id, "Forward").await.discs(), board.discs());

    let wide = wide_line(20);
    let board = analyse(&rig, &ada, &wide).await;
    let moves = scored_moves(&board);
    assert_eq!(moves.iter().map(|it| it.0).collect::<Bitboard>(), wide.position().moves());
    let last = moves.last().unwrap().0;
    let after = play(&rig, &ada, board.id, last).await;
    assert_eq!(after.discs(), Some(wide.position().play(last).unwrap().discs()));
    analyse(&rig, &ada, DARK_PASSES).await.must_say("Dark has to pass.");
    let end = analyse(&rig, &ada, WIPE_OUT).await;
    assert!(
        end.says("Dark 13, Light 0") && scored_moves(&end).is_empty() && !end.offers("Play on")
    );
}

#[tokio::test]
async fn a_variation_leaves_a_review_and_leads_back_to_the_game_after_a_restart() {
    let mut rig = Rig::open().await;
    let ada = rig.member("Ada");
    let review = rig.run(&ada, "review transcript:f5d6c3d3c4").await.id;
    rig.press(&ada, review, "Step through").await;
    rig.press(&ada, review, "Next").await;
    let board = rig.press(&ada, review, "Analyse").await;
    assert!(board.id != review && !board.offers("Back to the game"));
    board.must_say("The game went on with **d6**.");
    play(&rig, &ada, board.id, "f6").await.must_say("Move 2, in a variation");
    play(&rig, &ada, board.id, "e6").await;
    let copy = rig.press(&ada, board.id, "Copy").await;
    copy.must_say(&format!("```\nf5f6e6\n```\n```\n{}\n```", line("f5f6e6").position()));
    rig.restart().await;
    rig.press(&ada, board.id, "Back to the game").await.must_say("Move 1: Dark played **f5**");
    rig.press(&ada, board.id, "Last").await.must_say("Move 5: Dark played **c4** · Tiger");

    let bo = rig.member("Bo");
    rig.beat(&ada, &bo).await;
    let history = rig.run(&bo, "history").await;
    rig.press(&bo, history.id, &history.labels()[0]).await;
    rig.press(&bo, history.id, "Previous").await;
    rig.press(&bo, history.id, "Analyse").await.must_say("The game went on with **d6**.");
}

#[tokio::test]
async fn a_board_string_is_opened_and_played_on_as_a_friendly_game() {
    let rig = Rig::open().await;
    let (ada, position) = (rig.member("Ada"), ending(3, 9).position());
    assert_eq!(position.turn(), Some(Colour::Light));
    let board = analyse(&rig, &ada, position).await;
    assert!(board.says("A set-up position") && board.says("(exact)"));
    let game = rig.press(&ada, board.id, "Play on").await;
    assert_private(&game, &ada, "Starting from a set-up position.");
    assert!(game.shows(position) && game.says("Friendly"));
    let end = rig.finish(&ada, game.id).await;
    let played: Line = rig.transcripts().await[0].parse().unwrap();
    assert!(played.start() == position && end.discs() == Some(played.position().discs()));
    let review = rig.says(rig.press(&ada, game.id, "Review").await.id, "**Review** of").await;
    assert_eq!(rig.press(&ada, review.id, "Step through").await.discs(), Some(position.discs()));
    assert_eq!(analyse(&rig, &ada, &played).await.discs(), end.discs());
    assert_eq!(analyse(&rig, &ada, Position::START).await.discs(), Some(Position::START.discs()));
}

#[tokio::test]
async fn solve_gives_the_exact_result_and_deeper_looks_further() {
    let rig = Rig::open().await;
    let (ada, game) = (rig.member("Ada"), ending(2, 17));
    let best = Analyst::small().best_move(game.position(), Budget::untimed(1));
    let board = analyse(&rig, &ada, &game).await;
    rig.click(&ada, board.id, &board.control("Solve")).await;
    let solved = rig.says(board.id, "with best play (exact").await;
    assert_eq!(
        scored_moves(&solved).iter().map(|it| it.1).max(),
        Some(best.unwrap().score.whole_discs())
    );

    let board = analyse(&rig, &ada, ending(2, 27)).await;
    assert!(board.offers("Deeper") && !board.offers("Solve"));
    let solve = board.control("Deeper").custom_id.replace("deeper", "exact");
    rig.discord.click(&ada, board.id, &solve, None).await.unwrap();
    assert_eq!(rig.says(board.id, "up to 26 empty squares").await.discs(), board.discs());

    let depth = |text: String| text.split_once("(depth ")?.1.split(')').next()?.parse::<u32>().ok();
    let board = analyse(&rig, &ada, OUT_OF_BOOK).await;
    rig.click(&ada, board.id, &board.control("Deeper")).await;
    // On a busy machine the step can run out of time, and is then no longer offered.
    let has_given_up = |now: &Message| now.offers("Copy") && !now.offers("Deeper");
    rig.when(board.id, |now| depth(now.text()) > depth(board.text()) || has_given_up(now)).await;
}

/// An even game with 26 empty squares, which takes far longer to solve than a test lasts.
pub fn hard_ending() -> Line {
    let mut line = line("f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6");
    let analyst = Analyst::small();
    while line.position().empty().count() > 26 {
        line.play(analyst.score_moves(line.position(), Horizon::Moves(4), None).unwrap()[0].0)
            .unwrap();
    }
    line
}

#[tokio::test]
async fn a_long_solve_shows_progress_lets_moves_go_on_and_can_be_stopped() {
    let mut rig = Rig::with(&[("REVERSI_THREADS", "1")]).await;
    let (ada, bo) = rig.pair();
    let board = analyse(&rig, &ada, hard_ending()).await;
    rig.click(&ada, board.id, &board.control("Solve")).await;
    let progress = rig.says(board.id, "of at most 300 seconds").await;
    let game = rig.press(&bo, rig.run(&bo, "play level:Master").await.id, "f5").await.id;
    rig.says(game, "Light played").await;
    rig.message(board.id).must_say("Solving");
    rig.click(&ada, board.id, &progress.control("Stop")).await;
    assert!(rig.says(board.id, "Stopped.").await.offers("Solve"));

    // After a restart, Stop brings the board back.
    rig.press(&ada, board.id, "Solve").await.must_say("Solving");
    rig.restart().await;
    assert!(rig.press(&ada, board.id, "Stop").await.offers("Solve"));

    // A game that begins meanwhile leaves no board.
    rig.press(&ada, board.id, "Solve").await;
    rig.run(&ada, "play").await;
    let refusal = rig.press(&ada, board.id, "Stop").await;
    let refusal = rig.when(refusal.id, |it| !it.says("Solving")).await;
    assert!(refusal.files.is_empty() && refusal.labels() == ["Analyse"], "{}", refusal.text());
}

#[tokio::test]
async fn a_posted_board_is_moved_by_anyone_and_keeps_its_senders_names_back() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let own = analyse(&rig, &ada, r#"[Black "Kenta"] [White "Mia"] 1. f5 d6"#).await;
    own.must_say("Kenta");
    let shared = rig.press(&ada, own.id, "Post here").await;
    assert!(shared.private_to.is_none() && !shared.says("Kenta") && !shared.offers("Post here"));
    let moved = play(&rig, &bo, shared.id, "c3").await;
    assert!(moved.says(&mention(&bo)) && moved.pinged.is_empty());
    assert_eq!(moved.discs(), Some(line("f5d6c3").position().discs()));
    assert!(!play(&rig, &ada, shared.id, "d3").await.says("Kenta"));
    assert_eq!(rig.message(own.id).content, own.content);

    rig.run(&bo, "play").await;
    let refusal = answer_to(&rig, &bo, shared.id, &moved.control("Back")).await;
    refusal.must_say("a game that counts");
    rig.message(shared.id).must_say("Move 4");
}
