//! Discord, the database and the process itself failing.

use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};

use futures_util::{FutureExt, future::join_all};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use reversi_bot::{
    demo::{AnswerKind, ChannelKind, Fault},
    rules::Position,
};
use tokio::{sync::Notify, time::sleep};

use crate::support::*;

async fn boards_where(rig: &Rig, condition: &str, count: i64) {
    rig.count_reaches(&format!("boards WHERE {condition}"), count).await;
}

#[tokio::test]
async fn a_failed_answer_is_retried_and_plays_one_move() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    rig.ping(&ada, "has begun").await;
    let pause = Duration::from_millis(700);
    for (square, fault) in [
        ("f5", Fault::Refuse(502, 0)),
        ("d6", Fault::Drop),
        ("c3", Fault::DropAnswer),
        ("d3", Fault::RateLimit(pause)),
    ] {
        rig.spoil("POST interactions", 1, fault);
        let start = Instant::now();
        rig.play(&mut table, square).await;
        assert!(square != "d3" || start.elapsed() >= pause, "retry_after is honoured");
    }
    assert_eq!(rig.transcripts().await, ["f5d6c3d3"]);
}

#[tokio::test]
async fn a_hung_edit_stalls_no_other_game_and_ends_on_the_newest_state() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let (stuck, other) = (rig.table(&ada, &bo).await, rig.member("Cy"));
    rig.spoil("PATCH", 1, Fault::Hang);
    rig.run(&ada, "move square:f5").await;
    rig.until("the edit", |world| {
        world.requests.iter().any(|request| request.starts_with("PATCH")).then_some(())
    })
    .await;
    rig.run(&bo, "move square:d6").await;
    rig.press(&other, rig.run(&other, "play").await.id, "f5").await.must_say("Light played");
    assert!(rig.message(stuck.board).shows(Position::START));
    rig.when(stuck.board, |board| board.shows(line("f5d6").position())).await;
}

#[tokio::test]
async fn nobody_loses_on_time_for_a_board_that_discord_failed_to_show() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, "f5d6").await;
    rig.spoil("PATCH", u32::MAX, Fault::Refuse(503, 0));
    rig.run(&ada, "move square:c3").await;
    boards_where(&rig, "failures > 0", 1).await;
    rig.pass_time(120).await;
    // The time is given back while the board is still failing.
    rig.count_reaches(&format!("games WHERE deadline > {}", rig.now().0), 1).await;
    sleep(Duration::from_millis(1200)).await;
    rig.discord.world().stop_sabotage();
    let board = rig
        .when(table.board, |board| board.discs() == Some(line("f5d6c3").position().discs()))
        .await;
    assert!(
        !board.moves().is_empty() && board.deadline() > rig.now().seconds() + 50,
        "{}",
        board.text()
    );
    boards_where(&rig, "failures = 0", 1).await;
    rig.pass_time(62).await;
    rig.says(table.board, "wins on time").await;
}

#[tokio::test]
async fn no_clock_falls_while_discord_cannot_be_reached() {
    let rig = Rig::with_clock().await;
    let ada = rig.member("Ada");
    let board = rig.press(&ada, rig.run(&ada, "play").await.id, "f5").await;
    boards_where(&rig, "shown_version = wanted_version", 1).await;
    rig.spoil("", u32::MAX, Fault::Drop);
    rig.pass_time(62).await;
    boards_where(&rig, "shown_version < wanted_version", 1).await;
    rig.discord.world().stop_sabotage();
    assert!(!rig.when(board.id, |now| now.edits > board.edits).await.moves().is_empty());
}

