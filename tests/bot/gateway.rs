//! A gateway that fails without saying so. The stand-in also checks where each session resumes,
//! and the limit on sends.

use std::time::Duration;

use reversi_bot::discord::SessionSpacing;

use crate::support::*;

#[tokio::test]
async fn no_clock_falls_on_a_silent_shard_and_it_is_reconnected() {
    let rig = Rig::with(&[("REVERSI_MOVE_SECONDS", "4")]).await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    let before = rig.play(&mut table, "f5d6").await;
    rig.discord.world().gateway.silence();
    let after = rig
        .when(table.board, |board| {
            board.edits > before.edits && board.moves().is_empty()
                || board.deadline() > before.deadline() + 5
        })
        .await;
    assert!(!after.moves().is_empty() && after.deadline() > now().seconds(), "{}", after.text());
    assert_eq!(rig.discord.world().gateway.identifies, 2);
    rig.logs("it has stopped answering").await;
    rig.says(table.board, "wins on time").await;
}

#[tokio::test]
async fn a_shard_that_is_stuck_resuming_is_unhealthy_and_starts_afresh() {
    let (rig, monitor) = Rig::monitored(Database::new().await).await;
    monitor.reports(200, "gateway: up").await;
    rig.discord.change(|world| {
        world.gateway.stalls_resumes = true;
        world.gateway.disconnect(Some(4000));
    });
    monitor.reports(503, "gateway: down").await;
    monitor.reports(200, "gateway: up").await;
    rig.run(&rig.member("Ada"), "play").await.must_say("to move");
    let gateway = &rig.discord.world().gateway;
    assert_eq!((gateway.resumes, gateway.identifies), (1, 2));
}

#[tokio::test]
async fn a_gateway_that_cannot_be_reached_is_logged_and_tried_again() {
    let mut rig = Rig::closed(Database::sqlite()).await;
    rig.discord.world().gateway.down = true;
    rig.spawn();
    rig.logs("cannot connect to the gateway").await;
    assert!(rig.log().contains("503"), "{}", rig.log());
    rig.discord.world().gateway.down = false;
    rig.connected().await;
}

#[test]
fn sessions_stay_under_the_daily_limit_and_their_own_length_counts_as_spacing() {
    let (day, hour) = (Duration::from_secs(86_400), Duration::from_secs(3600));
    for (shards, lasted) in [(1, Duration::ZERO), (1, Duration::from_secs(30)), (8, Duration::ZERO)]
    {
        let (mut spacing, mut time, mut sessions) =
            (SessionSpacing::new(shards), Duration::ZERO, 0);
        while time < day {
            time += lasted + spacing.pause_after(lasted);
            sessions += shards;
        }
        assert!((720..1000).contains(&sessions), "{sessions} on {shards} shards");
    }
    let mut spacing = SessionSpacing::new(32);
    let longest = (0..100).map(|_| spacing.pause_after(hour)).max();
    assert_eq!(longest, Some(Duration::from_secs(4 * 60)));
}
