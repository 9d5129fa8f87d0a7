//! The board is redrawn between the two taps, so the second lands on a new button.

use std::time::Duration;

use reversi_bot::demo::{Actor, AnswerKind, Id};

use crate::support::*;

/// Taps whatever is at a place now, `after` the last tap by Discord's clock.
async fn tap(
    club: &Club,
    actor: &Actor,
    message: Id,
    [row, column]: [usize; 2],
    after: u64,
) -> AnswerKind {
    let control = club.message(message).rows()[row][column].clone();
    club.discord.world().lead += Duration::from_millis(after);
    club.tap(actor, message, &control).await.kind
}

/// Stops Discord's clock, so that a busy machine does not stretch the gaps.
async fn club() -> Club {
    let club = Club::open().await;
    club.discord.world().frozen_at = Some(reversi_bot::demo::snowflake() + (600_000 << 22));
    club
}

#[tokio::test]
async fn a_second_tap_on_a_move_does_nothing_for_half_a_second() {
    let club = club().await;
    let ada = club.member("Ada");
    let board = club.run(&ada, "play").await.id;
    for (place, after, moves) in
        [([1, 0], 0, 2), ([1, 0], 300, 2), ([1, 0], 199, 2), ([1, 0], 1, 4), ([1, 1], 100, 6)]
    {
        tap(&club, &ada, board, place, after).await;
        club.when(board, |board| board.says(" to move")).await;
        assert_eq!(
            line(&club.transcripts().await[0]).plies().len(),
            moves,
            "{place:?} after {after}"
        );
        let position = club.position().await;
        club.when(board, |board| board.shows(position)).await;
    }

    club.press(&ada, club.press(&ada, board, "Undo").await.id, "Undo").await;
    club.says(board, "Assisted").await;
    tap(&club, &ada, board, [0, 2], 500).await;
    assert_eq!(tap(&club, &ada, board, [0, 2], 200).await, AnswerKind::Acknowledged);
    assert_eq!(line(&club.transcripts().await[0]).plies().len(), 2);
}

#[tokio::test]
async fn a_second_tap_neither_plays_on_in_a_puzzle_nor_leaves_it() {
    let club = club().await;
    let ada = club.member("Ada");
    let puzzle = club.run(&ada, "puzzle").await.id;
    tap(&club, &ada, puzzle, [0, 0], 0).await;
    let attempts = club.database.texts("SELECT moves FROM attempts").await;
    assert_eq!(tap(&club, &ada, puzzle, [0, 0], 200).await, AnswerKind::Acknowledged);
    club.run(&ada, "puzzle").await;
    assert_eq!(club.database.texts("SELECT moves FROM attempts").await, attempts);
    assert_eq!(club.message(puzzle).edits, 2);
}

#[tokio::test]
async fn an_opponents_tap_on_the_same_place_and_quick_paging_still_count() {
    let club = club().await;
    let (ada, bo) = club.pair();
    let board = club.table(&ada, &bo).await.board;
    for actor in [&ada, &bo, &ada] {
        tap(&club, actor, board, [1, 0], 50).await;
    }
    assert_eq!(club.transcripts().await, ["c4c3c2"]);
    let review = club.run(&ada, "review transcript:f5d6c3d3").await.id;
    club.press(&ada, club.press(&ada, review, "Step through").await.id, "Next").await;
    for _ in 0..2 {
        tap(&club, &ada, review, [0, 2], 50).await;
    }
    club.message(review).must_say("Move 4 of 4");
}
