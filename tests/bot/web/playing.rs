//! What a member can do on the page.

use reversi_bot::rules::{Bitboard, Line};
use serde_json::{Value, json};

use crate::support::*;

fn squares(list: &Value) -> Bitboard {
    list.as_array().unwrap().iter().map(|name| square(name.as_str().unwrap())).collect()
}

fn offers(game: &Value, control: &str) -> bool {
    game["controls"].as_array().unwrap().contains(&control.into())
}

#[tokio::test]
async fn the_page_is_told_each_legal_move_with_its_flips_and_each_pass() {
    let rig = Rig::with_page().await;
    let (ada, bo) = rig.pair();
    let board = rig.table(&ada, &bo).await.board;
    let (mut dark, mut light) = (rig.page(&ada, board).await, rig.page(&bo, board).await);
    let mut so_far = Line::default();
    for ply in line(DARK_PASSES).plies() {
        let (dark_sees, light_sees) =
            (dark.shows(&so_far.to_string()).await, light.shows(&so_far.to_string()).await);
        let (mover, game, other) = if dark_sees["turn"] == "dark" {
            (&mut dark, dark_sees, light_sees)
        } else {
            (&mut light, light_sees, dark_sees)
        };
        let legal: Bitboard =
            game["legal"].as_object().unwrap().keys().map(|name| square(name)).collect();
        assert_eq!((legal, &other["legal"]), (so_far.position().moves(), &json!({})));
        assert_eq!(squares(&game["legal"][ply.square.to_string()]), ply.flipped);
        mover.play(&ply.square.to_string()).await.unwrap();
        so_far.play(ply.square).unwrap();
    }
    let game = dark.shows(DARK_PASSES).await;
    assert!(
        game["turn"] == "light"
            && game["plies"][7]["forcesPass"] == true
            && game["plies"][6]["forcesPass"] == false
    );
}

#[tokio::test]
async fn a_refused_move_changes_nothing_and_says_why() {
    let rig = Rig::with_page().await;
    let (ada, bo) = rig.pair();
    let board = rig.table(&ada, &bo).await.board;
    let (mut dark, mut light) = (rig.page(&ada, board).await, rig.page(&bo, board).await);
    assert_refused(light.play("f5").await, "not your turn");
    assert_refused(dark.play("a1").await, "a1 flips no disc");
    assert_refused(dark.play("d4").await, "d4 is taken");
    assert_refused(dark.act("hint").await, "only for games against the AI");
    assert_refused(dark.act("review").await, "still going");
    let first = dark.game();
    dark.play("f5").await.unwrap();
    light.shows("f5").await;
    light.play("d6").await.unwrap();
    let stale =
        json!({ "type": "move", "game": first["id"], "turn": first["turnId"], "square": "c3" });
    assert_refused(dark.ask(stale).await, "moved on");
    assert_eq!(
        (dark.moves(), rig.transcripts().await),
        ("f5d6".to_owned(), vec!["f5d6".to_owned()])
    );
}

#[tokio::test]
async fn a_game_against_the_ai_has_its_level_record_help_review_and_animation() {
    let rig = Rig::with_page().await;
    let (ada, site) = (rig.member("Ada"), rig.site());
    let mut page = rig.page(&ada, rig.run(&ada, "play").await.id).await;
    let id = page.game()["id"].clone();
    page.ask(json!({ "type": "level", "game": id, "level": "medium" })).await.unwrap();
    assert_eq!(page.game()["players"]["light"]["name"], "Medium AI");
    assert!(page.game()["helpCost"].is_string() && !offers(&page.game(), "undo"));
    let hint = page.act("hint").await.unwrap();
    page.play(hint["square"].as_str().unwrap()).await.unwrap();
    assert_eq!(page.moves().len(), 4);
    page.act("undo").await.unwrap();
    assert!(page.moves().is_empty() && page.game()["helpCost"].is_null());

    page.begin(json!({ "type": "play", "level": "hard" })).await.unwrap();
    page.finish().await;
    assert_eq!(page.game()["tally"], json!({ "won": 0, "lost": 1, "drawn": 0 }));
    rig.run(&ada, "stats").await.must_say("0 won, 1 lost");

    let review = page.act("review").await.unwrap()["review"].take();
    assert_eq!(review["positions"].as_array().unwrap().len(), page.moves().len() / 2 + 1);
    assert_eq!(review["positions"][0]["scores"].as_array().unwrap().len(), 4);

    let share = page.act("share").await.unwrap()["share"].take();
    assert!(
        share["moves"] == page.moves()
            && share["post"].as_str().unwrap().starts_with("https://x.com/")
    );
    let address = share["animation"].as_str().unwrap();
    assert!(site.get(address, &page.token()).await.bytes().await.unwrap().starts_with(b"GIF89a"));
    assert_eq!(site.get(address, "wrong").await.status(), 403);
}

