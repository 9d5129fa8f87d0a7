//! Every wait has a bound, and slow work waits in a line of its own.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use reversi_bot::demo::{AnswerKind, Fault};
use tokio::time::sleep;

use crate::support::*;

async fn on_sqlite() -> Rig {
    let mut rig = Rig::closed(Database::sqlite()).await;
    rig.start().await;
    rig
}

#[tokio::test]
async fn on_a_locked_database_every_click_is_answered_and_none_is_played_later() {
    let rig = on_sqlite().await;
    let members: Vec<_> = (0..10).map(|_| rig.member("M")).collect();
    let boards = join_all(members.iter().map(|member| rig.run(member, "play"))).await;
    rig.count_reaches("boards WHERE shown_version = wanted_version", 10).await;
    let mut lock = rig.database.connect().await;
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut lock).await.unwrap();
    // At first they wait for the writer, and later for the outage to be given back.
    for _ in 0..3 {
        let clicks = members.iter().zip(&boards).map(async |(member, board)| {
            assert_private(&rig.press(member, board.id, "f5").await, member, "try again");
        });
        join_all(clicks).await;
    }
    sqlx::raw_sql("ROLLBACK").execute(&mut lock).await.unwrap();
    rig.press(&members[0], boards[0].id, "d3").await;
    rig.says(boards[0].id, "Dark played **d3**").await;
    rig.count_reaches("games WHERE moves = ''", 9).await;
}

#[tokio::test]
async fn a_write_outwaits_a_busy_writer() {
    let database = Database::sqlite();
    let store = database.store().await;
    let busy = store.begin().await.unwrap();
    let release = async {
        sleep(Duration::from_millis(1100)).await;
        busy.commit().await.unwrap();
    };
    assert!(tokio::join!(store.begin(), release).0.is_ok());
}

#[tokio::test]
async fn what_was_committed_is_not_reported_as_failed() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let old = rig.run(&bo, "play").await.id;
    // A board shows a record, which is read after the commit.
    rig.database.execute("ALTER TABLE records RENAME TO hidden").await;
    let start =
        async |command| rig.discord.invoke(&ada, &invocation(command, vec![])).await.unwrap();
    let (public, private) = (start("play").await, start("play where:Private").await);
    assert_eq!([public.kind, private.kind], [AnswerKind::Deferred; 2]);
    assert_private(&rig.press(&bo, old, "f5").await, &bo, "That is saved");
    rig.database.execute("ALTER TABLE hidden RENAME TO records").await;
    for (answer, reader) in [(public, None), (private, Some(ada.user.id))] {
        assert_eq!(rig.says(answer.message.unwrap().id, "to move").await.private_to, reader);
    }
    rig.says(old, "Dark played **f5**").await;
}

#[tokio::test]
async fn a_long_global_rate_limit_keeps_no_click_from_its_board() {
    let rig = Rig::with_clock().await;
    let (ada, cy) = (rig.member("Ada"), rig.stranger("Cy"));
    let (hers, his) = rig.meet(&ada, &cy, "clock:move-86400").await;
    rig.ping(&ada, "has begun").await;
    rig.count_reaches("boards WHERE shown_version < wanted_version", 0).await;
    rig.pass_time(15 * 60).await;
    rig.spoil("PATCH channels", 1, Fault::GlobalRateLimit(Duration::from_secs(600)));
    rig.press(&cy, his, "Draw").await;
    rig.count_reaches("boards WHERE failures = 1", 1).await;
    rig.discord.world().requests.clear();
    // The board is due again, but the limit, which runs in real time, still holds.
    rig.pass_time(601).await;
    rig.count_reaches("boards WHERE failures = 2", 1).await;
    let f5 = rig.message(hers).control("f5");
    assert_eq!(rig.click(&ada, hers, &f5).await.kind, AnswerKind::Updated);
    rig.says(his, "Dark played **f5**").await;
    assert!(rig.discord.world().requests.iter().all(|request| !request.contains(" channels/")));
}

