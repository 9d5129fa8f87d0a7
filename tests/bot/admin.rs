use reversi_bot::{
    demo::{ChannelKind, Failed},
    domain::Timestamp,
    service::WallClock,
};

use crate::support::*;

#[tokio::test]
async fn it_is_for_managers_even_if_a_server_shows_it_to_others() {
    let rig = Rig::open().await;
    let (ada, command) = (rig.member("Ada"), "/reversi-admin settings pings:false");
    assert!(matches!(
        rig.discord.invoke(&ada, &invocation(command, vec![])).await,
        Err(Failed::NotSent(_))
    ));
    rig.discord.world().application.commands.get_mut(&None).unwrap()[1]["default_member_permissions"].take();
    assert_private(&rig.run(&ada, command).await, &ada, "Manage Server");
    rig.run(&rig.manager(), "/reversi-admin settings").await.must_say("Pings: on");
}

#[tokio::test]
async fn games_start_only_in_the_listed_channels_and_their_threads() {
    let rig = Rig::open().await;
    let (mo, ada) = (rig.manager(), rig.member("Ada"));
    let before = rig.run(&ada, "play").await.id;
    let games = rig.add_channel(ChannelKind::Text { guild: rig.guild });
    rig.run(&mo, &format!("/reversi-admin channels add:{games}")).await;
    for command in ["play", "challenge", "match", "room", "join code:AAAAAA"] {
        assert_private(&rig.run(&ada, command).await, &ada, &format!("games start in <#{games}>"));
    }
    rig.resign(&ada, before).await;
    rig.press(&ada, before, "New game").await.must_say("games start in");
    let thread = rig.add_channel(ChannelKind::Thread { guild: rig.guild, parent: games });
    for channel in [games, thread] {
        assert!(rig.run(&ada.at(channel), "play").await.discs().is_some());
    }
    rig.run(&mo, &format!("/reversi-admin channels remove:{games}")).await.must_say("any channel");
    assert!(rig.run(&ada, "play").await.discs().is_some());
}

#[tokio::test]
async fn nothing_from_before_the_list_gets_round_it() {
    let rig = Rig::open().await;
    let ((ada, bo), cy) = (rig.pair(), rig.stranger("Cy"));
    let challenge = rig.run(&ada, "challenge").await.id;
    let (hers, his) = rig.meet(&ada, &cy, "").await;
    rig.resign(&ada, hers).await;
    rig.press(&ada, hers, "Rematch").await;
    let code = rig.room(&ada, "").await.1;
    rig.press(&bo, rig.run(&bo, "match").await.id, "Wait for a person").await;
    let games = rig.add_channel(ChannelKind::Text { guild: rig.guild });
    rig.run(&rig.manager(), &format!("/reversi-admin channels add:{games}")).await;

    assert_private(&rig.press(&bo, challenge, "Accept").await, &bo, "games start in");
    rig.says(his, "offers a rematch").await;
    assert_private(&rig.press(&cy, his, "Rematch").await, &cy, "can no longer start");
    assert_private(&rig.run(&cy, &format!("join code:{code}")).await, &cy, "can no longer start");
    rig.run(&cy, "match").await.must_say("Finding");
    let board = rig.run(&ada.at(rig.add_channel(ChannelKind::BotDm)), "play").await.id;
    assert_private(&rig.run(&ada, "board").await, &ada, "games are played in");
    rig.count_reaches(&format!("boards WHERE message_id = {board}"), 1).await;
    rig.database.execute("UPDATE boards SET due_at = NULL").await;
    assert!(rig.run(&ada, "move square:f5").await.discs().is_none());

    let thread = rig.add_channel(ChannelKind::Thread { guild: rig.guild, parent: games });
    rig.meet(&ada.at(thread), &cy, "").await;
}

#[tokio::test]
async fn a_server_has_its_own_default_clock_and_can_keep_to_itself() {
    let rig = Rig::open().await;
    let ((ada, bo), cy) = (rig.pair(), rig.stranger("Cy"));
    rig.run(&rig.manager(), "/reversi-admin settings clock:move-300 cross-server:false").await;
    rig.run(&ada, "play").await.must_say("5 minutes a move");
    rig.run(&cy, "play").await.must_say("60 seconds a move");
    let join = format!("join code:{}", rig.room(&ada, "").await.1);
    let in_dm = cy.at(rig.add_channel(ChannelKind::BotDm));
    for guest in [&cy, &in_dm] {
        let refusal = rig.run(guest, &join).await;
        assert_private(&refusal, &cy, "opponent's server has turned off play across servers");
        assert!(!refusal.says("DM"));
    }
    rig.run(&bo, &format!("join code:{}", rig.room(&cy, "").await.1))
        .await
        .must_say("This server has turned off");
    assert!(rig.run(&bo, &join).await.discs().is_some());
}

#[tokio::test]
async fn a_member_can_be_taken_off_the_servers_leaderboard_and_put_back() {
    let rig = Rig::open().await;
    let (mo, (ada, bo)) = (rig.manager(), rig.pair());
    rig.beat(&ada, &bo).await;
    rig.run_with(&mo, "/reversi-admin unlist", vec![("player", user(&ada))]).await;
    rig.beat(&ada, &bo).await;
    assert!(!rig.run(&bo, "leaderboard").await.says("Ada"));
    rig.run(&bo, "leaderboard scope:Global").await.must_say("Ada");
    rig.run_with(&mo, "/reversi-admin relist", vec![("player", user(&ada))]).await;
    rig.run(&bo, "leaderboard").await.must_say("`1` 🥇 Ada");
}

#[tokio::test]
async fn a_new_season_starts_afresh_once_and_keeps_the_old_standings() {
    let rig = Rig::open().await;
    let (mo, (ada, bo)) = (rig.manager(), rig.pair());
    rig.beat(&ada, &bo).await;
    let (asked, asked_twice) =
        (rig.run(&mo, "/reversi-admin season").await, rig.run(&mo, "/reversi-admin season").await);
    rig.press(&mo, asked.id, "Start a new season").await.must_say("Season 1 has ended");
    rig.beat(&bo, &ada).await;
    rig.press(&mo, asked_twice.id, "Start a new season").await;
    let leaders = rig.run(&ada, "leaderboard").await;
    leaders.must_say("`1` 🥇 Bo · **1662?** · 1 game");
    rig.press(&ada, leaders.id, "Season 1").await.must_say("`1` 🥇 Ada · **1662?** · 1 game");
    rig.run(&ada, "leaderboard scope:Global").await.must_say("2 games");
}

#[tokio::test]
async fn the_export_is_this_servers_games_in_pgn() {
    let new_year = WallClock::stopped_at(Timestamp(1_767_225_600_000));
    let rig = Rig::on_clock(new_year, Database::new().await).await;
    let (ada, bo, cy) = (rig.member("Ada \"]"), rig.member("Bo"), rig.stranger("Cy"));
    rig.play(&mut rig.table(&ada, &bo).await, WIPE_OUT).await;
    rig.beat(&bo, &ada).await;
    rig.beat(&cy, &bo.at(cy.channel)).await;

    let export = rig.run(&rig.manager(), "/reversi-admin export").await;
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
