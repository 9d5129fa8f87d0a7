//! Our faults and Discord's stop a clock, and nothing else does.

use std::time::Duration;

use reversi_bot::{
    demo::{Fault, Id, snowflake},
    game::Timestamp,
    referee::now,
};
use tokio::time::sleep;

use crate::support::*;

async fn stored_deadline(club: &Club) -> i64 {
    club.database.number("SELECT deadline FROM games").await
}

/// Waits until the board shows the stored deadline, and returns the whole seconds that are left.
async fn seconds_left(club: &Club, board: Id) -> i64 {
    club.count_reaches("boards WHERE shown_version < wanted_version", 0).await;
    let deadline = stored_deadline(club).await;
    assert_eq!(club.message(board).deadline(), deadline / 1000);
    (deadline - now().0) / 1000
}

#[tokio::test]
async fn the_wait_for_a_late_board_comes_back_once_on_every_kind_of_clock() {
    let wait_on = async |(clock, seconds): (&str, i64)| {
        let club = Club::open().await;
        let (ada, bo) = club.pair();
        let table = club.table_with(&ada, &bo, &format!("clock:{clock}")).await;
        club.count_reaches("boards WHERE awaited_version IS NULL", 1).await;
        club.spoil("PATCH", 1, Fault::RateLimit(Duration::from_secs(4)));
        club.run(&ada, "move square:f5").await;
        let first = stored_deadline(&club).await;
        club.says(table.board, "Dark played **f5**").await;
        assert!(
            (seconds - 3..=seconds).contains(&seconds_left(&club, table.board).await),
            "{clock}"
        );
        let credited = stored_deadline(&club).await;
        assert!(credited - first >= 4000, "{clock}");

        // The turn is on the board, so an edit that is slow now costs nothing.
        club.spoil("PATCH", 1, Fault::Delay(Duration::from_millis(1500)));
        club.prefer(&bo, "Other servers: hide my name").await;
        seconds_left(&club, table.board).await;
        assert_eq!(stored_deadline(&club).await, credited, "{clock}");
    };
    let clocks = [("move-15", 15), ("game-300", 300), ("move-86400", 86_400)];
    futures_util::future::join_all(clocks.map(wait_on)).await;
}

#[tokio::test]
async fn a_slow_answer_to_a_click_is_not_charged_to_the_next_turn() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.run(&ada, "play clock:game-300").await.id;
    club.spoil("POST interactions", 1, Fault::Delay(Duration::from_secs(2)));
    let first = club.press(&ada, board, "f5").await.deadline();
    assert!(club.when(board, |board| board.deadline() > first).await.deadline() >= first + 2);
}

#[tokio::test]
async fn deleting_ones_board_stops_no_clock() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let table = club.table(&ada, &bo).await;
    club.discord.world().messages.remove(&table.board);
    club.run(&ada, "move square:f5").await;
    club.count_reaches("boards WHERE due_at IS NULL", 1).await;
    club.pass_time(30).await;
    let board = club.run(&bo, "board").await.id;
    assert!(seconds_left(&club, board).await <= 31);
}

#[tokio::test]
async fn a_move_that_the_database_did_not_take_stops_that_players_clock() {
    let mut club = Club::closed(Database::sqlite()).await;
    club.start().await;
    let (ada, bo) = club.pair();
    let mut table = club.table_with(&ada, &bo, "clock:game-300").await;
    club.play(&mut table, "f5d6").await;
    club.count_reaches("boards WHERE awaited_version IS NULL", 1).await;
    club.run(&ada, "play clock:game-900").await;
    club.count_reaches("boards WHERE awaited_version IS NULL", 2).await;
    // Only changes to a game fail, so the shard's heartbeat goes on.
    let fail = "CREATE TRIGGER broken BEFORE UPDATE OF moves ON games WHEN NEW.ended_at IS NULL
        BEGIN SELECT RAISE(FAIL, 'broken'); END";
    club.database.execute(fail).await;
    club.database
        .execute(&format!("UPDATE games SET deadline = {} WHERE level IS NULL", now().0 + 3000))
        .await;
    assert_private(&club.press(&ada, table.board, "c3").await, &ada, "try again");
    sleep(Duration::from_secs(7)).await;
    assert!(!club.log().contains("on time"), "its end was not even tried");
    club.database.execute("DROP TRIGGER broken").await;
    club.play(&mut table, "c3").await.must_say("to move");
    club.count_reaches("games WHERE level IS NOT NULL AND deadline = started_at + 900000", 1).await;
}

#[tokio::test]
async fn a_failed_read_flags_nobody() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let mut table = club.table(&ada, &bo).await;
    club.play(&mut table, "f5d6").await;
    club.count_reaches("boards WHERE awaited_version IS NULL", 1).await;
    club.database.execute("UPDATE boards SET reach = 'unreadable'").await;
    club.pass_time(62).await;
    club.logs("could not end game").await;
    club.count_reaches("games WHERE ended_at IS NULL", 1).await;
    club.database.execute("UPDATE boards SET reach = 'channel'").await;
    club.says(table.board, "wins on time").await;
}

#[tokio::test]
async fn a_move_that_met_an_unreadable_row_holds_its_clock_until_the_repair() {
    for (table, column, good) in [("boards", "reach", "channel"), ("games", "stakes", "rated")] {
        let club = Club::open().await;
        let (ada, bo) = club.pair();
        let mut seats = club.table(&ada, &bo).await;
        club.play(&mut seats, "f5d6").await;
        club.count_reaches("boards WHERE awaited_version IS NULL", 1).await;
        club.database.execute(&format!("UPDATE {table} SET {column} = 'unreadable'")).await;
        assert_private(&club.press(&ada, seats.board, "c3").await, &ada, "try again");
        club.run(&ada, "help").await.must_say("How to play");
        club.database.execute(&format!("UPDATE games SET deadline = {}", now().0)).await;
        club.logs("could not end game").await;
        club.database.execute(&format!("UPDATE {table} SET {column} = '{good}'")).await;
        club.count_reaches(&format!("games WHERE deadline > {}", now().0 + 50_000), 1).await;
        club.play(&mut seats, "c3").await.must_say("to move");
    }
}

#[tokio::test]
async fn a_click_that_was_made_in_time_counts_though_it_arrives_after_the_grace() {
    let club = Club::with(&[("REVERSI_MOVE_SECONDS", "3")]).await;
    let (ada, bo) = club.pair();
    let mut table = club.table(&ada, &bo).await;
    let c3 = club.play(&mut table, "f5d6").await.control("c3");
    seconds_left(&club, table.board).await;
    let until = |at: i64| sleep(Timestamp(at).since(now()));
    let deadline = stored_deadline(&club).await;
    until(deadline - 1000).await;
    club.discord
        .change(|world| (world.frozen_at, world.lead) = (Some(snowflake()), Duration::ZERO));
    until(deadline + 1600).await;
    assert!(
        club.tap(&ada, table.board, &c3).await.message.unwrap().shows(line("f5d6c3").position())
    );
}

#[tokio::test]
async fn a_move_typed_while_the_board_is_late_is_not_charged_for_the_wait() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    club.table_with(&ada, &bo, "clock:game-300").await;
    club.spoil("PATCH", u32::MAX, Fault::RateLimit(Duration::from_secs(600)));
    club.run(&ada, "move square:f5").await;
    club.count_reaches("boards WHERE failures > 0", 1).await;
    club.pass_time(200).await;
    club.run(&bo, "move square:d6").await.must_say("Light played");
    assert!(club.database.number("SELECT reserve FROM games").await > 295_000);
}
