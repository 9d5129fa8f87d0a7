//! A turn reaches a player by chat or by a page, and only our faults and Discord's stop its clock.

use std::time::Duration;

use reversi_bot::demo::Fault;
use serde_json::json;
use tokio::time::sleep;

use crate::support::*;

fn seconds_left(rig: &Rig, page: &Page) -> i64 {
    (page.game()["clock"]["deadline"].as_i64().unwrap() - rig.now().0) / 1000
}

#[tokio::test]
async fn a_turn_that_chat_fails_to_show_runs_once_the_movers_page_has_seen_it() {
    let rig = Rig::with_page_and_clock().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, "f5d6").await;
    let (mut dark, mut light) =
        (rig.page(&ada, table.board).await, rig.page(&bo, table.board).await);
    rig.spoil("PATCH", u32::MAX, Fault::RateLimit(Duration::from_secs(3600)));
    dark.play("c3").await.unwrap();
    light.shows("f5d6c3").await;
    rig.count_reaches("boards WHERE failures > 0", 1).await;

    // His page is hidden, and hers does not speak for him.
    dark.act("seen").await.unwrap();
    rig.pass_time(70).await;
    // The clocks are looked at twice a second.
    sleep(Duration::from_millis(1200)).await;
    rig.count_reaches("games WHERE ended_at IS NULL", 1).await;

    light.act("seen").await.unwrap();
    light.open(&light.game()["id"]).await.unwrap();
    assert!((50..=60).contains(&seconds_left(&rig, &light)));
    rig.pass_time(63).await;
    let outcome = light.when("game", |game| game["turn"].is_null()).await["outcome"].take();
    assert!(outcome["ending"] == "outOfTime" && outcome["winner"] == "dark");
}

#[tokio::test]
async fn a_closed_page_stops_no_clock() {
    let rig = Rig::with_page_and_clock().await;
    let ada = rig.member("Ada");
    let mut page = rig.page(&ada, rig.run(&ada, "play clock:move-86400").await.id).await;
    page.begin(json!({ "type": "play", "colour": "dark" })).await.unwrap();
    page.play("f5").await.unwrap();
    drop(page);
    rig.pass_time(63).await;
    rig.count_reaches("games WHERE ending = 'dark-out-of-time'", 1).await;
}

#[tokio::test]
async fn a_restart_costs_neither_the_session_nor_the_position_nor_time() {
    let mut rig = Rig::with_page_and_clock().await;
    let ((ada, bo), site) = (rig.pair(), rig.site());
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, "f5d6").await;
    let old = rig.page(&ada, table.board).await;
    rig.pass_time(1).await;
    rig.kill().await;
    rig.pass_time(600).await;

    // The page is back before the gateway is.
    rig.discord.world().gateway.down = true;
    rig.spawn();
    eventually("the board", async || site.connect_from(Some(PUBLIC_URL)).await.ok()).await;
    let mut page = site.by_session(&old.token()).await.unwrap();
    page.open(&old.game()["id"]).await.unwrap();
    assert_eq!(page.moves(), "f5d6");
    page.play("c3").await.unwrap();
    rig.discord.world().gateway.down = false;
    rig.when(table.board, |board| board.shows(line("f5d6c3").position())).await;
}

#[tokio::test]
async fn a_stop_tells_the_pages_to_come_back() {
    let mut rig = Rig::with_page().await;
    let ada = rig.member("Ada");
    let mut page = rig.page(&ada, rig.run(&ada, "play").await.id).await;
    let told = page.ask(json!({ "type": "ping" })).await.unwrap()["now"].as_i64().unwrap();
    assert!((0..30_000).contains(&(now().0 - told)));
    terminate(&rig.bots[0]);
    assert_eq!(page.closing().await, "1012 restarting");
    assert!(rig.exit_status().await.success());
}

#[tokio::test]
async fn a_move_that_the_database_did_not_take_stops_that_players_clock() {
    let rig = Rig::with_page_and_clock().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, "f5d6").await;
    let mut page = rig.page(&ada, table.board).await;
    rig.count_reaches("boards WHERE awaited_version IS NULL", 1).await;
    rig.database.execute("UPDATE games SET stakes = 'unreadable'").await;
    assert_refused(page.play("c3").await, "try again");
    rig.pass_time(90).await;
    rig.database.execute("UPDATE games SET stakes = 'rated'").await;
    page.play("c3").await.unwrap();
    assert_eq!(page.game()["turn"], "light");
}

#[tokio::test]
async fn a_hint_that_waits_for_the_database_holds_up_no_later_request() {
    let mut rig = Rig::closed_with_clock(Database::sqlite()).await;
    rig.serve_page();
    rig.start().await;
    let ada = rig.member("Ada");
    let mut page = rig.page(&ada, rig.run(&ada, "play clock:move-86400").await.id).await;
    // The hint then has to renew the session, and is first in the queue for the writer.
    rig.pass_time(120).await;
    let (game, mut lock) = (page.game(), rig.database.connect().await);
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut lock).await.unwrap();
    page.send(json!({ "id": 99, "type": "hint", "game": game["id"], "turn": game["turnId"] }))
        .await;
    sleep(Duration::from_millis(150)).await;
    let release = async {
        sleep(Duration::from_millis(150)).await;
        sqlx::raw_sql("ROLLBACK").execute(&mut lock).await.unwrap();
    };
    assert_refused(tokio::join!(page.play("a1"), release).0, "flips no disc");
}
