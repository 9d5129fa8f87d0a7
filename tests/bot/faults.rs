//! Discord, the database and the process itself failing.

use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};

use futures_util::{FutureExt, future::join_all};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use reversi_bot::{
    demo::{AnswerKind, ChannelKind, Fault},
    referee::now,
    rules::Position,
};
use tokio::{sync::Notify, time::sleep};

use crate::support::*;

async fn boards_where(club: &Club, condition: &str, count: i64) {
    club.count_reaches(&format!("boards WHERE {condition}"), count).await;
}

#[tokio::test]
async fn a_failed_answer_is_retried_and_plays_one_move() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let mut table = club.table(&ada, &bo).await;
    club.ping(&ada, "has begun").await;
    let pause = Duration::from_millis(700);
    for (square, fault) in [
        ("f5", Fault::Refuse(502, 0)),
        ("d6", Fault::Drop),
        ("c3", Fault::DropAnswer),
        ("d3", Fault::RateLimit(pause)),
    ] {
        club.spoil("POST interactions", 1, fault);
        let start = Instant::now();
        club.play(&mut table, square).await;
        assert!(square != "d3" || start.elapsed() >= pause, "retry_after is honoured");
    }
    assert_eq!(club.transcripts().await, ["f5d6c3d3"]);
}

#[tokio::test]
async fn a_hung_edit_stalls_no_other_game_and_ends_on_the_newest_state() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let (stuck, other) = (club.table(&ada, &bo).await, club.member("Cy"));
    club.spoil("PATCH", 1, Fault::Hang);
    club.run(&ada, "move square:f5").await;
    club.until("the edit", |world| {
        world.requests.iter().any(|request| request.starts_with("PATCH")).then_some(())
    })
    .await;
    club.run(&bo, "move square:d6").await;
    club.press(&other, club.run(&other, "play").await.id, "f5").await.must_say("Light played");
    assert!(club.message(stuck.board).shows(Position::START));
    club.when(stuck.board, |board| board.shows(line("f5d6").position())).await;
}

#[tokio::test]
async fn nobody_loses_on_time_for_a_board_that_discord_failed_to_show() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let mut table = club.table(&ada, &bo).await;
    club.play(&mut table, "f5d6").await;
    club.spoil("PATCH", u32::MAX, Fault::Refuse(503, 0));
    club.run(&ada, "move square:c3").await;
    boards_where(&club, "failures > 0", 1).await;
    club.pass_time(120).await;
    sleep(Duration::from_millis(1200)).await;
    club.discord.world().stop_sabotage();
    let board = club
        .when(table.board, |board| board.discs() == Some(line("f5d6c3").position().discs()))
        .await;
    assert!(
        !board.moves().is_empty() && board.deadline() > now().seconds() + 50,
        "{}",
        board.text()
    );
    boards_where(&club, "failures = 0", 1).await;
    club.pass_time(62).await;
    club.says(table.board, "wins on time").await;
}

#[tokio::test]
async fn no_clock_falls_while_discord_cannot_be_reached() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.press(&ada, club.run(&ada, "play").await.id, "f5").await;
    boards_where(&club, "shown_version = wanted_version", 1).await;
    club.spoil("", u32::MAX, Fault::Drop);
    club.pass_time(62).await;
    boards_where(&club, "shown_version < wanted_version", 1).await;
    club.discord.world().stop_sabotage();
    assert!(!club.when(board.id, |now| now.edits > board.edits).await.moves().is_empty());
}

