//! Health, backups, upgrades, and more than one process.

use std::{fs, time::Duration};

use reversi_bot::demo::{Actor, ChannelKind, Message, User};
use sqlx::{
    AssertSqlSafe, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use crate::{start_up::assert_stops, support::*};

async fn on_sqlite() -> Rig {
    let mut rig = Rig::closed(Database::sqlite()).await;
    rig.start().await;
    rig
}

#[tokio::test]
async fn health_follows_the_gateway_and_metrics_count() {
    let (rig, monitor) = Rig::monitored(Database::new().await).await;
    let get = async |path| monitor.get(path).await;
    rig.run(&rig.member("Ada"), "play").await;
    eventually("health", async || {
        (get("/healthz").await == (200, "gateway: up\ndatabase: up\n".to_owned())).then_some(())
    })
    .await;
    let lines = [
        "reversi_open_games 1",
        "reversi_shards_connected 1",
        "reversi_interaction_seconds_count{outcome=\"done\"} 1",
    ];
    eventually("metrics", async || {
        let metrics = get("/metrics").await.1;
        lines.iter().all(|line| metrics.contains(line)).then_some(())
    })
    .await;
    rig.discord.change(|world| {
        world.gateway.down = true;
        world.gateway.disconnect(None);
    });
    rig.database.execute("ALTER TABLE games RENAME TO hidden").await;
    eventually("ill health", async || {
        (get("/healthz").await == (503, "gateway: down\ndatabase: down\n".to_owned())).then_some(())
    })
    .await;
}

#[tokio::test]
async fn health_fails_while_a_job_has_stalled() {
    let (rig, monitor) = Rig::monitored(Database::new().await).await;
    rig.database.execute("ALTER TABLE invitations RENAME TO hidden").await;
    monitor.reports(503, "gateway: up\ndatabase: up\nstalled: expire invitations").await;
    rig.database.execute("ALTER TABLE hidden RENAME TO invitations").await;
    monitor.reports(200, "up").await;
}

#[tokio::test]
async fn a_second_process_for_a_shard_is_refused_and_a_restart_is_not() {
    let mut rig = Rig::open().await;
    for (shards, words) in [("", "is running shard 0"), ("1/2", "with a total of 1 shards")] {
        rig.set("REVERSI_SHARDS", shards);
        rig.spawn();
        assert_eq!(rig.exit_status().await.code(), Some(1));
        assert!(rig.log().lines().last().unwrap().contains(words), "{}", rig.log());
    }
    assert_eq!(rig.discord.world().gateway.identifies, 1);
    rig.set("REVERSI_SHARDS", "");
    rig.restart().await;
    rig.run(&rig.member("Ada"), "play").await.must_say("to move");
}

#[tokio::test]
async fn a_backup_made_while_the_bot_runs_restores_games_and_records() {
    let mut rig = on_sqlite().await;
    let (ada, bo) = rig.pair();
    rig.beat(&ada, &bo).await;
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, "f5").await;
    let backup = |rig: &Rig| rig.binary().args(["backup", "it's safe.db"]).output().unwrap();
    assert!(backup(&rig).status.success());
    assert!(String::from_utf8_lossy(&backup(&rig).stderr).contains("already exists"));

    rig.kill().await;
    let folder = rig.database.folder.path();
    ["reversi.db", "reversi.db-wal", "reversi.db-shm"]
        .iter()
        .for_each(|file| fs::remove_file(folder.join(file)).unwrap());
    fs::copy(folder.join("it's safe.db"), folder.join("reversi.db")).unwrap();
    rig.start().await;
    rig.play(&mut table, "d6").await;
    rig.run(&ada, "stats").await.must_say("1662?");
}

