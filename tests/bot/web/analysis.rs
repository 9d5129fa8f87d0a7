//! The analysis board, on the page's socket.

use reversi_bot::demo::{Actor, Overwrite, OverwriteKind, permission};
use serde_json::{Value, json};

use crate::{
    analysis::{analyse, hard_ending, play},
    support::*,
};

/// By `Open board` under an analysis board in chat.
async fn open_page(rig: &Rig, member: &Actor) -> Page {
    let board = analyse(rig, member, "f5d6c3").await.id;
    rig.press(member, board, "Back").await;
    play(rig, member, board, "c5").await;
    let link = rig.link(member, board).await;
    let (key, rest) = link.split_once('&').unwrap();
    assert_eq!(rest, "analysis=f5d6c3&moves=2&variation=c5");
    rig.site().by_link(key).await.unwrap()
}

fn request(kind: &str, line: impl ToString) -> Value {
    json!({ "type": kind, "line": line.to_string() })
}

#[tokio::test]
async fn a_position_is_scored_at_once_deepened_to_exact_and_played_on() {
    let rig = Rig::with_page().await;
    let mut page = open_page(&rig, &rig.member("Ada")).await;
    let tiger = page.ask(request("analyse", "f5d6c3d3c4")).await.unwrap()["analysis"].take();
    assert!(tiger["opening"] == "Tiger" && tiger["solve"].is_null() && tiger["prefix"] == "");
    assert_eq!(
        tiger["legal"].as_object().unwrap().len(),
        tiger["evaluation"]["scores"].as_array().unwrap().len()
    );
    assert_eq!(tiger["evaluation"]["certainty"], "opening book");
    let rough = page.ask(request("analyse", OUT_OF_BOOK)).await.unwrap()["analysis"].take();
    let deeper = page.ask(request("deepen", OUT_OF_BOOK)).await.unwrap()["evaluation"].take();
    assert_ne!(deeper["certainty"], rough["evaluation"]["certainty"]);
    let found = page.ask(json!({ "type": "openings", "typed": "虎" })).await.unwrap();
    assert_eq!(found["openings"][0]["line"], "f5d6c3d3c4");
    assert_refused(page.ask(request("analyse", "f5a1")).await, "not the moves of a game");

    let position = ending(4, 17).position();
    let mut evaluation =
        page.ask(request("analyse", position)).await.unwrap()["analysis"]["evaluation"].take();
    while evaluation["canDeepen"] == true {
        evaluation = page.ask(request("deepen", position)).await.unwrap()["evaluation"].take();
    }
    assert_eq!(evaluation["certainty"], "exact");
    page.begin(request("playFrom", position)).await.unwrap();
    assert_eq!(
        page.game()["start"]["dark"].as_array().unwrap().len() as u32,
        position.counts().dark
    );
    assert_eq!(page.game()["you"], page.game()["turn"]);

    page.begin(json!({ "type": "play" })).await.unwrap();
    for kind in ["analyse", "deepen", "solve", "playFrom"] {
        assert_refused(page.ask(request(kind, position)).await, "a game that counts");
    }
}

#[tokio::test]
async fn a_solve_reports_its_progress_and_is_stopped() {
    let rig = Rig::with_page().await;
    let (mut page, line) = (open_page(&rig, &rig.member("Ada")).await, hard_ending());
    page.send(json!({ "id": 900, "type": "solve", "line": line.to_string() })).await;
    assert_eq!(
        page.when("solveProgress", |_| true).await["moves"],
        line.position().moves().count()
    );
    assert_refused(page.ask(request("solve", &line)).await, "still working");
    page.send(json!({ "id": 901, "type": "stopSolving" })).await;
    assert_eq!(page.when("refused", |frame| frame["id"] == 900).await["text"], "Stopped.");
    page.send(json!({ "id": 902, "type": "solve", "line": line.to_string() })).await;
    page.send(json!({ "id": 903, "type": "stopSolving" })).await;
    assert_eq!(page.when("refused", |frame| frame["id"] == 902).await["text"], "Stopped.");
}

#[tokio::test]
async fn a_file_is_read_for_a_session_only() {
    let rig = Rig::with_page().await;
    let (site, token) = (rig.site(), open_page(&rig, &rig.member("Ada")).await.token());
    let import = async |path, token, body: &str| {
        let answer = site.post(path, token, body.into()).await;
        let (is_read, text) = (answer.status().is_success(), answer.text().await.unwrap());
        if is_read { Ok(serde_json::from_str::<Value>(&text).unwrap()) } else { Err(text) }
    };
    let two = "[Black \"A\"]\n\nf5 d6 *\n\n[Black \"<b>\"]\n\nf5 f6 *\n";
    assert_eq!(import("import", &token, two).await.unwrap()["total"], 2);
    let picked = import("import?pick=2", &token, two).await.unwrap();
    assert!(picked["line"] == "f5f6" && picked["names"]["dark"] == "<b>");
    assert_eq!(import("import", &token, "Tiger").await.unwrap()["line"], "f5d6c3d3c4");
    assert_refused(import("import", &token, "f5a1").await, "a1 flips no disc");
    assert_refused(import("import", "guess", "f5").await, "session");
}

#[tokio::test]
async fn post_here_needs_leave_to_write_in_the_channel() {
    let rig = Rig::with_page().await;
    let (ada, bo) = rig.pair();
    let mut page = open_page(&rig, &ada).await;
    let post = json!({ "type": "postAnalysis", "line": "f5d6c3", "moves": 2 });
    page.ask(post.clone()).await.unwrap();
    let posted = rig.find(|it| it.private_to.is_none() && it.says("**Analysis**")).await;
    assert_eq!(posted.discs(), Some(line("f5d6").position().discs()));
    rig.press(&bo, posted.id, "Forward").await.must_say("Move 3");
    let silenced = Overwrite {
        id: ada.user.id,
        kind: OverwriteKind::Member,
        allow: 0,
        deny: permission::SEND_MESSAGES,
    };
    rig.discord.world().channels.get_mut(&rig.channel).unwrap().overwrites.push(silenced);
    assert_refused(page.ask(post).await, "can't send messages");
}
