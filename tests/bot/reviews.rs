use std::time::Duration;

use reversi_bot::{
    demo::{AnswerKind, Argument, Fault, File},
    engine::{
        Analyst, Budget, Score,
        report::Report,
        review::{self, Review},
    },
    rules::{Bitboard, Colour, Line, Position, Square},
};

use crate::support::*;

/// A review that has studied only the positions from `first` on.
fn review_from(line: &Line, first: usize) -> Review {
    let analyst = Analyst::new(1024);
    let study = |(moves, &position): (_, &Position)| {
        if moves >= first {
            review::study(&analyst, position)
        } else {
            position.moves().into_iter().map(|square| (square, Score(0))).collect()
        }
    };
    let mut choices: Vec<_> = review::positions(line).iter().enumerate().rev().map(study).collect();
    choices.reverse();
    Review { line: line.clone(), choices, comparisons: vec![None; line.plies().len()] }
}

/// Checks the moves from `first` on against a solver that has seen nothing of the game.
pub fn check_exact_part(game: &Line, first: usize) {
    let report = Report::new(review_from(game, first), first, Bitboard::EMPTY);
    let (review, judgements) = (&report.review, report.moves_of(None).collect::<Vec<_>>());
    assert_eq!(judgements.len(), game.plies().len().saturating_sub(first));
    let mut lead = review.leads()[game.plies().len()];
    for judged in judgements.iter().rev() {
        let position = review.position(judged.index);
        let best = Analyst::new(1024).best_move(position, Budget::untimed(1)).unwrap();
        // What the move kept is the value of the next position, so its loss is the difference.
        let sign = if judged.colour == Colour::Dark { 1 } else { -1 };
        assert!(judged.is_exact);
        assert_eq!(
            judged.loss,
            Score(best.score.0 - sign * lead.0),
            "move {} of {game}",
            judged.index + 1
        );
        lead = Score(sign * best.score.0);
    }
}

#[test]
fn the_exact_part_agrees_with_the_solver() {
    check_exact_part(&random_game(0), 42);
    (1..25).for_each(|seed| check_exact_part(&random_game(seed), 47));
}

#[tokio::test]
async fn a_finished_game_is_reviewed_stepped_through_and_stored() {
    let mut rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    assert_private(&rig.run(&ada, "review").await, &ada, "no finished game");
    let board = rig.play(&mut rig.table(&ada, &bo).await, WIPE_OUT).await;
    let answer = rig.click(&bo, board.id, &board.control("Review")).await;
    assert_eq!(answer.kind, AnswerKind::Deferred);
    let summary = rig.says(answer.message.unwrap().id, "Your costliest moves").await;
    assert_private(&summary, &bo, "⚪ Light **0** · Bo · accuracy");
    summary.must_say("`1` Move 8: Your **f5** costs about");
    assert_eq!(decode(&summary.files[0].data).width(), 704);

    let start = rig.press(&bo, summary.id, "Step through").await;
    start.must_say("Move 1 of 9: Dark's **e6**");
    let scores = start.files[0].description.clone().unwrap();
    assert!(
        ["c4", "d3", "e6", "f5"].iter().all(|square| scores
            .split("Scores:")
            .nth(1)
            .unwrap()
            .contains(square))
    );
    while rig.message(summary.id).offers("Next mistake") {
        rig.press(&bo, summary.id, "Next mistake").await.must_say("Dark's best answer");
    }
    rig.press(&bo, summary.id, "Show the best move").await.must_say("was better");
    rig.press(&bo, summary.id, "Last").await.must_say("The end: Dark 13, Light 0");
    rig.restart().await;
    assert_eq!(rig.press(&bo, summary.id, "Summary").await.content, summary.content);
    let named = format!("review game:{}", rig.suggest(&ada, "review", "game", "won").await[0].1);
    for command in ["review", &named] {
        assert_eq!(
            rig.discord.invoke(&ada, &invocation(command, vec![])).await.unwrap().kind,
            AnswerKind::Message
        );
    }
}

#[tokio::test]
async fn the_moves_of_a_set_opening_are_nobodys_mistakes() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let opening = "f5f6e6f4g7";
    let mut table = Table {
        line: line(opening),
        ..rig.table_with(&ada, &bo, &format!("opening:{opening}")).await
    };
    rig.play(&mut table, "c5c4").await;
    rig.resign(&ada, table.board).await;
    rig.run(&ada, &format!("review transcript:{}", table.line)).await.must_say("**g7** cost");
    let summary = rig.run(&ada, "review").await;
    assert!(!summary.says("**g7** cost") && summary.says("unfinished"));
    rig.press(&ada, summary.id, "Step through").await.must_say("Move 6 of 7");
    rig.press(&ada, summary.id, "Previous").await.must_say("**g7** is part of the set opening");
}

