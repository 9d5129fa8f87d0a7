//! Crashes, second processes, and what Discord and members take away.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use reversi_bot::{
    demo::{ChannelKind, Fault},
    domain::*,
    service::{self, Options, Service, WallClock},
};

use crate::{
    privacy::{assert_forgotten, forget},
    support::*,
};

/// The use cases on the rig's database, as another process has them.
async fn other_process(rig: &Rig) -> Service {
    let options = Options {
        analysis_allowance: reversi_bot::service::ANALYSIS_ALLOWANCE,
        default_control: TimeControl::PerMove(60),
        engine_threads: 1,
        seed: None,
        clock: WallClock::default(),
    };
    Service::new(rig.database.store().await, &options)
}

async fn assert_paired_once(rig: &Rig, games: i64) {
    for rows in [
        "pairings",
        "games",
        "(SELECT DISTINCT tournament_id, round, board FROM pairings) AS boards",
    ] {
        assert_eq!(
            rig.database.number(&format!("SELECT COUNT(*) FROM {rows}")).await,
            games,
            "{rows}"
        );
    }
    let boards = rig.discord.world().messages.values().filter(|it| it.discs().is_some()).count();
    assert_eq!(boards as i64, games);
}

#[tokio::test]
async fn a_kill_between_a_rounds_last_result_and_the_next_pairing_loses_and_doubles_nothing() {
    let mut rig = Rig::open().await;
    let cup = rig.hold("pause:2", 4).await;
    let boards = rig.boards(&cup, 2).await;
    rig.resign(&cup.by_seniority(&cup.table(&boards[0]))[1], boards[0].id).await;
    rig.count_reaches("pairings WHERE decision IS NOT NULL", 1).await;

    // The result is committed, and the tournament has yet to hear of it.
    rig.kill().await;
    let junior = cup.by_seniority(&cup.table(&boards[1]))[1].user.id;
    let player = Player::new(MemberId(junior as i64), None, "", "");
    let actor = service::Actor {
        player,
        channel: None,
        language: Default::default(),
        is_manager: false,
        is_organiser: false,
        moment: now().into(),
    };
    let game = GameId(rig.database.number("SELECT id FROM games WHERE ended_at IS NULL").await);
    other_process(&rig).await.games.resign(&actor, game).await.unwrap();
    assert_eq!(rig.database.number("SELECT COUNT(*) FROM unreported_games").await, 1);
    rig.start().await;
    rig.says(boards[1].id, "resigned").await;

    // And again in the pause, when it has.
    rig.play_round(&cup, 2).await;
    rig.count_reaches("tournaments WHERE stage = 'pause' AND round = 2", 1).await;
    rig.restart().await;
    rig.play_round(&cup, 2).await;
    rig.results(&cup).await.must_say(&format!("🥇 {} · 3 points", mention(&cup.players[0])));
    assert_paired_once(&rig, 6).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_run_their_tournaments_and_others_that_step_in_pair_no_round_twice() {
    let mut rig = Rig::closed(Database::new().await).await;
    rig.set("REVERSI_SHARDS", "0/2");
    rig.spawn();
    rig.until("the first process", |world| world.gateway.is_shard_connected(0).then_some(())).await;
    rig.set("REVERSI_SHARDS", "1/2");
    rig.start().await;
    let (rivals, stop) =
        (Arc::new(other_process(&rig).await), tokio_util::sync::CancellationToken::new());

    for shard in [0_u64, 1] {
        let channel = rig.add_channel(ChannelKind::Text { guild: (10 + shard) << 22 });
        let cup = rig.hold_by(rig.organiser().at(channel), "pause:0", 4).await;
        let id = TournamentId(rig.database.number("SELECT MAX(id) FROM tournaments").await);
        let (rivals, stop) = (Arc::clone(&rivals), stop.child_token());
        let done = stop.clone().drop_guard();
        let racing = tokio::spawn(async move {
            while !stop.is_cancelled() {
                join_all((0..3).map(|_| rivals.tournaments.step(id)))
                    .await
                    .into_iter()
                    .for_each(Result::unwrap);
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        });
        for _ in 0..3 {
            rig.play_round(&cup, 2).await;
        }
        rig.results(&cup).await.must_say(&format!("🥇 {} · 3 points", mention(&cup.players[0])));
        drop(done);
        racing.await.unwrap();
    }
    assert_paired_once(&rig, 12).await;
    assert_eq!(rig.discord.world().messages.values().filter(|it| it.says("has ended")).count(), 2);
}

#[tokio::test]
async fn a_deleted_card_is_posted_again() {
    let rig = Rig::open().await;
    let card = rig.create(&rig.organiser(), "").await.id;
    let mut cup = rig.fill(rig.organiser(), card, 4).await;
    rig.says(card, "4 players").await;
    let delete = async |card| {
        rig.count_reaches("tournament_messages WHERE shown_version < wanted_version", 0).await;
        rig.discord.change(|world| world.messages.remove(&card));
    };
    delete(card).await;
    rig.run(&cup.organiser, "tournaments").await;
    cup.card = rig.find(|it| it.offers("Start")).await.id;
    rig.press(&cup.organiser, cup.card, "Start").await;
    rig.says(cup.card, "Round 1").await;

    delete(cup.card).await;
    rig.play_round(&cup, 2).await;
    rig.find(|it| it.offers("My game") && it.says("Round 2 of 3 starts")).await;
    assert_eq!(rig.discord.world().messages.values().filter(|it| it.offers("Leave")).count(), 1);
}

#[tokio::test]
async fn a_player_who_is_forgotten_midway_or_afterwards_loses_only_their_name() {
    let mut rig = Rig::closed(Database::sqlite()).await;
    rig.start().await;
    let cup = rig.hold("format:round-robin pause:0", 4).await;
    let [champion, _, _, leaver] = &cup.players[..] else { unreachable!() };
    rig.play_round(&cup, 2).await;
    let boards = rig.boards(&cup, 2).await;
    let (theirs, other): (Vec<_>, Vec<_>) = boards.iter().partition(|it| it.says(&mention(leaver)));
    forget(&rig, leaver).await;
    rig.says(theirs[0].id, "**a former player** resigned").await;
    assert!(!rig.discord.world().channels[&theirs[0].channel].name.contains("P4"));
    rig.resign(&cup.by_seniority(&cup.table(other[0]))[1], other[0].id).await;
    rig.play_round(&cup, 1).await;

    let (mut rows, _) = rig.export(&cup).await;
    assert_eq!(rows.iter().map(|row| &row[3]).collect::<Vec<_>>(), ["3", "2", "1", "0"]);
    assert_eq!(rows[3][1..3], ["", "a former player"]);
    assert_forgotten(&rig, leaver).await;
    forget(&rig, champion).await;
    rig.says(rig.results(&cup).await.id, "🥇 **a former player** · 3 points").await;
    (rows[0][1], rows[0][2]) = (String::new(), "a former player".to_owned());
    assert_eq!(rig.export(&cup).await.0, rows);
    assert_forgotten(&rig, champion).await;
}

#[tokio::test]
async fn no_clock_runs_before_its_board_is_there() {
    let rig = Rig::with_clock().await;
    let card = rig.create(&rig.organiser(), "").await.id;
    let cup = rig.fill(rig.organiser(), card, 2).await;
    rig.spoil("POST channels", u32::MAX, Fault::Refuse(503, 0));
    rig.press(&cup.organiser, card, "Start").await;
    rig.count_reaches("boards WHERE failures > 0", 1).await;
    rig.pass_time(600).await;
    rig.count_reaches("boards WHERE failures > 1", 1).await;
    rig.discord.world().stop_sabotage();
    rig.pass_time(30).await;
    let board = rig.boards(&cup, 1).await.remove(0);
    assert!(
        board.channel != rig.channel && board.deadline() >= rig.now().seconds() + 115,
        "{}",
        board.text()
    );
}

#[tokio::test]
async fn a_board_goes_in_the_channel_rather_than_wait_minutes_for_a_thread() {
    let rig = Rig::open().await;
    let limit = Fault::RateLimit(Duration::from_secs(240));
    rig.discord.world().sabotage(move |request| request.ends_with("/threads").then_some(limit));
    let cup = rig.hold("", 2).await;
    assert_eq!(rig.boards(&cup, 1).await[0].channel, rig.channel);
}
