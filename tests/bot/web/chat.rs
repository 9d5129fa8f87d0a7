//! Chat keeps up with the page.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_player_changes_between_page_and_chat_at_any_move() {
    let rig = Rig::with_page().await;
    let (ada, bo) = rig.pair();
    let board = rig.table(&ada, &bo).await.board;
    let mut page = rig.page(&ada, board).await;
    for (number, ply) in line(WIPE_OUT).plies().iter().enumerate() {
        let name = ply.square.to_string();
        match number % 4 {
            0 => drop(page.play(&name).await.unwrap()),
            2 => drop(rig.press(&ada, board, &name).await),
            _ => drop(rig.press(&bo, board, &name).await),
        }
        page.shows(&WIPE_OUT[..2 * number + 2]).await;
        rig.when(board, |board| board.shows(ply.after)).await;
    }
    rig.message(board).must_say("wins **13–0**");
    assert!(page.game()["players"]["dark"]["rating"].is_string());
}

#[tokio::test]
async fn quick_moves_are_merged_into_few_edits_which_end_on_the_result() {
    let rig = Rig::with_page().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    let (mut page, start) = (rig.page(&ada, board).await, Instant::now());
    page.finish().await;
    let end = line(&page.moves()).position();
    let shown = rig.when(board, |board| board.offers("New game")).await;
    assert!(shown.shows(end));
    assert!(f64::from(shown.edits) <= 1.0 + start.elapsed().as_secs_f64(), "{} edits", shown.edits);
}

#[tokio::test]
async fn a_board_that_only_a_token_reaches_gets_a_new_one_from_open_board() {
    let rig = Rig::with_page_and_clock().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play where:Private clock:move-86400").await.id;
    rig.pass_time(3600).await;
    rig.discord.world().token_life = Duration::from_secs(900);
    let mut page = rig.page(&ada, board).await;
    page.play("f5").await.unwrap();
    page.act("resign").await.unwrap();
    rig.says(board, "resigned").await;
}

#[tokio::test]
async fn a_game_that_began_on_the_page_can_be_brought_into_chat() {
    let rig = Rig::with_page().await;
    let ada = rig.member("Ada");
    let mut page = rig.page(&ada, rig.run(&ada, "play").await.id).await;
    page.act("abort").await.unwrap();
    page.begin(json!({ "type": "play", "colour": "dark" })).await.unwrap();
    page.play("f5").await.unwrap();
    let board = rig.run(&ada, "board").await;
    assert!(board.shows(line(&page.moves()).position()));
    rig.press(&ada, board.id, &board.moves()[0].to_string()).await;
    page.when("game", |game| game["plies"][3].is_object()).await;
    page.act("resign").await.unwrap();
    rig.says(board.id, "resigned").await;
}