#[tokio::test]
async fn a_board_that_is_gone_for_good_is_tried_once_and_its_game_settles() {
    let rig = Rig::with_clock().await;
    let mut members = Vec::new();
    for _ in 0..4 {
        let member = rig
            .member("M")
            .at(rig.add_channel(ChannelKind::Thread { guild: rig.guild, parent: rig.channel }));
        members.push((
            rig.press(&member, rig.run(&member, "play clock:move-15").await.id, "f5").await,
            member,
        ));
    }
    rig.permit(members[0].1.channel, Some(0));
    rig.discord.change(|world| {
        world.token_life = Duration::ZERO;
        world.messages.remove(&members[1].0.id);
        world.channels.remove(&members[2].1.channel);
        let thread = world.channels.get_mut(&members[3].1.channel).unwrap();
        (thread.archived, thread.locked) = (true, true);
    });
    rig.pass_time(17).await;
    boards_where(&rig, "due_at IS NULL AND failures = 1", 4).await;
    let requests = rig.discord.world().request_count;
    sleep(Duration::from_millis(1500)).await;
    assert_eq!(rig.discord.world().request_count, requests);
    assert_eq!(
        rig.database.number("SELECT COUNT(*) FROM records WHERE guild_id = 0 AND lost = 1").await,
        4
    );
}

#[tokio::test]
async fn clocks_wait_for_the_gateway_and_repeated_events_do_nothing() {
    let rig = Rig::with_clock().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    rig.discord.world().gateway.repeat_last();
    let before = rig.press(&ada, board, "f5").await;
    rig.discord.world().gateway.repeat_last();
    rig.discord.change(|world| {
        world.gateway.down = true;
        world.gateway.disconnect(None);
    });
    sleep(Duration::from_secs(4)).await;
    rig.pass_time(120).await;
    sleep(Duration::from_secs(1)).await;
    rig.discord.world().gateway.down = false;
    assert!(rig.when(board, |now| now.edits > before.edits).await.shows(rig.position().await));

    // A click made while the connection is down arrives when the session is resumed.
    rig.discord.change(|world| world.gateway.disconnect(Some(4000)));
    rig.press(&ada, board, &before.moves()[0].to_string()).await;
    assert_eq!(rig.transcripts().await.iter().map(String::len).collect::<Vec<_>>(), [8]);
}

#[tokio::test]
async fn a_fatal_close_code_ends_the_process_with_its_cause() {
    for (code, cause) in [
        (4004, "rejected DISCORD_TOKEN"),
        (4010, "check REVERSI_SHARDS"),
        (4011, "more shards"),
        (4012, "upgrade the bot"),
        (4014, "intents"),
    ] {
        let mut rig = Rig::open().await;
        rig.discord.change(|world| world.gateway.disconnect(Some(code)));
        assert_eq!(rig.exit_status().await.code(), Some(1));
        assert!(rig.log().lines().last().unwrap().contains(cause), "{}", rig.log());
    }
}

#[tokio::test]
async fn sigterm_finishes_what_is_in_flight() {
    let mut rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await;
    rig.spoil("POST interactions", 1, Fault::Delay(Duration::from_millis(500)));
    let (before, control) = (rig.discord.world().request_count, board.control("f5"));
    let stop = async {
        rig.until("the answer", |world| (world.request_count > before).then_some(())).await;
        terminate(&rig.bots[0]);
    };
    assert_eq!(tokio::join!(rig.click(&ada, board.id, &control), stop).0.kind, AnswerKind::Updated);
    assert_eq!(rig.exit_status().await.code(), Some(0));
    assert_eq!(
        rig.database
            .number("SELECT COUNT(*) FROM boards WHERE shown_version < wanted_version")
            .await,
        0
    );
}

#[tokio::test]
async fn a_move_that_is_committed_during_a_shutdown_still_reaches_its_board() {
    let mut rig = Rig::closed(Database::sqlite()).await;
    rig.start().await;
    let (ada, bo) = rig.pair();
    let board = rig.table(&ada, &bo).await.board;
    rig.count_reaches("pings", 1).await;
    let mut other = rig.database.connect().await;
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    let stop = async {
        sleep(Duration::from_millis(500)).await;
        terminate(&rig.bots[0]);
        sleep(Duration::from_millis(200)).await;
        sqlx::raw_sql("ROLLBACK").execute(&mut other).await.unwrap();
    };
    tokio::join!(rig.run(&ada, "move square:f5"), stop);
    assert_eq!(rig.exit_status().await.code(), Some(0));
    rig.message(board).must_say("Dark played **f5**");
    assert!(rig.pings(&ada).is_empty());
}