#[tokio::test]
async fn a_board_that_is_gone_for_good_is_tried_once_and_its_game_settles() {
    let club = Club::open().await;
    let mut members = Vec::new();
    for _ in 0..4 {
        let member = club
            .member("M")
            .at(club.add_channel(ChannelKind::Thread { guild: club.guild, parent: club.channel }));
        members.push((
            club.press(&member, club.run(&member, "play clock:move-15").await.id, "f5").await,
            member,
        ));
    }
    club.permit(members[0].1.channel, Some(0));
    club.discord.change(|world| {
        world.token_life = Duration::ZERO;
        world.messages.remove(&members[1].0.id);
        world.channels.remove(&members[2].1.channel);
        let thread = world.channels.get_mut(&members[3].1.channel).unwrap();
        (thread.archived, thread.locked) = (true, true);
    });
    club.pass_time(17).await;
    boards_where(&club, "due_at IS NULL AND failures = 1", 4).await;
    let requests = club.discord.world().request_count;
    sleep(Duration::from_millis(1500)).await;
    assert_eq!(club.discord.world().request_count, requests);
    assert_eq!(
        club.database.number("SELECT COUNT(*) FROM records WHERE guild_id = 0 AND lost = 1").await,
        4
    );
}

#[tokio::test]
async fn clocks_wait_for_the_gateway_and_repeated_events_do_nothing() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.run(&ada, "play").await.id;
    club.discord.world().gateway.repeat_last();
    let before = club.press(&ada, board, "f5").await;
    club.discord.world().gateway.repeat_last();
    club.discord.change(|world| {
        world.gateway.down = true;
        world.gateway.disconnect(None);
    });
    sleep(Duration::from_secs(4)).await;
    club.pass_time(120).await;
    sleep(Duration::from_secs(1)).await;
    club.discord.world().gateway.down = false;
    assert!(club.when(board, |now| now.edits > before.edits).await.shows(club.position().await));

    // A click made while the connection is down arrives when the session is resumed.
    club.discord.change(|world| world.gateway.disconnect(Some(4000)));
    club.press(&ada, board, &before.moves()[0].to_string()).await;
    assert_eq!(club.transcripts().await.iter().map(String::len).collect::<Vec<_>>(), [8]);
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
        let mut club = Club::open().await;
        club.discord.change(|world| world.gateway.disconnect(Some(code)));
        assert_eq!(club.exit_status().await.code(), Some(1));
        assert!(club.log().lines().last().unwrap().contains(cause), "{}", club.log());
    }
}

#[tokio::test]
async fn sigterm_finishes_what_is_in_flight() {
    let mut club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.run(&ada, "play").await;
    club.spoil("POST interactions", 1, Fault::Delay(Duration::from_millis(500)));
    let (before, control) = (club.discord.world().request_count, board.control("f5"));
    let stop = async {
        club.until("the answer", |world| (world.request_count > before).then_some(())).await;
        terminate(&club.bots[0]);
    };
    assert_eq!(
        tokio::join!(club.click(&ada, board.id, &control), stop).0.kind,
        AnswerKind::Updated
    );
    assert_eq!(club.exit_status().await.code(), Some(0));
    assert_eq!(
        club.database
            .number("SELECT COUNT(*) FROM boards WHERE shown_version < wanted_version")
            .await,
        0
    );
}

#[tokio::test]
async fn a_locked_or_failing_database_gets_an_honest_answer() {
    let mut club = Club::closed(Database::sqlite()).await;
    club.start().await;
    let ada = club.member("Ada");
    let board = club.run(&ada, "play").await.id;
    boards_where(&club, "shown_version = wanted_version", 1).await;
    let failing =
        "CREATE TRIGGER broken BEFORE UPDATE ON boards BEGIN SELECT RAISE(FAIL, 'broken'); END";
    for (trouble, cure) in [("BEGIN IMMEDIATE", "ROLLBACK"), (failing, "DROP TRIGGER broken")] {
        let mut other = club.database.connect().await;
        sqlx::raw_sql(trouble).execute(&mut other).await.unwrap();
        assert_private(&club.press(&ada, board, "f5").await, &ada, "try again");
        sqlx::raw_sql(cure).execute(&mut other).await.unwrap();
        assert_eq!(club.transcripts().await, [""]);
    }
    club.press(&ada, board, "f5").await;
    club.says(board, "Light played").await;
}

