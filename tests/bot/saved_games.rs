//! Games from elsewhere, as members send them. Each format is tested in `importing`.

use reversi_bot::demo::{Actor, Argument, File, Message};

use crate::{analysis::analyse, support::*};

async fn send(rig: &Rig, member: &Actor, command: &str, bytes: impl Into<Vec<u8>>) -> Message {
    let file = Argument::File(File::new("games.pgn", bytes.into()));
    let id = rig.run_with(member, command, vec![("file", file)]).await.id;
    rig.when(id, |it| !it.says("Reviewing") && !it.says("In the queue")).await
}

#[tokio::test]
async fn one_of_several_games_is_picked_from_a_list_by_number_or_by_name() {
    let mut rig = Rig::open().await;
    let ada = rig.member("Ada");
    let game = |number: usize| {
        let dark = if number == 28 { "高梨" } else { "Kenta" };
        format!(
            "[Black \"{dark}\"]\n[White \"P{number}\"]\n\n{} *\n\n",
            ending(number as u64, 59 - number % 5)
        )
    };
    let file: String = (1..=30).map(game).collect();
    let list = send(&rig, &ada, "review", file.clone()).await;
    assert_private(&list, &ada, "**30** games");
    rig.press(&ada, list.id, "Next").await;
    let review = rig.press(&ada, list.id, "27. Kenta v P27").await;
    rig.says(review.id, "**Review** of 3 moves").await.must_say("P27");
    send(&rig, &ada, "review game:7", file.clone()).await.must_say("P7");
    send(&rig, &ada, "analyse game:高梨", file.clone()).await.must_say("P28");
    send(&rig, &ada, "review game:Zed", file.clone()).await.must_say("None of those 30 games");
    let list = send(&rig, &ada, "analyse game:kenta", file).await;
    list.must_say("**29** games");
    rig.press(&ada, list.id, "2. Kenta v P2").await.must_say("**Analysis**");
    rig.restart().await;
    rig.press(&ada, list.id, "2. Kenta v P2").await.must_say("send it again");
}

#[tokio::test]
async fn a_review_keeps_the_names_for_its_reader_until_they_are_forgotten() {
    let mut rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let file =
        format!("[Black \"@everyone **x**\"]\n[White \"Mia\"]\n[Result \"20-44\"]\n\n{WIPE_OUT}");
    let review = send(&rig, &ada, "review", file).await;
    review.must_say("@\u{200B}everyone \\*\\*x\\*\\*");
    review.must_say("20–44");
    let others = rig.run(&bo, &format!("review transcript:{WIPE_OUT}")).await;
    assert!(others.says("**Review**") && !others.says("Mia") && !others.says("20–44"));
    rig.restart().await;
    rig.press(&ada, review.id, "Step through").await;
    assert_eq!(rig.press(&ada, review.id, "Summary").await.content, review.content);
    let asked = rig.run(&ada, "forget").await;
    rig.press(&ada, asked.id, &asked.labels()[0]).await;
    rig.count_reaches("imports", 0).await;
}

#[tokio::test]
async fn given_moves_are_no_mistakes_and_a_position_is_sent_on_to_analysis() {
    let rig = Rig::open().await;
    let (ada, game) = (rig.member("Ada"), "f5f6e6f4g7c5c4e7g4");
    send(&rig, &ada, "review", game).await.must_say("**g7** cost");
    let review = send(&rig, &ada, "review", format!("[Variant \"xot\"]\n\n{game}")).await;
    assert!(review.says("The first 8 moves were given") && !review.says("**g7** cost"));
    let position = ending(1, 30).position();
    send(&rig, &ada, "review", format!("{position};"))
        .await
        .must_say("`/reversi analyse` opens it");
    assert_eq!(
        send(&rig, &ada, "analyse", format!("{position};")).await.discs(),
        Some(position.discs())
    );
}

#[tokio::test]
async fn a_link_is_never_followed() {
    let rig = Rig::open().await;
    let (ada, site) = (rig.member("Ada"), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    site.set_nonblocking(true).unwrap();
    let link = format!("http://{}/game", site.local_addr().unwrap());
    analyse(&rig, &ada, format!("{link}/f5a9c3")).await.must_say("link");
    analyse(&rig, &ada, format!("{link}?moves=f5d6c3d3c4")).await.must_say("Tiger");
    assert!(site.accept().is_err());
}

#[tokio::test]
async fn a_members_export_has_only_their_games_and_can_be_reviewed() {
    let rig = Rig::open().await;
    let (cy, (ada, bo)) = (rig.member("Cy"), rig.pair());
    rig.play(&mut rig.table(&ada, &bo).await, WIPE_OUT).await;
    rig.beat(&cy, &bo).await;
    let mut table = Table { line: line("f5f6"), ..rig.table_with(&cy, &ada, "opening:f5f6").await };
    rig.play(&mut table, "e6f4").await;
    rig.resign(&cy, table.board).await;
    assert!(!rig.run_with(&bo, "history", vec![("player", user(&ada))]).await.offers("Export"));
    let export = rig.press(&ada, rig.run(&ada, "history").await.id, "Export").await;
    assert_private(&export, &ada, "2 games");
    let file = export.files[0].data.to_vec();
    let first = send(&rig, &ada, "review game:Bo", file.clone()).await;
    assert!(first.says("**Review** of 9 moves") && !first.says("The record"), "{}", first.text());
    send(&rig, &ada, "review game:2", file).await.must_say("The first 2 moves were given");
}