#[tokio::test]
async fn commands_that_cannot_be_read_count_towards_a_flood() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let answers = join_all((0..40).map(|_| rig.run(&ada, "join code:abc"))).await;
    assert!(answers.iter().any(|answer| answer.says("a little too fast")));
}

#[tokio::test]
async fn a_locked_or_failing_database_gets_an_honest_answer() {
    let mut rig = Rig::closed(Database::sqlite()).await;
    rig.start().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    boards_where(&rig, "shown_version = wanted_version", 1).await;
    let failing =
        "CREATE TRIGGER broken BEFORE UPDATE ON boards BEGIN SELECT RAISE(FAIL, 'broken'); END";
    for (trouble, cure) in [("BEGIN IMMEDIATE", "ROLLBACK"), (failing, "DROP TRIGGER broken")] {
        let mut other = rig.database.connect().await;
        sqlx::raw_sql(trouble).execute(&mut other).await.unwrap();
        assert_private(&rig.press(&ada, board, "f5").await, &ada, "try again");
        sqlx::raw_sql(cure).execute(&mut other).await.unwrap();
        assert_eq!(rig.transcripts().await, [""]);
    }
    rig.press(&ada, board, "f5").await;
    rig.says(board, "Light played").await;
}

/// A limit on the size of files makes every write fail, the log's too, as on a full disk.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_gets_an_honest_answer_and_play_goes_on_once_there_is_room() {
    let mut rig = Rig::closed(Database::sqlite()).await;
    let mut shell = rig.program("/bin/sh");
    shell.args(["-c", "trap '' XFSZ; exec \"$0\"", env!("CARGO_BIN_EXE_reversi-bot")]);
    rig.spawn_as(shell);
    rig.connected().await;
    let limit_files = |bytes: &str| {
        let mut prlimit = std::process::Command::new("prlimit");
        prlimit.args([format!("--pid={}", rig.bots[0].id()), format!("--fsize={bytes}:")]);
        assert!(prlimit.status().unwrap().success());
    };
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    boards_where(&rig, "shown_version = wanted_version", 1).await;
    limit_files("0");
    assert_private(&rig.press(&ada, board, "f5").await, &ada, "try again");
    assert_private(&rig.run(&ada, "play").await, &ada, "try again");
    limit_files("unlimited");
    assert_eq!(rig.transcripts().await, [""]);
    rig.press(&ada, board, "f5").await.must_say("Light played");
}

#[cfg(debug_assertions)]
#[tokio::test]
async fn a_panic_in_a_handler_costs_one_interaction_which_is_still_answered() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    let answer = rig.discord.click(&ada, board, "fault:panic", None).await.unwrap();
    assert_private(&answer.message.unwrap(), &ada, "Something went wrong on my side");
    assert_eq!(rig.log().matches("panicked").count(), 1);
    rig.clear_log();
    rig.press(&ada, board, "f5").await.must_say("Light played");
}

#[tokio::test]
async fn a_flood_of_commands_slows_only_its_sender_and_never_a_move() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let board = rig.run(&ada, "play").await.id;
    let answers = join_all((0..60).map(|_| rig.run(&ada, "help"))).await;
    assert!(
        (20..=31)
            .contains(&answers.iter().filter(|answer| answer.says("a little too fast")).count())
    );
    rig.run(&bo, "help").await.must_say("How to play");
    assert_eq!(rig.suggest(&ada, "move", "square", "").await.len(), 4);
    rig.run(&ada, "move square:f5").await;
    let next = rig.says(board, "Light played").await;
    assert_ne!(rig.press(&ada, board, &next.moves()[0].to_string()).await.discs(), next.discs());
}

