//! A gateway that fails without saying so. The stand-in also checks where each session resumes,
//! and the limit on sends.

use std::time::Duration;

use reversi_bot::{discord::SessionSpacing, referee::now};

use crate::support::*;

#[tokio::test]
async fn no_clock_falls_on_a_silent_shard_and_it_is_reconnected() {
    let club = Club::with(&[("REVERSI_MOVE_SECONDS", "4")]).await;
    let (ada, bo) = club.pair();
    let mut table = club.table(&ada, &bo).await;
    let before = club.play(&mut table, "f5d6").await;
    club.discord.world().gateway.silence();
    let after = club
        .when(table.board, |board| {
            board.edits > before.edits && board.moves().is_empty()
                || board.deadline() > before.deadline() + 5
        })
        .await;
    assert!(!after.moves().is_empty() && after.deadline() > now().seconds(), "{}", after.text());
    assert_eq!(club.discord.world().gateway.identifies, 2);
    club.logs("it has stopped answering").await;
    club.says(table.board, "wins on time").await;
}

#[tokio::test]
async fn a_shard_that_is_stuck_resuming_is_unhealthy_and_starts_afresh() {
    let (club, monitor) = Club::monitored(Database::new().await).await;
    monitor.reports(200, "gateway: up").await;
    club.discord.change(|world| {
        world.gateway.stalls_resumes = true;
        world.gateway.disconnect(Some(4000));
    });
    monitor.reports(503, "gateway: down").await;
    monitor.reports(200, "gateway: up").await;
    club.run(&club.member("Ada"), "play").await.must_say("to move");
    let gateway = &club.discord.world().gateway;
    assert_eq!((gateway.resumes, gateway.identifies), (1, 2));
}

#[tokio::test]
async fn a_gateway_that_cannot_be_reached_is_logged_and_tried_again() {
    let mut club = Club::closed(Database::sqlite()).await;
    club.discord.world().gateway.down = true;
    club.spawn();
    club.logs("cannot connect to the gateway").await;
    assert!(club.log().contains("503"), "{}", club.log());
    club.discord.world().gateway.down = false;
    club.connected().await;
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
