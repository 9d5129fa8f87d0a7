//! Health, backups, upgrades, and more than one process.

use std::{fs, time::Duration};

use reversi_bot::demo::{Actor, ChannelKind, Message, User};
use sqlx::{
    AssertSqlSafe, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use crate::{start_up::assert_stops, support::*};

async fn on_sqlite() -> Club {
    let mut club = Club::closed(Database::sqlite()).await;
    club.start().await;
    club
}

#[tokio::test]
async fn health_follows_the_gateway_and_metrics_count() {
    let (club, monitor) = Club::monitored(Database::new().await).await;
    let get = async |path| monitor.get(path).await;
    club.run(&club.member("Ada"), "play").await;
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
    club.discord.change(|world| {
        world.gateway.down = true;
        world.gateway.disconnect(None);
    });
    club.database.execute("ALTER TABLE games RENAME TO hidden").await;
    eventually("ill health", async || {
        (get("/healthz").await == (503, "gateway: down\ndatabase: down\n".to_owned())).then_some(())
    })
    .await;
}

#[tokio::test]
async fn health_fails_while_a_job_has_stalled() {
    let (club, monitor) = Club::monitored(Database::new().await).await;
    club.database.execute("ALTER TABLE invitations RENAME TO hidden").await;
    monitor.reports(503, "gateway: up\ndatabase: up\nstalled: expire invitations").await;
    club.database.execute("ALTER TABLE hidden RENAME TO invitations").await;
    monitor.reports(200, "up").await;
}

#[tokio::test]
async fn a_second_process_for_a_shard_is_refused_and_a_restart_is_not() {
    let mut club = Club::open().await;
    for (shards, words) in [("", "is running shard 0"), ("1/2", "with a total of 1 shards")] {
        club.set("REVERSI_SHARDS", shards);
        club.spawn();
        assert_eq!(club.exit_status().await.code(), Some(1));
        assert!(club.log().lines().last().unwrap().contains(words), "{}", club.log());
    }
    assert_eq!(club.discord.world().gateway.identifies, 1);
    club.set("REVERSI_SHARDS", "");
    club.restart().await;
    club.run(&club.member("Ada"), "play").await.must_say("to move");
}

#[tokio::test]
async fn a_backup_made_while_the_bot_runs_restores_games_and_records() {
    let mut club = on_sqlite().await;
    let (ada, bo) = club.pair();
    club.beat(&ada, &bo).await;
    let mut table = club.table(&ada, &bo).await;
    club.play(&mut table, "f5").await;
    let backup = |club: &Club| club.binary().args(["backup", "it's safe.db"]).output().unwrap();
    assert!(backup(&club).status.success());
    assert!(String::from_utf8_lossy(&backup(&club).stderr).contains("already exists"));

    club.kill().await;
    let folder = club.database.folder.path();
    ["reversi.db", "reversi.db-wal", "reversi.db-shm"]
        .iter()
        .for_each(|file| fs::remove_file(folder.join(file)).unwrap());
    fs::copy(folder.join("it's safe.db"), folder.join("reversi.db")).unwrap();
    club.start().await;
    club.play(&mut table, "d6").await;
    club.run(&ada, "stats").await.must_say("1662?");
}

/// Starts the bot on a database that has had only its first `count` migrations, and holds `rows`.
async fn upgraded(count: usize, rows: &str) -> Club {
    let mut club = Club::closed(Database::new().await).await;
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).unwrap();
    let mut files: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
    files.sort();
    let migrations = (1..).zip(&files[..count]).map(|(version, file)| {
        let sql = AssertSqlSafe(fs::read_to_string(file).unwrap()).into_sql_str();
        Migration::new(version, "old".into(), MigrationType::Simple, sql, false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    migrator.run(&mut club.database.connect().await).await.unwrap();
    club.database.execute(rows).await;
    club.start().await;
    club
}

#[tokio::test]
async fn a_database_of_the_fifth_migration_gets_true_ladders_and_its_buttons_still_work() {
    let club = upgraded(5, include_str!("fixtures/fifth_migration.sql")).await;
    let ada = Actor::new(
        User { id: 11, ..User::new("Ada") },
        club.add_channel(ChannelKind::Text { guild: 20 }),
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
    let server = club.run(&ada, "leaderboard").await;
    assert_eq!(ranked(&server), ["`1` 🥇 Bo ·  · 1 game", "`2` 🥈 Ada ·  · 2 games"]);
    let season = club.press(&ada, server.id, "Season 1").await;
    assert_eq!(ranked(&season), ["`1` 🥇 Ada ·  · 2 games", "`2` Bo ·  · 2 games"]);
    let global = club.run(&ada, "leaderboard scope:Global").await;
    assert!(
        global.says("of 3") && global.says("· 5 games") && !global.says("Di"),
        "{}",
        global.text()
    );
    club.run(&ada, "leaderboard board:Easy").await.must_say("Nobody is here yet");

    let click = async |message, id| {
        club.discord.click(&ada, message, id, None).await.unwrap().message.unwrap()
    };
    click(server.id, "r1:step:1885543134576210155:0:0:0").await.must_say("Move 1 of 3");
    let board = club.run(&ada, "board").await.id;
    assert!(
        click(board, "r1:move:1885543134606876316:2:c3").await.shows(line("f5d6c3").position())
    );
}

#[tokio::test]
async fn a_database_of_the_first_migration_is_snapshotted_and_opens_whole() {
    let club = upgraded(1, include_str!("fixtures/first_migration.sql")).await;
    let ada = Actor::new(
        User { id: 11, ..User::new("Ada") },
        club.add_channel(ChannelKind::Text { guild: 20 }),
    );
    club.run(&ada, "stats").await.must_say("Best win 64–0");
    club.run(&ada, "leaderboard scope:Global").await.must_say("`2` Bo · **1338?**");
    club.run(&ada, "history").await.must_say("**Won 13–0** v Bo");
    club.press(&ada, club.run(&ada, "board").await.id, "c3").await.must_say("Hard AI");
    if club.database.url.starts_with("sqlite") {
        let snapshot =
            Database { url: format!("{}.before-2", club.database.url), ..Database::sqlite() };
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
    let (file, mut club) =
        (newer.folder.path().join("reversi.db"), Club::closed(Database::sqlite()).await);
    let before = fs::read(&file).unwrap();
    club.set("DATABASE_URL", &newer.url);
    assert_stops(club, "a newer release").await;
    assert!(fs::read(&file).unwrap() == before);
}

#[tokio::test]
async fn a_copy_carries_on_where_the_sqlite_database_stopped() {
    let (mut club, target) = (on_sqlite().await, Database::new().await);
    let (ada, bo) = club.pair();
    club.beat(&ada, &bo).await;
    let mut table = club.table(&ada, &bo).await;
    club.play(&mut table, "f5").await;
    club.kill().await;
    club.database.execute("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200) INSERT INTO members (id) SELECT i FROM n").await;
    let copy = || club.binary().args(["copy", &target.url]).output().unwrap();
    let report = String::from_utf8(copy().stdout).unwrap();
    assert!(report.contains("games: 2 rows") && report.contains("members: 1202 rows"), "{report}");
    assert!(String::from_utf8_lossy(&copy().stderr).contains("nothing was copied"));
    club.set("DATABASE_URL", &target.url);
    club.start().await;
    club.play(&mut table, "d6").await;
    club.run(&ada, "leaderboard").await.must_say("Ada · **1662?**");
}

#[tokio::test]
async fn two_processes_share_a_game_and_one_of_them_may_die() {
    let mut club = Club::closed(Database::new().await).await;
    let on_shard = |name, shard: u64| {
        club.member(name).at(club.add_channel(ChannelKind::Text { guild: (10 + shard) << 22 }))
    };
    let (ada, bo) = (on_shard("Ada", 0), on_shard("Bo", 1));
    club.set("REVERSI_SHARDS", "0/2");
    club.spawn();
    club.until("the first process", |world| world.gateway.is_shard_connected(0).then_some(()))
        .await;
    club.set("REVERSI_SHARDS", "1-1/2");
    club.start().await;

    let hers = club.run(&ada, "match").await.id;
    let his = club.run(&bo, "match").await.id;
    club.press(&ada, hers, "f5").await;
    club.press(&bo, his, "d6").await;
    club.press(&ada, hers, "c3").await;
    club.kill().await;
    club.pass_time(120).await;
    tokio::time::sleep(Duration::from_millis(1500)).await;
    club.start().await;
    club.press(&bo, his, "d3").await;
    club.when(hers, |board| board.shows(line("f5d6c3d3").position())).await;
    club.pass_time(62).await;
    for board in [hers, his] {
        club.says(board, "wins on time").await;
    }
    club.run(&bo, "stats").await.must_say("Against members\n1 won, 0 lost");
    let (hers, his) = club.meet(&ada, &bo, "").await;
    club.press(&bo, his, "f5").await;
    club.says(hers, "Dark played **f5**").await;

    // A board that is brought to the other shard is timed there.
    club.run(&ada.at(bo.channel), "board").await;
    club.count_reaches("games WHERE ended_at IS NULL AND shard_key = 11", 1).await;
}