#[tokio::test]
async fn a_hundred_kills_under_load_lose_nothing_that_was_shown() {
    let mut rig = Rig::open().await;
    let (discord, members): (_, Vec<_>) =
        (rig.discord.clone(), (0..6).map(|_| rig.member("M")).collect());
    let (shown, done) = (RefCell::new(Vec::new()), Cell::new(false));
    let restarted = Notify::new();
    let play = async |(number, member)| {
        let (command, mut board) = (if number == 0 { "play level:Master" } else { "play" }, None);
        while !done.get() {
            let current = board.and_then(|id| discord.world().messages.get(&id).cloned());
            let act = async {
                let Some(current) = current else {
                    return discord.invoke(member, &invocation(command, vec![])).await.ok();
                };
                if current.says("is thinking") {
                    return sleep(Duration::from_millis(50)).map(|()| None).await;
                }
                let label =
                    current.moves().first().map_or("New game".to_owned(), ToString::to_string);
                discord.world().lead += Duration::from_millis(500);
                discord
                    .click(member, current.id, &current.control(&label).custom_id, None)
                    .await
                    .ok()
            };
            let answer = tokio::select! {
                answer = act => answer,
                () = restarted.notified() => None,
            };
            if let Some(message) =
                answer.and_then(|answer| answer.message).filter(|message| message.discs().is_some())
            {
                let game = message.rows()[0][0].custom_id.split(':').nth(2).unwrap().to_owned();
                let position = (game, message.discs().unwrap());
                // A click on a board that lags gets the same position again, which is no progress.
                if !shown.borrow().contains(&position) {
                    shown.borrow_mut().push(position);
                }
                board = Some(message.id);
            }
        }
    };
    let kill = async {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..100 {
            let before = shown.borrow().len();
            eventually("play", async || (shown.borrow().len() >= before + 3).then_some(())).await;
            sleep(Duration::from_millis(rng.random_range(0..100))).await;
            rig.restart().await;
            restarted.notify_waiters();
        }
        done.set(true);
    };
    tokio::join!(join_all(members.iter().enumerate().map(play)), kill);
    let thinking = "SELECT COUNT(*) FROM games WHERE thinking = 1";
    eventually("Master", async || (rig.database.number(thinking).await == 0).then_some(())).await;
    boards_where(&rig, "shown_version < wanted_version", 0).await;
    assert!(discord.world().messages.values().all(|message| !message.says("is thinking")));
    let masters = rig.database.texts("SELECT moves FROM games WHERE level = 'master'").await;
    assert!(masters.iter().any(|moves| line(moves).plies().len() > 1), "{masters:?}");

    let games = rig.database.texts("SELECT CAST(id AS TEXT) || ' ' || moves FROM games").await;
    for (id, discs) in shown.take() {
        let stored = line(games.iter().find_map(|game| game.strip_prefix(&id)).unwrap());
        assert!(
            reversi_bot::engine::review::positions(&stored)
                .iter()
                .any(|position| position.discs() == discs),
            "game {id}"
        );
    }
    let member_won = "(verdict = 'dark') = (dark_id IS NOT NULL)";
    for (column, counted) in [
        ("won", format!("verdict IN ('dark', 'light') AND {member_won}")),
        ("lost", format!("verdict IN ('dark', 'light') AND NOT ({member_won})")),
        ("drawn", "verdict = 'drawn'".to_owned()),
    ] {
        let recorded = rig
            .database
            .number(&format!(
                "SELECT CAST(SUM({column}) AS BIGINT) FROM records WHERE guild_id = 0"
            ))
            .await;
        assert_eq!(
            recorded,
            rig.database.number(&format!("SELECT COUNT(*) FROM games WHERE {counted}")).await,
            "{column}"
        );
    }
}
