use reversi_bot::demo::{Fault, Message};
use serde_json::json;

use crate::support::*;

fn link_to(board: &Message) -> String {
    format!("/{}/{})", board.channel, board.id)
}

#[tokio::test]
async fn watch_links_to_the_games_of_this_channel_its_threads_and_its_tournaments_and_no_others() {
    let rig = Rig::with_page().await;
    let (zed, (ada, bo)) = (rig.member("Zed"), rig.pair());
    assert_private(&rig.run(&zed, "watch").await, &zed, "No game is being played");

    let here = rig.message(rig.table(&ada, &bo).await.board);
    let starter = rig.run(&rig.member("Thea"), "play where:Thread").await.id;
    let in_thread = rig.find(|it| it.channel == starter).await;
    let in_cup = rig.boards(&rig.hold("", 2).await, 1).await.remove(0);
    rig.page(&bo, here.id).await.begin(json!({ "type": "play" })).await.unwrap();
    rig.run(&rig.member("Hidden1"), "play where:Private").await;
    rig.run(&rig.member("Hidden2").at(rig.channel_with(&[])), "play").await;
    let private_thread = rig.private_thread();
    rig.run(&rig.member("Hidden3").at(private_thread), "play").await;
    rig.beat(&rig.member("Hidden4"), &bo).await;
    rig.count_reaches("boards WHERE message_id IS NULL", 0).await;
    rig.discord.world().channels.get_mut(&starter).unwrap().archived = true;

    for channel in [rig.channel, in_cup.channel] {
        let list = rig.run(&zed.at(channel), "watch").await;
        for words in ["4 live games", ") · Ada v Bo · 2–2", "Cup, round 1", "#watch="] {
            list.must_say(words);
        }
        [&here, &in_thread, &in_cup].iter().for_each(|board| list.must_say(&link_to(board)));
        assert!(!list.says("Hidden"), "{}", list.text());
    }
    rig.run(&zed.at(private_thread), "watch").await.must_say("Hidden3");
    rig.spoil("GET guilds", 1, Fault::Refuse(403, 50001));
    assert!(!rig.run(&zed, "watch").await.says("Hidden"));
}

#[tokio::test]
async fn watch_is_paged_and_keeps_a_hidden_name_hidden() {
    let rig = Rig::open().await;
    let (zed, shy) = (rig.member("Zed"), rig.stranger("Shy"));
    rig.prefer(&shy, "Other servers: hide my name").await;
    rig.meet(&rig.member("Ada"), &shy, "").await;
    for _ in 0..10 {
        rig.run(&zed, "play").await;
    }
    let first = rig.run(&zed, "watch").await;
    assert!(
        first.says("11 live games")
            && first.text().lines().nth(2).unwrap().contains("Ada v Anonymous")
    );
    assert_eq!(rig.press(&zed, first.id, "Next").await.text().matches("](").count(), 1);
}

#[tokio::test]
async fn a_tournament_and_its_trophy_are_named_only_to_those_who_can_see_its_channel() {
    let rig = Rig::open().await;
    let (staff, (insider, outsider)) = (rig.role(1, 0), rig.pair());
    rig.discord.world().guild(rig.guild).give(insider.user.id, staff);
    let hidden = rig.channel_for(staff);
    let cup = rig.hold_by(rig.organiser().at(hidden), "", 2).await;
    rig.play_round(&cup, 1).await;
    rig.results(&cup).await;

    rig.run(&outsider, "tournaments").await.must_say("no tournament to show");
    rig.run(&rig.stranger("Cy"), "tournaments").await.must_say("no tournament to show");
    let (organiser, command) = (rig.organiser(), "/reversi-tournament correct");
    assert_eq!(rig.suggest(&organiser, command, "game", "").await, []);
    assert_eq!(rig.suggest(&organiser.at(hidden), command, "game", "").await.len(), 1);
    let list = rig.run(&insider, "tournaments").await;
    assert_private(&rig.press(&insider, list.id, "Cup").await, &insider, "🥇 P1");
    rig.run(&cup.players[0], "stats").await.must_say("🥇 Cup");
    let stats = rig.run(&cup.players[0].at(rig.channel), "stats").await;
    assert!(stats.says("🥇 × 1") && !stats.says("Cup"), "{}", stats.text());
}