#[tokio::test]
async fn a_route_whose_headers_say_that_it_is_spent_is_left_alone_until_it_resets() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let (table, other) =
        (rig.table(&ada, &bo).await, rig.table(&rig.member("Cy"), &rig.member("Di")).await);
    let (pause, start) = (Duration::from_secs(6), Instant::now());
    rig.spoil("PATCH", 1, Fault::Exhaust(pause));
    rig.run(&ada, "move square:f5").await;
    rig.says(table.board, "played **f5**").await;
    rig.run(&bo, "move square:d6").await;
    rig.run(&other.dark, "move square:f5").await;
    rig.says(other.board, "played **f5**").await;
    assert!(
        !rig.message(table.board).says("played **d6**"),
        "another token has a limit of its own"
    );
    rig.says(table.board, "played **d6**").await;
    assert!(start.elapsed() >= pause);
}

#[tokio::test]
async fn a_large_export_may_upload_slowly_and_a_server_has_one_at_a_time() {
    let rig = Rig::open().await;
    let (guild, moves, mo) = (rig.guild, random_game(0), rig.manager());
    let games = format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
         INSERT INTO games (id, version, dark_guild_id, stakes, moves, preset, serial, control, deadline,
             reserve, shard_key, started_at, ended_at, ending, verdict)
         SELECT i, 1, {guild}, 'rated', '{moves}', 0, 0, 'move-60', 0, 0, 0, 0, 1, 'played-out', 'dark' FROM n"
    );
    rig.database.execute(&games).await;
    rig.spoil("PATCH", u32::MAX, Fault::Delay(Duration::from_secs(6)));
    let answers = join_all((0..5).map(|_| rig.run(&mo, "/reversi-admin export"))).await;
    assert_eq!(answers.iter().filter(|answer| answer.says("2000 games")).count(), 1);
    assert_eq!(answers.iter().filter(|answer| answer.says("already running")).count(), 4);
    assert_eq!(rig.discord.world().requests.iter().filter(|it| it.starts_with("PATCH")).count(), 1);
}

#[tokio::test]
async fn servers_export_one_after_another_so_that_only_one_file_is_in_memory() {
    let rig = Rig::open().await;
    let managers = [rig.manager(), rig.manager().at(rig.stranger("M").channel)];
    let (upload, start) = (Duration::from_secs(1), Instant::now());
    rig.spoil("PATCH", u32::MAX, Fault::Delay(upload));
    join_all(managers.iter().map(|manager| rig.run(manager, "/reversi-admin export"))).await;
    assert!(start.elapsed() >= 2 * upload);
}

#[tokio::test]
async fn moves_do_not_wait_in_line_with_puzzles() {
    let rig = Rig::with(&[("REVERSI_THREADS", "1")]).await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    let solvers: Vec<_> = (0..90).map(|_| rig.member("M")).collect();
    let ask = invocation("puzzle difficulty:Hard", vec![]);
    let asked = join_all(solvers.iter().map(|member| rig.discord.invoke(member, &ask))).await;
    let last = asked.last().unwrap().as_ref().unwrap().message.as_ref().unwrap().id;
    sleep(Duration::from_millis(100)).await;
    rig.press(&ada, board, "f5").await.must_say("Light played");
    assert!(rig.message(last).is_blank());
    rig.run(&solvers[89], "puzzle difficulty:Hard").await.must_say("still being made");
}

#[tokio::test]
async fn only_the_newest_reviews_keep_their_scores_and_old_buttons_work_them_out_again() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let old = rig.run(&ada, "review transcript:f5d6c3").await;
    rig.run(&ada, "review transcript:f5d6").await;
    rig.database.store().await.purge_review_scores(1).await.unwrap();
    assert_eq!(rig.database.texts("SELECT moves FROM reviews WHERE scores = ''").await, ["f5d6c3"]);
    rig.press(&ada, old.id, "Step through").await;
    let step = rig.says(old.id, "Move 1 of 3").await;
    assert_eq!(rig.press(&ada, step.id, "Summary").await.text(), old.text());
    rig.count_reaches("reviews WHERE scores <> ''", 2).await;
}
