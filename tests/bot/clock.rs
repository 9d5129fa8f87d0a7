use std::time::Duration;

use reversi_bot::demo::permission;
use tokio::time::sleep;

use crate::support::*;

#[tokio::test]
async fn a_timer_ends_the_game_without_a_click() {
    let rig = Rig::with(&[("REVERSI_MOVE_SECONDS", "4")]).await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    let deadline = rig.press(&ada, board, "f5").await.deadline();
    let end = rig.says(board, "**Easy AI** wins on time").await;
    assert!(now().seconds() > deadline && end.moves().is_empty());
    end.must_say("0 won, 1 lost");
}

#[tokio::test]
async fn the_result_is_shown_after_the_token_has_died() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    let board = rig.play(&mut table, "f5d6").await;
    assert!((50..=60).contains(&(board.deadline() - rig.now().seconds())));
    rig.discord.world().token_life = Duration::ZERO;
    rig.pass_time(62).await;
    rig.says(table.board, &format!("{} wins on time", mention(&bo))).await;
}

#[tokio::test]
async fn an_unreachable_board_shows_the_result_at_the_next_click() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, "f5d6").await;
    rig.permit(rig.channel, Some(permission::USUAL & !permission::VIEW_CHANNEL));
    rig.discord.world().token_life = Duration::ZERO;
    rig.pass_time(62).await;
    let given_up = "SELECT COUNT(*) FROM boards WHERE due_at IS NULL";
    eventually("the edit to fail", async || {
        (rig.database.number(given_up).await == 1).then_some(())
    })
    .await;
    rig.discord.world().token_life = Duration::from_secs(900);
    rig.press(&ada, table.board, "c3").await.must_say("wins on time");
    assert_eq!(rig.transcripts().await, ["f5d6"]);
}

#[tokio::test]
async fn a_game_that_nobody_played_is_aborted() {
    let rig = Rig::with_clock().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play colour:Light").await;
    rig.pass_time(62).await;
    rig.says(board.id, "Aborted").await.must_say("on time");
    assert_eq!(rig.database.number("SELECT COUNT(*) FROM records").await, 0);
}

#[tokio::test]
async fn old_buttons_go_on_after_a_restart_and_downtime_is_free() {
    let mut rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    let before = rig.play(&mut table, "f5d6").await;
    rig.kill().await;
    rig.pass_time(3600).await;

    rig.start().await;
    let redrawn = rig.when(table.board, |board| board.edits > before.edits).await;
    assert!(redrawn.deadline() >= rig.now().seconds() + 50);
    rig.click(&ada, table.board, &before.control("c3")).await;
    rig.when(table.board, |board| board.shows(line("f5d6c3").position())).await;
    rig.pass_time(62).await;
    rig.says(table.board, "wins on time").await;
}

#[tokio::test]
async fn a_move_racing_the_clock_has_one_outcome_and_one_record() {
    let rig = Rig::open().await;
    let mut tables = Vec::new();
    for _ in 0..12 {
        let (ada, bo) = rig.pair();
        let mut table = rig.table(&ada, &bo).await;
        let last_move = rig.play(&mut table, &WIPE_OUT[..16]).await.control("c5");
        tables.push((table, last_move));
    }
    // The grace ends in 3.2 seconds, and the winning moves come from well before to well after.
    rig.database.execute(&format!("UPDATE games SET deadline = {}", now().0 + 2200)).await;
    let delays = [0, 3170, 3180, 3185, 3190, 3194, 3197, 3200, 3203, 3210, 3230, 3800];
    let race = async |((table, last_move), delay): (&(Table, Control), u64)| {
        sleep(Duration::from_millis(delay)).await;
        rig.click(&table.dark, table.board, last_move).await;
        let end = rig.when(table.board, |board| board.moves().is_empty()).await;
        assert_ne!(end.says("wins on time"), end.says("13–0"));
        let record = if end.says("13–0") { "1 won, 0 lost" } else { "0 won, 1 lost" };
        rig.run(&table.dark, "stats").await.must_say(record);
        end.says("13–0")
    };
    let in_time = futures_util::future::join_all(tables.iter().zip(delays).map(race)).await;
    assert!(in_time[0] && !in_time[11]);
    let results = "SELECT CAST(SUM(won + lost + drawn) AS BIGINT) FROM records WHERE guild_id = 0";
    assert_eq!(rig.database.number(results).await, 24);
}

#[tokio::test]
async fn the_time_left_for_a_whole_game_is_in_the_picture() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    // The nameplates after the same move, made after a short and a long think.
    let mut plates = Vec::new();
    for (clock, seconds) in [("move-300", 5), ("move-300", 125), ("game-600", 5), ("game-600", 125)]
    {
        let mut table = rig.table_with(&ada, &bo, &format!("clock:{clock}")).await;
        rig.pass_time(seconds).await;
        let picture = decode(&rig.play(&mut table, "f5").await.files[0].data);
        plates.push(image::imageops::crop_imm(&picture, 0, 0, 352, 100).to_image());
    }
    assert!(plates[0] == plates[1] && plates[2] != plates[3]);
}
