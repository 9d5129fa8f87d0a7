//! Clocks of every kind, their pings, and places where the bot has only interaction tokens.

use std::time::Duration;

use reversi_bot::{demo::ChannelKind, referee::now};

use crate::support::*;

#[tokio::test]
async fn every_clock_sets_its_deadline() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    for (clock, seconds) in [
        ("15 seconds a move", 15),
        ("60 seconds a move", 60),
        ("5 minutes a move", 300),
        ("1 day a move", 86_400),
        ("5 minutes each for the game", 300),
        ("15 minutes each for the game", 900),
        ("30 minutes each for the game", 1800),
    ] {
        let board = club.run_with(&ada, "play", vec![("clock", text(clock))]).await;
        board.must_say(clock);
        assert!((seconds - 5..=seconds).contains(&(board.deadline() - now().seconds())), "{clock}");
    }
}

#[tokio::test]
async fn a_slow_game_keeps_one_ping_for_the_player_to_move() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let mut table = club.table_with(&ada, &bo, "clock:move-86400").await;
    let mut last = club.ping(&ada, "has begun").await;
    club.discord.world().token_life = Duration::ZERO;
    for (square, next) in [("f5", &bo), ("d6", &ada), ("c3", &bo)] {
        club.play(&mut table, square).await;
        club.gone(last.id).await;
        last = club.ping(next, "it's your move, by").await;
        last.must_say(&table.board.to_string());
    }
    club.resign(&ada, table.board).await;
    club.gone(last.id).await;
}

#[tokio::test]
async fn fifteen_seconds_before_the_end_there_is_one_warning() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let mut table = club.table(&ada, &bo).await;
    let begun = club.ping(&ada, "has begun").await;
    club.pass_time(45).await;
    let warning = club.ping(&ada, "15 seconds left").await;
    club.gone(begun.id).await;
    club.press(&bo, table.board, "Draw").await;
    club.reminders_done().await;
    assert_eq!(club.pings(&ada).iter().map(|ping| ping.id).collect::<Vec<_>>(), [warning.id]);
    club.play(&mut table, "f5").await;
    club.gone(warning.id).await;
}

#[tokio::test]
async fn a_warning_goes_when_a_move_is_taken_back() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.press(&ada, club.run(&ada, "play").await.id, "f5").await.id;
    club.pass_time(45).await;
    let warning = club.ping(&ada, "15 seconds left").await;
    club.press(&ada, club.press(&ada, board, "Undo").await.id, "Undo").await;
    club.gone(warning.id).await;
    assert!(club.message(board).offers("Resign"));
}

#[tokio::test]
async fn a_ping_that_only_a_token_can_remove_goes_before_the_token_does() {
    let club = Club::open().await;
    let dm = club.add_channel(ChannelKind::FriendsDm);
    let (ada, bo) = (club.member("Ada").at(dm), club.member("Bo").at(dm));
    club.table_with(&ada, &bo, "clock:move-86400").await;
    let ping = club.ping(&ada, "has begun").await;
    let noted = "SELECT COUNT(*) FROM pings";
    eventually("the ping", async || (club.database.number(noted).await == 1).then_some(())).await;
    let soon = now() + Duration::from_secs(40);
    club.database.execute(&format!("UPDATE pings SET token_expires_at = {}", soon.0)).await;
    club.gone(ping.id).await;
}

#[tokio::test]
async fn nobody_is_pinged_who_has_not_agreed_to_it() {
    let club = Club::open().await;
    let dm = |name| club.member(name).at(club.add_channel(ChannelKind::BotDm));
    let [quiet, in_dm, opted_in, hidden] =
        [club.member("Ada"), dm("Bo"), dm("Cy"), club.member("Di")];
    let in_quiet_server = club.stranger("Ed");
    club.prefer(&quiet, "Pings: off").await;
    club.prefer(&opted_in, "Pings: on, also in bot DM games").await;
    club.run(&club.manager().at(in_quiet_server.channel), "/reversi-admin settings pings:false")
        .await;
    for member in [&quiet, &in_dm, &in_quiet_server, &opted_in] {
        club.run(member, "play").await;
    }
    club.run(&hidden, "play where:Private").await;
    club.run_with(&hidden, "challenge", vec![("opponent", user(&quiet))]).await;
    club.pass_time(45).await;
    club.ping(&opted_in, "15 seconds").await;
    assert_private(&club.ping(&hidden, "15 seconds").await, &hidden, "15 seconds");
    club.reminders_done().await;
    assert!([&quiet, &in_dm, &in_quiet_server].iter().all(|member| club.pings(member).is_empty()));
}

#[tokio::test]
async fn friends_play_in_their_own_dm_on_interaction_tokens_alone() {
    let club = Club::open().await;
    let dm = club.add_channel(ChannelKind::FriendsDm);
    let (ada, bo) = (club.member("Ada").at(dm), club.member("Bo").at(dm));
    let mut table = club.table_with(&ada, &bo, "clock:move-86400").await;
    club.play(&mut table, "f5d6").await.must_say("Pings are limited in DMs");
    club.ping(&ada, "it's your move, by").await;

    club.discord.world().token_life = Duration::ZERO;
    club.pass_time(86_402).await;
    let stranded = "SELECT COUNT(*) FROM boards WHERE due_at IS NULL";
    eventually("the result", async || (club.database.number(stranded).await == 1).then_some(()))
        .await;
    club.discord.world().token_life = Duration::from_secs(900);
    club.press(&bo, table.board, "Resign").await.must_say("wins on time");
    club.run(&bo, "stats").await.must_say("1 won");
    assert!(club.discord.world().requests.iter().all(|request| !request.contains("channels/")));
}

#[tokio::test]
async fn a_typed_move_reposts_a_board_that_cannot_be_edited() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    club.permit(club.channel, None);
    club.run(&ada, "play").await;
    let shown = "SELECT COUNT(message_id) FROM boards";
    eventually("the board", async || (club.database.number(shown).await == 1).then_some(())).await;
    club.database.execute("UPDATE boards SET token_expires_at = 0").await;
    assert!(club.run(&ada, "move square:f5").await.shows(club.position().await));
}
