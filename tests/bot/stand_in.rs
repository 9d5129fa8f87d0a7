//! The other tests are worth as much as the stand-in is strict.

use reqwest::{Client, Method};
use reversi_bot::demo::permission;
use serde_json::{Value, json};

use crate::support::*;

/// Sends a request as the bot, and returns Discord's error code, or 200.
async fn code(rig: &Rig, method: Method, path: &str, body: Value) -> u64 {
    let client = Client::builder().no_proxy().build().unwrap();
    let request = client.request(method, format!("{}/api/v10/{path}", rig.discord.origin()));
    let request = request.header("authorization", format!("Bot {}", rig.discord.token()));
    let answer = request.body(body.to_string()).send().await.unwrap().bytes().await.unwrap();
    rig.discord.world().violations.clear();
    serde_json::from_slice::<Value>(&answer).unwrap()["code"].as_u64().unwrap_or(200)
}

#[tokio::test]
async fn it_refuses_messages_beyond_discords_limits() {
    let rig = Rig::closed(Database::sqlite()).await;
    let button =
        |id: usize| json!({ "type": 2, "style": 2, "label": "x", "custom_id": id.to_string() });
    let row = |components: Vec<Value>| json!({ "type": 1, "components": components });
    let rows = |rows: Vec<Value>| json!({ "components": rows });
    let menu = |n| json!({ "type": 3, "custom_id": "m", "options": (0..n).map(|n: u8| json!({ "label": "x", "value": n.to_string() })).collect::<Vec<_>>() });
    let card = json!({ "description": "x".repeat(3001) });
    for (body, expected) in [
        (json!({ "content": "é".repeat(2000) }), 200),
        (json!({ "content": "x".repeat(2001) }), 50035),
        (json!({}), 50006),
        (json!({ "embeds": [card, card] }), 50035),
        (json!({ "embeds": [{ "image": { "url": "attachment://gone.png" } }] }), 50035),
        (rows((0..5).map(|n| row(vec![button(n)])).collect()), 200),
        (rows((0..6).map(|n| row(vec![button(n)])).collect()), 50035),
        (rows(vec![row((0..6).map(button).collect())]), 50035),
        (rows(vec![row(vec![])]), 50035),
        (rows(vec![row(vec![button(1), button(1)])]), 50035),
        (rows(vec![row(vec![menu(25)])]), 200),
        (rows(vec![row(vec![menu(26)])]), 50035),
        (rows(vec![row(vec![menu(1), button(1)])]), 50035),
    ] {
        let path = format!("channels/{}/messages", rig.channel);
        assert_eq!(code(&rig, Method::POST, &path, body.clone()).await, expected, "{body}");
    }
}

#[tokio::test]
async fn it_keeps_to_discords_rules_of_access() {
    let rig = Rig::open().await;
    let (ada, edit) = (rig.member("Ada"), json!({ "content": "@everyone" }));
    let (private, public) = (rig.run(&ada, "help").await, rig.run(&ada, "stats").await);
    let callback = rig.discord.world().requests.back().unwrap().replace("POST ", "");
    assert_eq!(
        code(&rig, Method::POST, &callback, json!({ "type": 4, "data": edit })).await,
        40060
    );
    let messages = format!("channels/{}/messages", rig.channel);
    assert_eq!(
        code(&rig, Method::PATCH, &format!("{messages}/{}", private.id), edit.clone()).await,
        10008
    );
    assert_eq!(
        code(&rig, Method::PATCH, &format!("{messages}/{}", public.id), edit.clone()).await,
        200
    );
    assert!(rig.message(public.id).pinged.is_empty(), "an edit never notifies");
    code(&rig, Method::POST, &messages, edit.clone()).await;
    assert_eq!(rig.find(|_| true).await.pinged, [0], "without allowed_mentions, everything pings");
    rig.permit(rig.channel, Some(permission::VIEW_CHANNEL));
    assert_eq!(code(&rig, Method::POST, &messages, edit.clone()).await, 50013);
    rig.permit(rig.channel, None);
    assert_eq!(code(&rig, Method::POST, &messages, edit).await, 50001);
}
