use reversi_bot::demo::{ChannelKind, Failed};

use crate::support::*;

#[tokio::test]
async fn it_is_for_managers_even_if_a_server_shows_it_to_others() {
    let club = Club::open().await;
    let (ada, command) = (club.member("Ada"), "/reversi-admin settings pings:false");
    assert!(matches!(
        club.discord.invoke(&ada, &invocation(command, vec![])).await,
        Err(Failed::NotSent(_))
    ));
    club.discord.world().application.commands.get_mut(&None).unwrap()[1]["default_member_permissions"].take();
    assert_private(&club.run(&ada, command).await, &ada, "Manage Server");
    club.run(&club.manager(), "/reversi-admin settings").await.must_say("Pings: on");
}

#[tokio::test]
async fn games_start_only_in_the_listed_channels_and_their_threads() {
    let club = Club::open().await;
    let (mo, ada) = (club.manager(), club.member("Ada"));
    let before = club.run(&ada, "play").await.id;
    let games = club.add_channel(ChannelKind::Text { guild: club.guild });
    club.run(&mo, &format!("/reversi-admin channels add:{games}")).await;
    for command in ["play", "challenge", "match", "room", "join code:AAAAAA"] {
        assert_private(&club.run(&ada, command).await, &ada, &format!("games start in <#{games}>"));
    }
    club.resign(&ada, before).await;
    club.press(&ada, before, "New game").await.must_say("games start in");
    let thread = club.add_channel(ChannelKind::Thread { guild: club.guild, parent: games });
    for channel in [games, thread] {
        assert!(club.run(&ada.at(channel), "play").await.discs().is_some());
    }
    club.run(&mo, &format!("/reversi-admin channels remove:{games}")).await.must_say("any channel");
    assert!(club.run(&ada, "play").await.discs().is_some());
}

#[tokio::test]
async fn nothing_from_before_the_list_gets_round_it() {
    let club = Club::open().await;
    let ((ada, bo), cy) = (club.pair(), club.stranger("Cy"));
    let challenge = club.run(&ada, "challenge").await.id;
    let (hers, his) = club.meet(&ada, &cy, "").await;
    club.resign(&ada, hers).await;
    club.press(&ada, hers, "Rematch").await;
    let code = club.room(&ada, "").await.1;
    club.press(&bo, club.run(&bo, "match").await.id, "Wait for a person").await;
    let games = club.add_channel(ChannelKind::Text { guild: club.guild });
    club.run(&club.manager(), &format!("/reversi-admin channels add:{games}")).await;

    assert_private(&club.press(&bo, challenge, "Accept").await, &bo, "games start in");
    club.says(his, "offers a rematch").await;
    assert_private(&club.press(&cy, his, "Rematch").await, &cy, "can no longer start");
    assert_private(&club.run(&cy, &format!("join code:{code}")).await, &cy, "can no longer start");
    club.run(&cy, "match").await.must_say("Finding");
    let board = club.run(&ada.at(club.add_channel(ChannelKind::BotDm)), "play").await.id;
    assert_private(&club.run(&ada, "board").await, &ada, "games are played in");
    club.count_reaches(&format!("boards WHERE message_id = {board}"), 1).await;
    club.database.execute("UPDATE boards SET due_at = NULL").await;
    assert!(club.run(&ada, "move square:f5").await.discs().is_none());

    let thread = club.add_channel(ChannelKind::Thread { guild: club.guild, parent: games });
    club.meet(&ada.at(thread), &cy, "").await;
}

#[tokio::test]
async fn a_server_has_its_own_default_clock_and_can_keep_to_itself() {
    let club = Club::open().await;
    let ((ada, bo), cy) = (club.pair(), club.stranger("Cy"));
    club.run(&club.manager(), "/reversi-admin settings clock:move-300 cross-server:false").await;
    club.run(&ada, "play").await.must_say("5 minutes a move");
    club.run(&cy, "play").await.must_say("60 seconds a move");
    let join = format!("join code:{}", club.room(&ada, "").await.1);
    let in_dm = cy.at(club.add_channel(ChannelKind::BotDm));
    for guest in [&cy, &in_dm] {
        let refusal = club.run(guest, &join).await;
        assert_private(&refusal, &cy, "opponent's server has turned off play across servers");
        assert!(!refusal.says("DM"));
    }
    club.run(&bo, &format!("join code:{}", club.room(&cy, "").await.1))
        .await
        .must_say("This server has turned off");
    assert!(club.run(&bo, &join).await.discs().is_some());
}

#[tokio::test]
async fn a_member_can_be_taken_off_the_servers_leaderboard_and_put_back() {
    let club = Club::open().await;
    let (mo, (ada, bo)) = (club.manager(), club.pair());
    club.beat(&ada, &bo).await;
    club.run_with(&mo, "/reversi-admin unlist", vec![("player", user(&ada))]).await;
    club.beat(&ada, &bo).await;
    assert!(!club.run(&bo, "leaderboard").await.says("Ada"));
    club.run(&bo, "leaderboard scope:Global").await.must_say("Ada");
    club.run_with(&mo, "/reversi-admin relist", vec![("player", user(&ada))]).await;
    club.run(&bo, "leaderboard").await.must_say("`1` 🥇 Ada");
}

#[tokio::test]
async fn a_new_season_starts_afresh_once_and_keeps_the_old_standings() {
    let club = Club::open().await;
    let (mo, (ada, bo)) = (club.manager(), club.pair());
    club.beat(&ada, &bo).await;
    let (asked, asked_twice) = (
        club.run(&mo, "/reversi-admin season").await,
        club.run(&mo, "/reversi-admin season").await,
    );
    club.press(&mo, asked.id, "Start a new season").await.must_say("Season 1 has ended");
    club.beat(&bo, &ada).await;
    club.press(&mo, asked_twice.id, "Start a new season").await;
    let leaders = club.run(&ada, "leaderboard").await;
    leaders.must_say("`1` 🥇 Bo · **1662?** · 1 game");
    club.press(&ada, leaders.id, "Season 1").await.must_say("`1` 🥇 Ada · **1662?** · 1 game");
    club.run(&ada, "leaderboard scope:Global").await.must_say("2 games");
}

#[tokio::test]
async fn the_export_is_this_servers_games_in_pgn() {
    let club = Club::open().await;
    let (ada, bo, cy) = (club.member("Ada \"]"), club.member("Bo"), club.stranger("Cy"));
    club.play(&mut club.table(&ada, &bo).await, WIPE_OUT).await;
    club.beat(&bo, &ada).await;
    club.beat(&cy, &bo.at(cy.channel)).await;
    club.database.execute("UPDATE games SET started_at = 1767225600000").await;
    let export = club.run(&club.manager(), "/reversi-admin export").await;
    export.must_say("2 games");
    insta::assert_snapshot!(String::from_utf8_lossy(&export.files[0].data), @r#"
    [Event "Reversi on Discord"]
    [Date "2026.01.01"]
    [Black "Ada ''"]
    [White "Bo"]
    [Result "64-0"]
    [Termination "normal"]

    1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5 64-0

    [Event "Reversi on Discord"]
    [Date "2026.01.01"]
    [Black "Bo"]
    [White "Ada ''"]
    [Result "1-0"]
    [Termination "resignation"]

    1. f5 d6 1-0
    "#);
}
