//! Setting a tournament up, and stepping in.

use reversi_bot::demo::{Actor, Message, permission};

use crate::support::*;

pub async fn correct(rig: &Rig, organiser: &Actor, game: &str, result: &str) -> Message {
    let suggested = rig.suggest(organiser, "/reversi-tournament correct", "game", game).await;
    let game = suggested.first().map_or(game, |(label, _)| label);
    let options = vec![("game", text(game)), ("result", text(result))];
    rig.run_with(organiser, "/reversi-tournament correct", options).await
}

#[tokio::test]
async fn what_cannot_be_held_is_refused_with_its_cause() {
    let rig = Rig::open().await;
    let (olga, ada) = (rig.organiser(), rig.member("Ada"));
    assert!(
        rig.discord
            .invoke(&ada, &invocation("/reversi-tournament create name:Cup", vec![]))
            .await
            .is_err()
    );
    for (options, words) in [
        ("format:knockout rounds:3", "Only a Swiss"),
        ("format:swiss minutes:30", "Only an arena"),
        ("format:arena pause:5", "no rounds to `pause`"),
        ("format:arena clock:move-86400", "less than a day"),
        ("repeat:true", "needs a time in `starts`"),
    ] {
        assert_private(&rig.create(&olga, options).await, &olga, words);
    }
    for (starts, words) in [
        ("2020-01-01 20:00 UTC", "in the past: <t:1577908800"),
        ("20:00", "no zone"),
        ("8pm CST", "“cst”"),
    ] {
        assert_private(&rig.create_at(&olga, "", starts).await, &olga, words);
    }
    let blank =
        rig.run_with(&olga, "/reversi-tournament create", vec![("name", text(" \n "))]).await;
    assert_private(&blank, &olga, "needs a `name`");
    rig.permit(rig.channel, Some(permission::USUAL & !permission::ATTACH_FILES));
    assert_private(&rig.create(&olga, "").await, &olga, "(Attach Files)");
    rig.permit(rig.channel, Some(permission::USUAL));
    assert_eq!(rig.database.number("SELECT COUNT(*) FROM tournaments").await, 0);

    let card = rig.create(&olga, "").await.id;
    assert_private(&rig.press(&olga, card, "Start").await, &olga, "nobody has joined");
    assert_private(&rig.press(&ada, card, "Leave").await, &ada, "not playing");
    rig.press(&ada, card, "Join").await;
    assert_private(&rig.press(&ada, card, "Join").await, &ada, "already in");
    assert_private(&rig.press(&ada, card, "Start").await, &ada, "Manage Events");
    assert_private(&rig.press(&olga, card, "Start").await, &olga, "only 1 has joined");
    rig.says(card, "Ada").await;
    rig.press(&ada, card, "Leave").await;
    rig.says(card, "Nobody has joined").await;

    for _ in 1..10 {
        assert!(rig.create(&olga, "").await.offers("Join"));
    }
    assert_private(&rig.create(&olga, "").await, &olga, "10 tournaments coming or running");
    assert_private(&rig.run(&olga, "/reversi-tournament cancel").await, &olga, "more than one");
    let elsewhere = Actor { permissions: olga.permissions, ..rig.stranger("Sol") };
    assert!(rig.create(&elsewhere, "").await.offers("Join"));
}

#[tokio::test]
async fn a_scheduled_tournament_pings_starts_and_comes_again_each_week_until_that_is_stopped() {
    let rig = Rig::with_clock().await;
    let card = rig.create_at(&rig.organiser(), "repeat:true", "in 2h").await;
    let starts = card.deadline();
    assert!(
        (starts - rig.now().seconds() - 7200).abs() < 10
            && card.says(":F>")
            && card.says("Every week at")
    );
    let cup = rig.fill(rig.organiser(), card.id, 2).await;
    rig.press(&cup.organiser, cup.card, "Start").await.must_say("Start it now?");
    rig.prefer(&cup.players[1], "Pings: off").await;
    rig.pass_time(7200 - 590).await;
    rig.ping(&cup.players[0], &format!("**Cup** starts at <t:{starts}:t>")).await;
    assert!(rig.message(cup.card).offers("Start"));
    rig.pass_time(590).await;
    assert_eq!(rig.play_round(&cup, 1).await[0].pinged, [cup.players[0].user.id]);

    let next = rig.find(|it| it.id > cup.card && it.offers("Start")).await;
    assert!(next.deadline() == starts + 7 * 86_400 && next.says("Nobody has joined"));
    let listed = rig.run(&cup.players[0], "tournaments").await.text();
    assert!(
        listed.find("Coming").unwrap() < listed.find("Past").unwrap() && listed.contains("🥇 P1"),
        "{listed}"
    );
    rig.pass_time(7 * 86_400).await;
    rig.says(next.id, "it takes two players").await;

    let last = rig.find(|it| it.id > next.id && it.offers("Start")).await.id;
    rig.run(&cup.organiser, "/reversi-tournament stop-repeat")
        .await
        .must_say("will not be repeated");
    rig.when(last, |card| !card.says("Every week")).await;
    rig.pass_time(7 * 86_400).await;
    rig.says(last, "Called off").await;
    assert_eq!(rig.database.number("SELECT COUNT(*) FROM tournaments").await, 3);
}

