//! The board is redrawn between the two taps, so the second lands on a new button.

use std::time::Duration;

use reversi_bot::demo::{Actor, AnswerKind, Id};

use crate::support::*;

/// Taps whatever is at a place now, `after` the last tap by Discord's clock.
async fn tap(
    rig: &Rig,
    actor: &Actor,
    message: Id,
    [row, column]: [usize; 2],
    after: u64,
) -> AnswerKind {
    let control = rig.message(message).rows()[row][column].clone();
    rig.discord.world().lead += Duration::from_millis(after);
    rig.tap(actor, message, &control).await.kind
}

/// Stops Discord's clock, so that a busy machine does not stretch the gaps.
async fn rig() -> Rig {
    let rig = Rig::open().await;
    rig.discord.world().frozen_at = Some(reversi_bot::demo::snowflake() + (600_000 << 22));
    rig
}

#[tokio::test]
async fn a_second_tap_on_a_move_does_nothing_for_half_a_second() {
    let rig = rig().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    for (place, after, moves) in
        [([1, 0], 0, 2), ([1, 0], 300, 2), ([1, 0], 199, 2), ([1, 0], 1, 4), ([1, 1], 100, 6)]
    {
        tap(&rig, &ada, board, place, after).await;
        rig.when(board, |board| board.says(" to move")).await;
        assert_eq!(
            line(&rig.transcripts().await[0]).plies().len(),
            moves,
            "{place:?} after {after}"
        );
        let position = rig.position().await;
        rig.when(board, |board| board.shows(position)).await;
    }

    rig.press(&ada, rig.press(&ada, board, "Undo").await.id, "Undo").await;
    rig.says(board, "Assisted").await;
    tap(&rig, &ada, board, [0, 2], 500).await;
    assert_eq!(tap(&rig, &ada, board, [0, 2], 200).await, AnswerKind::Acknowledged);
    assert_eq!(line(&rig.transcripts().await[0]).plies().len(), 2);
}

#[tokio::test]
async fn a_second_tap_neither_plays_on_in_a_puzzle_nor_leaves_it() {
    let rig = rig().await;
    let ada = rig.member("Ada");
    let puzzle = rig.run(&ada, "puzzle").await.id;
    tap(&rig, &ada, puzzle, [0, 0], 0).await;
    let attempts = rig.database.texts("SELECT moves FROM attempts").await;
    assert_eq!(tap(&rig, &ada, puzzle, [0, 0], 200).await, AnswerKind::Acknowledged);
    rig.run(&ada, "puzzle").await;
    assert_eq!(rig.database.texts("SELECT moves FROM attempts").await, attempts);
    assert_eq!(rig.message(puzzle).edits, 2);
}

#[tokio::test]
async fn an_opponents_tap_on_the_same_place_and_quick_paging_still_count() {
    let rig = rig().await;
    let (ada, bo) = rig.pair();
    let board = rig.table(&ada, &bo).await.board;
    for actor in [&ada, &bo, &ada] {
        tap(&rig, actor, board, [1, 0], 50).await;
    }
    assert_eq!(rig.transcripts().await, ["c4c3c2"]);
    let review = rig.run(&ada, "review transcript:f5d6c3d3").await.id;
    rig.press(&ada, rig.press(&ada, review, "Step through").await.id, "Next").await;
    for _ in 0..2 {
        tap(&rig, &ada, review, [0, 2], 50).await;
    }
    rig.message(review).must_say("Move 4 of 4");
}
