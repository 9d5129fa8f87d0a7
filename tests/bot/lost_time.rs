//! Our faults and Discord's stop a clock, and nothing else does.

use std::time::Duration;

use reversi_bot::{
    demo::{Fault, Id, snowflake},
    domain::Timestamp,
    service::WallClock,
};
use tokio::time::sleep;

use crate::support::*;

async fn stored_deadline(rig: &Rig) -> i64 {
    rig.database.number("SELECT deadline FROM games").await
}

/// Waits until the board shows the stored deadline, and returns the whole seconds that are left.
async fn seconds_left(rig: &Rig, board: Id) -> i64 {
    rig.count_reaches("boards WHERE shown_version < wanted_version", 0).await;
    let deadline = stored_deadline(rig).await;
    assert_eq!(rig.message(board).deadline(), deadline / 1000);
    (deadline - rig.now().0) / 1000
}

#[tokio::test]
async fn the_wait_for_a_late_board_comes_back_once_on_every_kind_of_clock() {
    let wait_on = async |(clock, seconds): (&str, i64)| {
        let rig = Rig::open().await;
        let (ada, bo) = rig.pair();
        let table = rig.table_with(&ada, &bo, &format!("clock:{clock}")).await;
        rig.count_reaches("boards WHERE awaited_version IS NULL", 1).await;
        rig.spoil("PATCH", 1, Fault::RateLimit(Duration::from_secs(4)));
        rig.run(&ada, "move square:f5").await;
        let first = stored_deadline(&rig).await;
        rig.says(table.board, "Dark played **f5**").await;
        assert!(
            (seconds - 3..=seconds).contains(&seconds_left(&rig, table.board).await),
            "{clock}"
        );
        let credited = stored_deadline(&rig).await;
        assert!(credited - first >= 4000, "{clock}");

        // The turn is on the board, so an edit that is slow now costs nothing.
        rig.spoil("PATCH", 1, Fault::Delay(Duration::from_millis(1500)));
        rig.prefer(&bo, "Other servers: hide my name").await;
        seconds_left(&rig, table.board).await;
        assert_eq!(stored_deadline(&rig).await, credited, "{clock}");
    };
    let clocks = [("move-15", 15), ("game-300", 300), ("move-86400", 86_400)];
    futures_util::future::join_all(clocks.map(wait_on)).await;
}

#[tokio::test]
async fn a_slow_answer_to_a_click_is_not_charged_to_the_next_turn() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play clock:game-300").await.id;
    rig.spoil("POST interactions", 1, Fault::Delay(Duration::from_secs(2)));
    let first = rig.press(&ada, board, "f5").await.deadline();
    assert!(rig.when(board, |board| board.deadline() > first).await.deadline() >= first + 2);
}

#[tokio::test]
async fn deleting_ones_board_stops_no_clock() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let table = rig.table(&ada, &bo).await;
    rig.discord.world().messages.remove(&table.board);
    rig.run(&ada, "move square:f5").await;
    rig.count_reaches("boards WHERE due_at IS NULL", 1).await;
    rig.pass_time(30).await;
    let board = rig.run(&bo, "board").await.id;
    assert!(seconds_left(&rig, board).await <= 31);
}

#[tokio::test]
async fn a_move_that_the_database_did_not_take_stops_that_players_clock() {
    let rig = Rig::on_clock(WallClock::default(), Database::sqlite()).await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table_with(&ada, &bo, "clock:game-300").await;
    rig.play(&mut table, "f5d6").await;
    rig.count_reaches("boards WHERE awaited_version IS NULL", 1).await;
    rig.run(&ada, "play clock:game-900").await;
    rig.count_reaches("boards WHERE awaited_version IS NULL", 2).await;
    // Only changes to a game fail, so the shard's heartbeat goes on.
    let fail = "CREATE TRIGGER broken BEFORE UPDATE OF moves ON games WHEN NEW.ended_at IS NULL
        BEGIN SELECT RAISE(FAIL, 'broken'); END";
    rig.database.execute(fail).await;
    rig.pass_time(280).await;
    assert_private(&rig.press(&ada, table.board, "c3").await, &ada, "try again");
    rig.pass_time(60).await;
    // The clocks are looked at twice a second.
    sleep(Duration::from_millis(1200)).await;
    assert!(!rig.log().contains("on time"), "its end was not even tried");
    rig.database.execute("DROP TRIGGER broken").await;
    rig.play(&mut table, "c3").await.must_say("to move");
    rig.count_reaches("games WHERE level IS NOT NULL AND deadline = started_at + 900000", 1).await;
}

#[tokio::test]
async fn a_failed_read_flags_nobody() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, "f5d6").await;
    rig.count_reaches("boards WHERE awaited_version IS NULL", 1).await;
    rig.database.execute("UPDATE boards SET reach = 'unreadable'").await;
    rig.pass_time(62).await;
    rig.logs("could not end game").await;
    rig.count_reaches("games WHERE ended_at IS NULL", 1).await;
    rig.database.execute("UPDATE boards SET reach = 'channel'").await;
    rig.says(table.board, "wins on time").await;
}

#[tokio::test]
async fn a_move_that_met_an_unreadable_row_holds_its_clock_until_the_repair() {
    for (table, column, good) in [("boards", "reach", "channel"), ("games", "stakes", "rated")] {
        let rig = Rig::with_clock().await;
        let (ada, bo) = rig.pair();
        let mut seats = rig.table(&ada, &bo).await;
        rig.play(&mut seats, "f5d6").await;
        rig.count_reaches("boards WHERE awaited_version IS NULL", 1).await;
        rig.database.execute(&format!("UPDATE {table} SET {column} = 'unreadable'")).await;
        assert_private(&rig.press(&ada, seats.board, "c3").await, &ada, "try again");
        rig.run(&ada, "help").await.must_say("How to play");
        rig.pass_time(63).await;
        rig.logs("could not end game").await;
        rig.database.execute(&format!("UPDATE {table} SET {column} = '{good}'")).await;
        rig.count_reaches(&format!("games WHERE deadline > {}", rig.now().0 + 50_000), 1).await;
        rig.play(&mut seats, "c3").await.must_say("to move");
    }
}

#[tokio::test]
async fn a_click_that_was_made_in_time_counts_though_it_arrives_after_the_grace() {
    let rig = Rig::with(&[("REVERSI_MOVE_SECONDS", "3")]).await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    let c3 = rig.play(&mut table, "f5d6").await.control("c3");
    seconds_left(&rig, table.board).await;
    let until = |at: i64| sleep(Timestamp(at).since(now()));
    let deadline = stored_deadline(&rig).await;
    until(deadline - 1000).await;
    rig.discord.change(|world| (world.frozen_at, world.lead) = (Some(snowflake()), Duration::ZERO));
    until(deadline + 1600).await;
    assert!(
        rig.tap(&ada, table.board, &c3).await.message.unwrap().shows(line("f5d6c3").position())
    );
}

#[tokio::test]
async fn a_move_typed_while_the_board_is_late_is_not_charged_for_the_wait() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    rig.table_with(&ada, &bo, "clock:game-300").await;
    rig.spoil("PATCH", u32::MAX, Fault::RateLimit(Duration::from_secs(600)));
    rig.run(&ada, "move square:f5").await;
    rig.count_reaches("boards WHERE failures > 0", 1).await;
    rig.pass_time(200).await;
    rig.run(&bo, "move square:d6").await.must_say("Light played");
    assert!(rig.database.number("SELECT reserve FROM games").await > 295_000);
}
