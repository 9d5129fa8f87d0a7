//! Clocks of every kind, their pings, and places where the bot has only interaction tokens.

use std::time::Duration;

use reversi_bot::demo::{ChannelKind, Fault};

use crate::support::*;

#[tokio::test]
async fn every_clock_sets_its_deadline() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    for (clock, seconds) in [
        ("15 seconds a move", 15),
        ("60 seconds a move", 60),
        ("5 minutes a move", 300),
        ("1 day a move", 86_400),
        ("5 minutes each for the game", 300),
        ("15 minutes each for the game", 900),
        ("30 minutes each for the game", 1800),
    ] {
        let board = rig.run_with(&ada, "play", vec![("clock", text(clock))]).await;
        board.must_say(clock);
        assert!((seconds - 5..=seconds).contains(&(board.deadline() - now().seconds())), "{clock}");
    }
}

#[tokio::test]
async fn a_slow_game_keeps_one_ping_for_the_player_to_move() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table_with(&ada, &bo, "clock:move-86400").await;
    let mut last = rig.ping(&ada, "has begun").await;
    rig.discord.world().token_life = Duration::ZERO;
    for (square, next) in [("f5", &bo), ("d6", &ada), ("c3", &bo)] {
        rig.play(&mut table, square).await;
        rig.gone(last.id).await;
        last = rig.ping(next, "it's your move, by").await;
        last.must_say(&table.board.to_string());
    }
    rig.resign(&ada, table.board).await;
    rig.gone(last.id).await;
}

#[tokio::test]
async fn fifteen_seconds_before_the_end_there_is_one_warning() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    let begun = rig.ping(&ada, "has begun").await;
    rig.pass_time(45).await;
    let warning = rig.ping(&ada, "15 seconds left").await;
    rig.gone(begun.id).await;
    rig.press(&bo, table.board, "Draw").await;
    rig.reminders_done().await;
    assert_eq!(rig.pings(&ada).iter().map(|ping| ping.id).collect::<Vec<_>>(), [warning.id]);
    rig.play(&mut table, "f5").await;
    rig.gone(warning.id).await;
}

#[tokio::test]
async fn a_warning_goes_when_a_move_is_taken_back() {
    let rig = Rig::with_clock().await;
    let ada = rig.member("Ada");
    let board = rig.press(&ada, rig.run(&ada, "play").await.id, "f5").await.id;
    rig.pass_time(45).await;
    let warning = rig.ping(&ada, "15 seconds left").await;
    rig.press(&ada, rig.press(&ada, board, "Undo").await.id, "Undo").await;
    rig.gone(warning.id).await;
    assert!(rig.message(board).offers("Resign"));
}

#[tokio::test]
async fn a_ping_that_only_a_token_can_remove_goes_before_the_token_does() {
    let rig = Rig::with_clock().await;
    let dm = rig.add_channel(ChannelKind::FriendsDm);
    let (ada, bo) = (rig.member("Ada").at(dm), rig.member("Bo").at(dm));
    rig.table_with(&ada, &bo, "clock:move-86400").await;
    let ping = rig.ping(&ada, "has begun").await;
    let noted = "SELECT COUNT(*) FROM pings";
    eventually("the ping", async || (rig.database.number(noted).await == 1).then_some(())).await;
    rig.pass_time(14 * 60 - 40).await;
    rig.gone(ping.id).await;
}

#[tokio::test]
async fn nobody_is_pinged_who_has_not_agreed_to_it() {
    let rig = Rig::with_clock().await;
    let dm = |name| rig.member(name).at(rig.add_channel(ChannelKind::BotDm));
    let [quiet, in_dm, opted_in, hidden] =
        [rig.member("Ada"), dm("Bo"), dm("Cy"), rig.member("Di")];
    let in_quiet_server = rig.stranger("Ed");
    rig.prefer(&quiet, "Pings: off").await;
    rig.prefer(&opted_in, "Pings: on, also in bot DM games").await;
    rig.run(&rig.manager().at(in_quiet_server.channel), "/reversi-admin settings pings:false")
        .await;
    for member in [&quiet, &in_dm, &in_quiet_server, &opted_in] {
        rig.run(member, "play").await;
    }
    rig.run(&hidden, "play where:Private").await;
    rig.run_with(&hidden, "challenge", vec![("opponent", user(&quiet))]).await;
    rig.pass_time(45).await;
    rig.ping(&opted_in, "15 seconds").await;
    assert_private(&rig.ping(&hidden, "15 seconds").await, &hidden, "15 seconds");
    rig.reminders_done().await;
    assert!([&quiet, &in_dm, &in_quiet_server].iter().all(|member| rig.pings(member).is_empty()));
}

#[tokio::test]
async fn friends_play_in_their_own_dm_on_interaction_tokens_alone() {
    let rig = Rig::with_clock().await;
    let dm = rig.add_channel(ChannelKind::FriendsDm);
    let (ada, bo) = (rig.member("Ada").at(dm), rig.member("Bo").at(dm));
    let mut table = rig.table_with(&ada, &bo, "clock:move-86400").await;
    rig.play(&mut table, "f5d6").await.must_say("Pings are limited in DMs");
    rig.ping(&ada, "it's your move, by").await;

    rig.discord.world().token_life = Duration::ZERO;
    rig.pass_time(86_402).await;
    let stranded = "SELECT COUNT(*) FROM boards WHERE due_at IS NULL";
    eventually("the result", async || (rig.database.number(stranded).await == 1).then_some(()))
        .await;
    rig.discord.world().token_life = Duration::from_secs(900);
    rig.press(&bo, table.board, "Resign").await.must_say("wins on time");
    rig.run(&bo, "stats").await.must_say("1 won");
    assert!(rig.discord.world().requests.iter().all(|request| !request.contains("channels/")));
}

#[tokio::test]
async fn a_typed_move_reposts_a_board_that_cannot_be_edited() {
    let rig = Rig::with_clock().await;
    let ada = rig.member("Ada");
    rig.permit(rig.channel, None);
    rig.run(&ada, "play clock:move-86400").await;
    let shown = "SELECT COUNT(message_id) FROM boards";
    eventually("the board", async || (rig.database.number(shown).await == 1).then_some(())).await;
    rig.pass_time(15 * 60).await;
    assert!(rig.run(&ada, "move square:f5").await.shows(rig.position().await));
}

#[tokio::test]
async fn a_ping_waits_for_the_board_that_it_links_to() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let old = rig.beat(&ada, &bo).await.id;
    rig.press(&bo, old, "Rematch").await;
    rig.ping(&ada, "offers a rematch").await;
    rig.spoil("POST interactions", 1, Fault::Delay(Duration::from_secs(1)));
    let new = rig.press(&ada, old, "Rematch").await.id;
    rig.ping(&bo, "has begun").await.must_say(&new.to_string());
}

#[tokio::test]
async fn an_answered_ping_goes_even_while_the_click_is_unanswered() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let board = rig.message(rig.table(&ada, &bo).await.board);
    let ping = rig.ping(&ada, "has begun").await;
    rig.count_reaches("pings", 1).await;
    let before = rig.discord.world().request_count;
    rig.spoil("POST interactions", 1, Fault::Hang);
    let f5 = board.control("f5");
    tokio::select! {
        _ = rig.click(&ada, board.id, &f5) => panic!("the click ended before its ping went"),
        () = rig.gone(ping.id) => {}
    }
    assert_eq!(rig.discord.world().request_count - before, 2, "one answer and one removal");
}