/// A limit on the size of files makes every write fail, the log's too, as on a full disk.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_gets_an_honest_answer_and_play_goes_on_once_there_is_room() {
    let mut club = Club::closed(Database::sqlite()).await;
    let mut shell = club.program("/bin/sh");
    shell.args(["-c", "trap '' XFSZ; exec \"$0\"", env!("CARGO_BIN_EXE_reversi-bot")]);
    club.spawn_as(shell);
    club.connected().await;
    let limit_files = |bytes: &str| {
        let mut prlimit = std::process::Command::new("prlimit");
        prlimit.args([format!("--pid={}", club.bots[0].id()), format!("--fsize={bytes}:")]);
        assert!(prlimit.status().unwrap().success());
    };
    let ada = club.member("Ada");
    let board = club.run(&ada, "play").await.id;
    boards_where(&club, "shown_version = wanted_version", 1).await;
    limit_files("0");
    assert_private(&club.press(&ada, board, "f5").await, &ada, "try again");
    assert_private(&club.run(&ada, "play").await, &ada, "try again");
    limit_files("unlimited");
    assert_eq!(club.transcripts().await, [""]);
    club.press(&ada, board, "f5").await.must_say("Light played");
}

#[cfg(debug_assertions)]
#[tokio::test]
async fn a_panic_in_a_handler_costs_one_interaction_which_is_still_answered() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.run(&ada, "play").await.id;
    let answer = club.discord.click(&ada, board, "fault:panic", None).await.unwrap();
    assert_private(&answer.message.unwrap(), &ada, "Something went wrong on my side");
    assert_eq!(club.log().matches("panicked").count(), 1);
    club.clear_log();
    club.press(&ada, board, "f5").await.must_say("Light played");
}

#[tokio::test]
async fn a_flood_of_commands_slows_only_its_sender_and_never_a_move() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let board = club.run(&ada, "play").await.id;
    let answers = join_all((0..60).map(|_| club.run(&ada, "help"))).await;
    assert!(
        (20..=31)
            .contains(&answers.iter().filter(|answer| answer.says("a little too fast")).count())
    );
    club.run(&bo, "help").await.must_say("How to play");
    assert_eq!(club.suggest(&ada, "move", "square", "").await.len(), 4);
    club.run(&ada, "move square:f5").await;
    let next = club.says(board, "Light played").await;
    assert_ne!(club.press(&ada, board, &next.moves()[0].to_string()).await.discs(), next.discs());
}

#[tokio::test]
async fn a_hundred_kills_under_load_lose_nothing_that_was_shown() {
    let mut club = Club::open().await;
    let (discord, members): (_, Vec<_>) =
        (club.discord.clone(), (0..6).map(|_| club.member("M")).collect());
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
            club.restart().await;
            restarted.notify_waiters();
        }
        done.set(true);
    };
    tokio::join!(join_all(members.iter().enumerate().map(play)), kill);
    let thinking = "SELECT COUNT(*) FROM games WHERE thinking = 1";
    eventually("Master", async || (club.database.number(thinking).await == 0).then_some(())).await;
    boards_where(&club, "shown_version < wanted_version", 0).await;
    assert!(discord.world().messages.values().all(|message| !message.says("is thinking")));
    let masters = club.database.texts("SELECT moves FROM games WHERE level = 'master'").await;
    assert!(masters.iter().any(|moves| line(moves).plies().len() > 1), "{masters:?}");

    let games = club.database.texts("SELECT CAST(id AS TEXT) || ' ' || moves FROM games").await;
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
        let recorded = club
            .database
            .number(&format!(
                "SELECT CAST(SUM({column}) AS BIGINT) FROM records WHERE guild_id = 0"
            ))
            .await;
        assert_eq!(
            recorded,
            club.database.number(&format!("SELECT COUNT(*) FROM games WHERE {counted}")).await,
            "{column}"
        );
    }
}