/// Starts the bot on a database that has had only its first `count` migrations, and holds `rows`.
async fn upgraded(count: usize, rows: &str) -> Rig {
    let mut rig = Rig::closed(Database::new().await).await;
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).unwrap();
    let mut files: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
    files.sort();
    let migrations = (1..).zip(&files[..count]).map(|(version, file)| {
        let sql = AssertSqlSafe(fs::read_to_string(file).unwrap()).into_sql_str();
        Migration::new(version, "old".into(), MigrationType::Simple, sql, false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    migrator.run(&mut rig.database.connect().await).await.unwrap();
    rig.database.execute(rows).await;
    rig.start().await;
    rig
}

#[tokio::test]
async fn a_database_of_the_fifth_migration_gets_true_ladders_and_its_buttons_still_work() {
    let rig = upgraded(5, include_str!("fixtures/fifth_migration.sql")).await;
    let ada = Actor::new(
        User { id: 11, ..User::new("Ada") },
        rig.add_channel(ChannelKind::Text { guild: 20 }),
    );
    let ranked = |board: &Message| -> Vec<String> {
        let lines = board
            .text()
            .lines()
            .filter(|line| line.starts_with('`'))
            .map(str::to_owned)
            .collect::<Vec<_>>();
        // Without the rating between its asterisks.
        lines.iter().map(|line| line.split("**").step_by(2).collect()).collect()
    };
    let server = rig.run(&ada, "leaderboard").await;
    assert_eq!(ranked(&server), ["`1` 🥇 Bo ·  · 1 game", "`2` 🥈 Ada ·  · 2 games"]);
    let season = rig.press(&ada, server.id, "Season 1").await;
    assert_eq!(ranked(&season), ["`1` 🥇 Ada ·  · 2 games", "`2` Bo ·  · 2 games"]);
    let global = rig.run(&ada, "leaderboard scope:Global").await;
    assert!(
        global.says("of 3") && global.says("· 5 games") && !global.says("Di"),
        "{}",
        global.text()
    );
    rig.run(&ada, "leaderboard board:Easy").await.must_say("Nobody is here yet");

    let click = async |message, id| {
        rig.discord.click(&ada, message, id, None).await.unwrap().message.unwrap()
    };
    // Its reasons have yet to be worked out.
    rig.says(click(server.id, "r1:step:1885543134576210155:0:0:0").await.id, "Move 1 of 3").await;
    let board = rig.run(&ada, "board").await.id;
    assert!(
        click(board, "r1:move:1885543134606876316:2:c3").await.shows(line("f5d6c3").position())
    );
}

#[tokio::test]
async fn a_database_of_the_first_migration_is_snapshotted_and_opens_whole() {
    let rig = upgraded(1, include_str!("fixtures/first_migration.sql")).await;
    let ada = Actor::new(
        User { id: 11, ..User::new("Ada") },
        rig.add_channel(ChannelKind::Text { guild: 20 }),
    );
    rig.run(&ada, "stats").await.must_say("Best win 64–0");
    rig.run(&ada, "leaderboard scope:Global").await.must_say("`2` Bo · **1338?**");
    rig.run(&ada, "history").await.must_say("**Won 13–0** v Bo");
    rig.press(&ada, rig.run(&ada, "board").await.id, "c3").await.must_say("Hard AI");
    if rig.database.url.starts_with("sqlite") {
        let snapshot =
            Database { url: format!("{}.before-2", rig.database.url), ..Database::sqlite() };
        assert_eq!(snapshot.number("SELECT MAX(version) FROM _sqlx_migrations").await, 1);
        assert_eq!(snapshot.number("SELECT COUNT(*) FROM games").await, 2);
    }
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    let newer = Database::sqlite();
    newer.store().await.close().await;
    let mut connection = newer.connect().await;
    sqlx::raw_sql("UPDATE _sqlx_migrations SET version = 999 WHERE version = 2")
        .execute(&mut connection)
        .await
        .unwrap();
    sqlx::Connection::close(connection).await.unwrap();
    let (file, mut rig) =
        (newer.folder.path().join("reversi.db"), Rig::closed(Database::sqlite()).await);
    let before = fs::read(&file).unwrap();
    rig.set("DATABASE_URL", &newer.url);
    assert_stops(rig, "a newer release").await;
    assert!(fs::read(&file).unwrap() == before);
}

#[tokio::test]
async fn a_copy_carries_on_where_the_sqlite_database_stopped() {
    let (mut rig, target) = (on_sqlite().await, Database::new().await);
    let (ada, bo) = rig.pair();
    rig.beat(&ada, &bo).await;
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, "f5").await;
    rig.kill().await;
    rig.database.execute("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200) INSERT INTO members (id) SELECT i FROM n").await;
    let copy = || rig.binary().args(["copy", &target.url]).output().unwrap();
    let report = String::from_utf8(copy().stdout).unwrap();
    assert!(report.contains("games: 2 rows") && report.contains("members: 1202 rows"), "{report}");
    assert!(String::from_utf8_lossy(&copy().stderr).contains("nothing was copied"));
    rig.set("DATABASE_URL", &target.url);
    rig.start().await;
    rig.play(&mut table, "d6").await;
    rig.run(&ada, "leaderboard").await.must_say("Ada · **1662?**");
}

#[tokio::test]
async fn two_processes_share_a_game_and_one_of_them_may_die() {
    let mut rig = Rig::closed(Database::new().await).await;
    let on_shard = |name, shard: u64| {
        rig.member(name).at(rig.add_channel(ChannelKind::Text { guild: (10 + shard) << 22 }))
    };
    let (ada, bo) = (on_shard("Ada", 0), on_shard("Bo", 1));
    rig.set("REVERSI_SHARDS", "0/2");
    rig.spawn();
    rig.until("the first process", |world| world.gateway.is_shard_connected(0).then_some(())).await;
    rig.set("REVERSI_SHARDS", "1-1/2");
    rig.start().await;

    let hers = rig.run(&ada, "match").await.id;
    let his = rig.run(&bo, "match").await.id;
    rig.press(&ada, hers, "f5").await;
    rig.press(&bo, his, "d6").await;
    rig.press(&ada, hers, "c3").await;
    rig.kill().await;
    rig.shift_deadlines(120).await;
    tokio::time::sleep(Duration::from_millis(1500)).await;
    rig.start().await;
    rig.press(&bo, his, "d3").await;
    rig.when(hers, |board| board.shows(line("f5d6c3d3").position())).await;
    rig.shift_deadlines(62).await;
    for board in [hers, his] {
        rig.says(board, "wins on time").await;
    }
    rig.run(&bo, "stats").await.must_say("Against members\n1 won, 0 lost");
    let (hers, his) = rig.meet(&ada, &bo, "").await;
    rig.press(&bo, his, "f5").await;
    rig.says(hers, "Dark played **f5**").await;

    // A board that is brought to the other shard is timed there.
    rig.run(&ada.at(bo.channel), "board").await;
    rig.count_reaches("games WHERE ended_at IS NULL AND shard_key = 11", 1).await;
}