#[tokio::test]
async fn a_draw_and_a_rematch_are_agreed_between_page_and_chat() {
    let rig = Rig::with_page().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    let mut page = rig.page(&ada, table.board).await;
    rig.play(&mut table, "f5d6").await;
    rig.press(&bo, table.board, "Draw").await;
    page.when("game", |game| offers(game, "acceptDraw")).await;
    page.act("acceptDraw").await.unwrap();
    assert_eq!(page.game()["outcome"]["ending"], "drawAgreed");

    page.act("offerRematch").await.unwrap();
    rig.says(table.board, "offers a rematch").await;
    let board = rig.press(&bo, table.board, "Rematch").await.id;
    let rematch = page.when("game", |game| game["rematch"].is_string()).await["rematch"].take();
    page.open(&rematch).await.unwrap();
    rig.press(&bo, board, "f5").await;
    assert_eq!(page.shows("f5").await["you"], "light");
    page.play("d6").await.unwrap();
    page.act("resign").await.unwrap();
    rig.says(board, "resigned").await;

    rig.press(&bo, board, "Rematch").await;
    page.when("game", |game| offers(game, "acceptRematch")).await;
    page.act("acceptRematch").await.unwrap();
    rig.find(|message| message.id > board && message.moves().len() == 4).await;
}

#[tokio::test]
async fn a_challenge_shows_all_of_its_terms() {
    let rig = Rig::with_page().await;
    let (ada, bo) = rig.pair();
    let mut page = rig.page(&bo, rig.run(&bo, "play").await.id).await;
    rig.run(&ada, "challenge colour:Dark opening:f5d6c3").await.must_say("From `f5d6c3`");
    assert_eq!(
        page.lobby().await["invitations"][0]["notes"],
        json!(["60 seconds a move", "Friendly", "Ada plays Dark", "From f5d6c3"])
    );
}

#[tokio::test]
async fn a_rematch_is_refused_once_the_opponent_can_no_longer_be_told() {
    let mut rig = Rig::with_page_and_clock().await;
    let (ada, bo) = rig.pair();
    let board = rig.beat(&ada, &bo).await.id;
    let game = rig.page(&ada, board).await.game();
    assert!(offers(&game, "offerRematch"));
    rig.count_reaches("boards WHERE shown_version < wanted_version", 0).await;
    rig.pass_time(25 * 3600).await;
    // Old boards are forgotten hourly, and at the start.
    rig.restart().await;
    rig.count_reaches("boards", 0).await;
    let mut page = rig.page(&ada, board).await;
    assert!(!offers(&page.game(), "offerRematch"));
    assert_refused(page.act("offerRematch").await, "too long ago");
}

#[tokio::test]
async fn the_lobby_lists_ones_turn_first_and_follows_the_channel_and_the_theme() {
    let rig = Rig::with_page().await;
    let ((ada, bo), cy) = (rig.pair(), rig.member("Cy"));
    let (waiting, mut own_turn) = (rig.table(&bo, &ada).await, rig.table(&ada, &cy).await);
    let mut page = rig.page(&ada, waiting.board).await;
    let later = page.game()["id"].clone();
    let own = ids(&page.lobby().await["own"]);
    assert!(own.len() == 2 && own[1] == later);
    rig.play(&mut own_turn, "f5").await;
    rig.press(&bo, waiting.board, "f5").await;
    page.when("lobby", |lobby| lobby["own"][0]["id"] == later).await;

    let others = rig.table(&bo, &cy).await;
    page.when("lobby", |lobby| {
        lobby["others"][0]["names"] == json!({ "dark": "Bo", "light": "Cy" })
    })
    .await;
    rig.resign(&bo, others.board).await;
    page.when("lobby", |lobby| ids(&lobby["others"]).is_empty()).await;

    rig.prefer(&ada, "Board: Ocean").await;
    page.when("member", |member| member["theme"] == "ocean").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_players_are_served_by_different_processes() {
    let mut rig = Rig::closed(Database::new().await).await;
    let on_shard = |name, shard: u64| {
        rig.member(name)
            .at(rig.add_channel(reversi_bot::demo::ChannelKind::Text { guild: (10 + shard) << 22 }))
    };
    let (ada, bo) = (on_shard("Ada", 0), on_shard("Bo", 1));
    let first = rig.serve_page();
    rig.set("REVERSI_SHARDS", "0/2");
    rig.spawn();
    rig.until("the first process", |world| world.gateway.is_shard_connected(0).then_some(())).await;
    let second = rig.serve_page();
    rig.set("REVERSI_SHARDS", "1/2");
    rig.start().await;

    // Each is on the process that does not have their server.
    let (hers, his) = rig.meet(&ada, &bo, "").await;
    let mut dark = second.by_link(&rig.link(&ada, hers).await).await.unwrap();
    let mut light = first.by_link(&rig.link(&bo, his).await).await.unwrap();
    dark.play("f5").await.unwrap();
    light.shows("f5").await;
    light.play("d6").await.unwrap();
    dark.shows("f5d6").await;

    let listeners =
        "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
    rig.database
        .execute(&format!("SELECT CAST(pg_terminate_backend(pid) AS TEXT) FROM {listeners}"))
        .await;
    eventually("a move", async || dark.play("c3").await.ok()).await;
    light.shows("f5d6c3").await;
    eventually("a resignation", async || light.act("resign").await.ok()).await;
    dark.when("game", |game| game["outcome"]["winner"] == "dark").await;
    for board in [hers, his] {
        rig.says(board, "resigned").await;
    }
    rig.prefer(&ada, "End my web board sessions").await;
    assert_eq!(dark.closing().await, "1000 denied");
}