#[tokio::test]
async fn a_pasted_game_or_a_file_is_reviewed_or_plainly_refused() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let send = |bytes: Vec<u8>| {
        rig.run_with(
            &ada,
            "review",
            vec![("file", Argument::File(File::new("my game.pgn", bytes)))],
        )
    };
    let utf16 =
        "\u{FEFF}[Black \"a1\"]\r\n1. f5 d6\r\n2. c3".encode_utf16().flat_map(u16::to_be_bytes);
    assert_private(&send(utf16.collect()).await, &ada, "**Review** of 3 moves");
    assert_private(&send(vec![0xFF; 100]).await, &ada, "I can't read that");
    let too_large = invocation(
        "review",
        vec![("file", Argument::File(File::new("big.pgn", vec![b' '; (10 << 20) + 1])))],
    );
    let answer = rig.discord.invoke(&ada, &too_large).await.unwrap();
    assert!(
        answer.kind == AnswerKind::Message
            && answer.message.unwrap().says("over the limit of 10 MB")
    );
    for (command, why) in [
        ("review transcript:f5d6a1", "move 3 is illegal: a1 flips no disc"),
        ("review transcript:f5@everyone", "“@\u{200B}everyone”"),
        ("review transcript:f5 game:2", "does not have that number"),
        ("review game:1", "isn't one of your latest games"),
    ] {
        assert_private(&rig.run(&ada, command).await, &ada, why);
    }
}

#[tokio::test]
async fn a_live_rated_position_is_kept_from_the_engine_in_any_symmetry() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let (moves, mut table) = (random_game(8).to_string(), rig.table(&ada, &bo).await);
    let turned: String = line(&moves[..36])
        .plies()
        .iter()
        .map(|ply| Square::new(ply.square.row(), ply.square.column()).unwrap().to_string())
        .collect();
    rig.play(&mut table, &moves[..32]).await;
    assert!(rig.run(&ada, &format!("play opening:{}", &turned[..32])).await.discs().is_some());
    rig.play(&mut table, &moves[32..34]).await;
    for command in [
        format!("review transcript:{turned}"),
        format!("review transcript:{}", &moves[..34]),
        format!("play opening:{turned}"),
        format!("play opening:{}", &turned[..32]),
    ] {
        assert_private(&rig.run(&bo, &command).await, &bo, "being played right now");
    }
    rig.resign(&ada, table.board).await;
    rig.run(&bo, &format!("review transcript:{turned}")).await.must_say("**Review** of 18 moves");
}

#[tokio::test]
async fn a_slow_progress_edit_comes_before_the_review_and_not_over_it() {
    let rig = Rig::with(&[("REVERSI_THREADS", "1")]).await;
    let (ada, bo) = rig.pair();
    let mut line = random_game(1);
    line.truncate(20);
    let command = invocation(&format!("review transcript:{line}"), vec![]);
    rig.spoil("PATCH", 1, Fault::Delay(Duration::from_secs(4)));
    rig.discord.invoke(&ada, &command).await.unwrap();
    let queued = rig.discord.invoke(&bo, &command).await.unwrap().message.unwrap();
    let last = rig.when(queued.id, |message| message.edits == 2).await;
    assert!(!last.says("ahead of yours") && !last.rows().is_empty(), "{}", last.text());
}

#[tokio::test]
async fn reviews_queue_one_for_each_member_while_moves_go_on() {
    let rig = Rig::with(&[("REVERSI_THREADS", "1")]).await;
    let (ada, bo) = rig.pair();
    let ask = async |member, seed| {
        let command = invocation(&format!("review transcript:{}", random_game(seed)), vec![]);
        rig.discord.invoke(member, &command).await.unwrap().message.unwrap()
    };
    let (first, second, third) = (ask(&ada, 1).await, ask(&bo, 2).await, ask(&bo, 3).await);
    assert_private(&third, &bo, "still running");
    rig.press(&ada, rig.run(&ada, "play level:Hard").await.id, "f5").await.must_say("Light played");
    rig.says(second.id, "1 review ahead of yours").await;
    for review in [first, second] {
        rig.says(review.id, "Exact from move 43 on").await;
    }
}
