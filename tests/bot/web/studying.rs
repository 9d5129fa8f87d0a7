//! Lessons, puzzles and the coach, on the page's socket.

use serde_json::{Value, json};

use crate::{coaching::lose_as_beginner, support::*};

async fn follow(page: &mut Page, link: &Value) -> Value {
    page.ask(json!({ "type": "study", "link": link })).await.unwrap()["study"].take()
}

fn request(buttons: &Value, label: &str) -> Value {
    let button = buttons.as_array().unwrap().iter().find(|button| button["label"] == label);
    button.unwrap_or_else(|| panic!("no {label} in {buttons}"))["request"].clone()
}

#[tokio::test]
async fn a_lesson_begun_on_the_first_board_goes_on_in_chat() {
    let rig = Rig::with_page().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    let mut page = rig.page(&ada, board).await;
    let offer = request(&page.game()["advice"]["buttons"], "First lesson");
    let first = page.ask(offer).await.unwrap()["study"].take();
    assert_eq!(first["board"]["moves"]["f5"]["flips"], json!(["e5"]));
    assert_eq!(follow(&mut page, &first["board"]["moves"]["f5"]["link"]).await["mood"], "right");
    rig.run(&ada, "learn").await.must_say("Position 2 of");

    let corners = follow(&mut page, &json!("learn/corners")).await;
    let moves = corners["board"]["moves"].as_object().unwrap();
    let (_, wrong) = moves.iter().find(|(square, _)| *square != "h1").unwrap();
    let punished = follow(&mut page, &wrong["link"]).await;
    assert!(punished["mood"] == "wrong" && punished["board"]["plies"][1]["square"] == "h1");
    assert_eq!(
        page.ask(request(&punished["buttons"], "Try again")).await.unwrap()["study"],
        corners
    );
    assert_refused(
        page.ask(json!({ "type": "study", "link": "own" })).await,
        "No mistake of yours",
    );
    assert_refused(page.ask(json!({ "type": "study", "link": "task/corn" })).await, "cut short");

    // A hint from chat is on the page too, until the next move.
    let asked = rig.press(&ada, board, "Hint").await;
    rig.click(&ada, asked.id, &asked.control("Hint")).await;
    let hint = page.when("game", |game| game["hint"].is_object()).await["hint"].take();
    rig.says(board, hint["text"].as_str().unwrap()).await;
    page.play(hint["square"].as_str().unwrap()).await.unwrap();
    assert!(page.game()["hint"].is_null() && page.game()["advice"].is_null());
}

#[tokio::test]
async fn a_review_is_the_readers_own_and_leads_to_a_retry_and_a_game() {
    let rig = Rig::with_page().await;
    let ada = rig.member("Ada");
    let (board, game) = lose_as_beginner(&rig, &ada, 1, 24).await;
    let mut page = rig.page(&ada, board).await;
    let review = page.act("review").await.unwrap()["review"].take();
    let indices = |list: &Value| {
        list.as_array().unwrap().iter().map(|it| it.as_u64().unwrap() % 2).collect::<Vec<_>>()
    };
    assert!(indices(&review["mistakes"]).iter().all(|&side| side == 0));
    assert!(indices(&review["otherMistakes"]).iter().all(|&side| side == 1));
    let index = review["costliest"][0]["index"].as_u64().unwrap() as usize;
    let worst = &review["positions"][index];
    assert_eq!(worst["punishment"][0]["square"], game.plies()[index].square.to_string());
    let tells_better = |field: &str| worst[field].as_str().unwrap().contains("was better");
    assert!(tells_better("comment") && !tells_better("verdict"));
    assert_eq!(worst["punishment"][1]["colour"], "light");

    let retry = follow(&mut page, &worst["retry"]).await;
    assert!(request(&retry["buttons"], "Back to the review").is_null());
    page.begin(request(&retry["buttons"], "Play on from here")).await.unwrap();
    assert!(page.moves() == game.to_string()[..2 * index] && page.game()["you"] == "dark");
    assert!(
        follow(&mut page, &json!("progress")).await["notes"][0]
            .as_str()
            .unwrap()
            .starts_with("Accuracy")
    );
    assert_eq!(
        follow(&mut page, &json!("own")).await["board"]["plies"].as_array().unwrap().len(),
        index
    );
}
