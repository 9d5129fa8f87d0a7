//! What the board's address serves, and what it refuses.

use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::{Error, Message as Frame};

use crate::support::*;

#[tokio::test]
async fn the_page_is_served_under_its_policy_with_its_words_and_without_metrics() {
    let mut rig = Rig::closed(Database::new().await).await;
    let (site, monitor) = (rig.serve_page(), rig.serve_monitoring());
    rig.start().await;
    let index = site.get("", "").await;
    let policy = index.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'self';") && policy.contains("frame-ancestors 'none'"));
    assert_eq!(index.headers()["cache-control"], "no-cache");
    let html = index.text().await.unwrap();
    assert!(!html.contains("{{"), "{html}");
    let script =
        site.get(html.split('"').find(|part| part.ends_with("/app.js")).unwrap(), "").await;
    assert!(script.headers()["cache-control"].to_str().unwrap().contains("immutable"));
    for path in ["metrics", "healthz", "assets/0/app.js"] {
        let answer = site.get(path, "").await;
        assert!(
            answer.status() == 404 && !answer.headers().contains_key("cache-control"),
            "{path}"
        );
    }
    assert_eq!(monitor.get("/").await.0, 404);
}

#[tokio::test]
async fn other_origins_are_refused() {
    let rig = Rig::with_page().await;
    let activity = format!("https://{}.discordsays.com", reversi_bot::demo::BOT_ID);
    for origin in [
        None,
        Some("null"),
        Some("http://reversi.example.org"),
        Some("https://reversi.example.org.example.com"),
        Some(&activity),
    ] {
        let refusal = rig.site().connect_from(origin).await.err();
        assert!(
            matches!(refusal, Some(Error::Http(answer)) if answer.status() == 403),
            "{origin:?}"
        );
    }
}

#[tokio::test]
async fn a_frame_that_the_page_would_never_send_closes_the_socket_with_its_reason() {
    let rig = Rig::with_page().await;
    let (ada, site) = (rig.member("Ada"), rig.site());
    let mut own = rig.page(&ada, rig.run(&ada, "play").await.id).await;
    let (game, malformed) = (own.game()["id"].clone(), "1008 a frame is malformed");
    let text = |frame: serde_json::Value| Frame::text(frame.to_string());
    for (frame, closing) in [
        (Frame::text("{"), malformed),
        (Frame::text("[".repeat(2000)), malformed),
        (text(json!({ "id": 1, "type": "settings" })), malformed),
        (text(json!({ "type": "ping" })), malformed),
        (
            text(json!({ "id": 1, "type": "move", "game": game, "turn": 0, "square": "j9" })),
            malformed,
        ),
        (
            text(json!({ "id": 1, "type": "move", "game": game, "turn": -1, "square": "f5" })),
            malformed,
        ),
        (text(json!({ "id": 1, "type": "play", "clock": "move-1" })), malformed),
        (Frame::binary([1]), "1008 a frame is not text"),
        (
            text(json!({ "id": 1, "type": "ping", "padding": "x".repeat(2048) })),
            "1008 a frame is broken, or over 2 KB",
        ),
    ] {
        for mut page in [site.connect().await, site.by_session(&own.token()).await.unwrap()] {
            page.socket.send(frame.clone()).await.unwrap();
            assert_eq!(page.closing().await, closing, "{frame}");
        }
    }
    for odd in ["", "\0", "' OR ''='"] {
        assert_refused(site.by_link(odd).await, "has been used");
        assert_refused(site.watch(&format!("#watch={odd}")).await, "leads to no game");
    }
    own.play("f5").await.unwrap();
}

#[tokio::test]
async fn a_flood_of_frames_is_cut_off_and_one_of_games_shares_the_limit_on_commands() {
    let rig = Rig::with_page().await;
    let ada = rig.member("Ada");
    let mut page = rig.page(&ada, rig.run(&ada, "play").await.id).await;
    let mut answer = Ok(json!(null));
    for _ in 0..60 {
        answer = answer.and(page.act("watchLink").await);
    }
    assert_refused(answer, "too fast");
    page.play("f5").await.unwrap();

    for id in 0..2000 {
        page.socket
            .feed(Frame::text(json!({ "id": id, "type": "ping" }).to_string()))
            .await
            .unwrap();
    }
    page.socket.flush().await.unwrap();
    assert_eq!(page.closing().await, "1008 too many frames");
}

#[tokio::test]
async fn sockets_beyond_the_limit_are_turned_away_and_watchers_get_half() {
    let mut rig = Rig::closed(Database::new().await).await;
    let (ada, site) = (rig.member("Ada"), rig.serve_page());
    let mut few_files = rig.program("/bin/sh");
    few_files.args(["-c", "ulimit -n 120 && exec \"$0\"", env!("CARGO_BIN_EXE_reversi-bot")]);
    rig.spawn_as(few_files);
    rig.connected().await;
    rig.logs("for up to 60 sockets").await;

    let board = rig.run(&ada, "play").await.id;
    let (watch_link, mut pages) = (rig.open_board(&ada, board).await.content, Vec::new());
    while pages.len() < 30 {
        pages.push(site.watch(&watch_link).await.unwrap());
    }
    assert_refused(site.watch(&watch_link).await, "full just now");
    while pages.len() < 60 {
        pages.push(rig.page(&rig.member("Cy"), board).await);
    }
    let key = rig.link(&ada, board).await;
    assert_refused(site.by_link(&key).await, "full just now");
    pages.pop();
    eventually("a free place", async || site.by_link(&key).await.ok())
        .await
        .play("f5")
        .await
        .unwrap();
}

#[tokio::test]
async fn a_page_that_does_not_read_is_dropped_and_holds_up_nobody() {
    let mut rig = Rig::closed(Database::new().await).await;
    let (ada, _, monitor) = (rig.member("Ada"), rig.serve_page(), rig.serve_monitoring());
    rig.start().await;
    let board = rig.run(&ada, "play").await.id;
    let mut page = rig.page(&ada, board).await;
    page.finish().await;
    let mut slow = rig.page(&ada, board).await;
    let sockets = async |count: u32| {
        let line = format!("reversi_web_sockets {count}\n");
        eventually(&line, async || monitor.get("/metrics").await.1.contains(&line).then_some(()))
            .await;
    };
    sockets(2).await;
    for id in 0..150 {
        slow.send(json!({ "id": id, "type": "open", "game": page.game()["id"] })).await;
    }
    page.begin(json!({ "type": "play", "colour": "dark" })).await.unwrap();
    page.play("f5").await.unwrap();
    sockets(1).await;
    page.act("resign").await.unwrap();
}