#[tokio::test]
async fn a_removed_player_forfeits_and_stays_out_and_cancelling_calls_the_games_off() {
    let rig = Rig::open().await;
    let cup = rig.hold("pause:0", 4).await;
    let boards = rig.boards(&cup, 2).await;
    let (mut hit, mut other) = (cup.table(&boards[0]), cup.table(&boards[1]));
    rig.play(&mut hit, "f5d6").await;
    rig.play(&mut other, "f5d6").await;
    let remove = async |player: &Actor| {
        rig.run_with(
            &cup.organiser.at(boards[0].channel),
            "/reversi-tournament remove",
            vec![("player", user(player))],
        )
        .await
    };
    remove(&rig.member("Zed")).await.must_say("not in that tournament");
    remove(&hit.dark).await.must_say("cannot rejoin");
    rig.says(hit.board, "Called off").await;
    let card = rig.says(cup.card, "removed").await;
    card.must_say(&format!("`1` {} · **1**", hit.light.user.display_name));
    rig.press(&hit.dark, cup.card, "Join").await.must_say("has removed you");

    let question = rig.run(&cup.organiser, "/reversi-tournament cancel").await;
    assert!(rig.message(other.board).offers("Resign"));
    rig.press(&cup.organiser, question.id, "Cancel the tournament").await.must_say("is cancelled");
    rig.says(other.board, "Called off").await;
    assert!(rig.says(cup.card, "Cancelled").await.labels().is_empty());
    assert_eq!(rig.database.number("SELECT COUNT(*) FROM records").await, 0);
    rig.run(&cup.organiser, "/reversi-tournament cancel")
        .await
        .must_say("no tournament coming or running");
}

#[tokio::test]
async fn a_result_can_be_corrected_until_a_day_after_the_end_and_shows_as_corrected() {
    let rig = Rig::with_clock().await;
    let cup = rig.hold("", 2).await;
    let board = rig.play_round(&cup, 1).await.remove(0);
    let (results, [winner, loser]) =
        (rig.results(&cup).await.id, [&cup.players[0], &cup.players[1]]);
    let (overturned, shown) = if cup.table(&board).dark.user == loser.user {
        ("40-24", "40–24")
    } else {
        ("24-40", "24–40")
    };

    correct(&rig, &cup.organiser, "p2", "1-0").await.must_say("add up to 64");
    correct(&rig, &cup.organiser, "nobody", overturned).await.must_say("from the suggestions");
    let stranger = Actor { permissions: cup.organiser.permissions, ..rig.stranger("Sol") };
    let value =
        rig.suggest(&cup.organiser, "/reversi-tournament correct", "game", "").await.remove(0).1;
    correct(&rig, &stranger, &value, overturned).await.must_say("from the suggestions");
    rig.pass_time(86_000).await;
    correct(&rig, &cup.organiser, "p2", overturned).await.must_say("shows as corrected");
    rig.says(results, &format!("🥇 {}", mention(loser))).await.must_say("Result corrected");
    rig.says(cup.card, "Result corrected").await.must_say(shown);
    rig.says(board.id, &format!("Result corrected to {shown}")).await;
    rig.run(loser, "stats").await.must_say("🥇 Cup");
    assert!(!rig.run(winner, "stats").await.says("Trophies"));
    assert!(rig.export(&cup).await.1.contains(&format!("[Scored \"{overturned} (corrected)\"]")));

    rig.pass_time(500).await;
    correct(&rig, &cup.organiser, &value, "32-32").await.must_say("less than a day ago");
}

#[tokio::test]
async fn correcting_a_drawn_knockout_game_calls_its_replay_off() {
    let rig = Rig::open().await;
    let cup = rig.hold("format:knockout pause:0", 4).await;
    for board in rig.boards(&cup, 2).await {
        let table = cup.table(&board);
        rig.press(&table.dark, board.id, "Draw").await;
        rig.press(&table.light, board.id, "Accept").await;
    }
    let replays = rig.boards(&cup, 2).await;
    let winner = cup.table(&replays[0]).light;
    correct(&rig, &cup.organiser, &winner.user.display_name, "40-24").await.must_say("is now");
    rig.says(replays[0].id, "Called off").await;
    rig.play_round(&cup, 1).await;
    rig.play_round(&cup, 1).await[0].must_say(&mention(&winner));
    assert_eq!(rig.export(&cup).await.1.matches("[Event").count(), 4);
}

#[tokio::test]
async fn a_tournament_that_nobody_came_to_has_no_winner() {
    let rig = Rig::with_clock().await;
    let cup = rig.hold("", 2).await;
    rig.boards(&cup, 1).await;
    rig.pass_time(125).await;
    assert!(!rig.results(&cup).await.says("🥇"));
    rig.results(&cup).await.must_say("no winner");
}

#[tokio::test]
async fn a_podium_without_a_winner_says_why() {
    let rig = Rig::with_clock().await;
    let cup = rig.hold("format:knockout pause:0", 3).await;
    let first = rig.play_round(&cup, 1).await.remove(0);
    let mut last = cup.table(&rig.boards(&cup, 1).await[0]);
    // The finalist who has played is the one to stay away.
    if first.says(&mention(&last.light)) {
        rig.play(&mut last, "f5").await;
    }
    rig.pass_time(125).await;
    let results = rig.results(&cup).await;
    results.must_say("🥈");
    results.must_say("no winner");
}

#[tokio::test]
async fn leaving_in_the_last_round_promises_a_way_back_only_where_there_is_one() {
    for (format, way_back) in [("swiss", false), ("knockout", true)] {
        let rig = Rig::open().await;
        let cup = rig.hold(&format!("format:{format}"), 2).await;
        rig.boards(&cup, 1).await;
        let left = rig.press(&cup.players[0], cup.card, "Leave").await;
        left.must_say("You have left");
        assert_eq!(left.says("brings you back"), way_back);
        let answer = rig.press(&cup.players[0], cup.card, "Join").await;
        answer.must_say(if way_back { "You are in" } else { "too late" });
    }
}
